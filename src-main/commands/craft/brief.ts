// The arguments that directional actions and mirroring share, for sprites and for assets.
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { ATTACK_KINDS, DEATH_STYLES, INTERACTIONS, PLANNED_ACTIONS } from '../../../src-core/motion/plan';
import { text } from '../../../src-core/workflow/model';
import { whole } from '../sprites/arguments';

export const MOST_PLANNED_FRAMES = 48;

const target = whole(-4096, 4096).optional();

export const briefArguments = {
  action: z.enum(PLANNED_ACTIONS),
  directions: z
    .number()
    .refine((count) => count === 4 || count === 8, 'must be 4 or 8')
    .describe('4 or 8.'),
  frames: whole(2, MOST_PLANNED_FRAMES).describe('For each direction.'),
  fps: whole(1, 60),
  stridePx: whole(0, 4096).default(0).describe('Only noted; it moves no pixels.'),
  style: text(512).optional().describe('Only noted.'),
  tagPrefix: z
    .string()
    .regex(/^[A-Za-z0-9][\w-]{0,63}$/, 'must be letters (a-z), digits, _ or -')
    .optional()
    .describe('Default: the action.'),
  attackKind: z.enum(ATTACK_KINDS).optional().describe('Needed for attack.'),
  hitForcePx: whole(0, 4096).optional(),
  damageType: text(128).optional(),
  deathStyle: z.enum(DEATH_STYLES).optional().describe('Needed for death.'),
  interactionKind: z
    .enum(INTERACTIONS)
    .optional()
    .describe('Needed for interaction, as the three targets are.'),
  targetHeightPx: target,
  targetOffsetX: target,
  targetOffsetY: target,
};

const trait = z.boolean().optional();

export const traitArguments = {
  hasHandedWeapon: trait,
  hasReadableText: trait,
  hasAsymmetricScars: trait,
  hasAsymmetricLighting: trait,
  hasAsymmetricEquipment: trait,
  declaredNonMirrorable: trait,
};

type Traits = z.output<z.ZodObject<typeof traitArguments>>;

const TRAITS = Object.keys(traitArguments) as (keyof Traits)[];

/** Saying nothing is no answer. */
export function mirroringDecision(traits: Traits): {
  mirrorable: boolean;
  blockedBy: string[];
  reason: string;
} {
  const blockedBy = TRAITS.filter((name) => traits[name]);
  if (blockedBy.length > 0)
    return {
      mirrorable: false,
      blockedBy,
      reason: `A mirror image would be wrong (${blockedBy.join(', ')}).`,
    };
  if (TRAITS.every((name) => traits[name] === undefined))
    return { mirrorable: false, blockedBy, reason: 'Nobody has said whether its two sides differ.' };
  return { mirrorable: true, blockedBy, reason: 'Its two sides are said to be alike.' };
}

export function checkMirrorable(traits: Traits): void {
  const { mirrorable, blockedBy, reason } = mirroringDecision(traits);
  if (mirrorable) return;
  const hint =
    blockedBy.length > 0
      ? 'Draw that direction by itself.'
      : 'Look at it. If they do not, give declaredNonMirrorable: false.';
  throw new StudioError('not_allowed', reason, hint, { blockedBy });
}

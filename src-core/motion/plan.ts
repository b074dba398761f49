// Plans for the nine directional actions.
import { StudioError } from '../errors';
import type { FrameEvent } from '../export/reel';

export const PLANNED_ACTIONS = [
  'walk',
  'run',
  'idle',
  'attack',
  'hit',
  'death',
  'dash',
  'cast',
  'interaction',
] as const;
export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export const ATTACK_KINDS = ['melee', 'ranged'] as const;
export const DEATH_STYLES = ['forward', 'backward', 'disintegrate', 'mechanical_explosion'] as const;
export const INTERACTIONS = ['pickup', 'open', 'press', 'mine', 'cut', 'terminal', 'talk'] as const;

export type Compass = (typeof COMPASS)[number];

export interface Brief {
  action: (typeof PLANNED_ACTIONS)[number];
  directions: number;
  frames: number;
  fps: number;
  stridePx: number;
  style?: string;
  tagPrefix?: string;
  attackKind?: (typeof ATTACK_KINDS)[number];
  hitForcePx?: number;
  damageType?: string;
  deathStyle?: (typeof DEATH_STYLES)[number];
  interactionKind?: (typeof INTERACTIONS)[number];
  targetHeightPx?: number;
  targetOffsetX?: number;
  targetOffsetY?: number;
}

export type PlannedEvent = FrameEvent & { frameOffset: number };

interface Recipe {
  fewestFrames: number;
  loops?: boolean;
  needs?: (keyof Brief)[];
  /** Each phase's name and pose. */
  phases(brief: Brief): [string, string][];
  events?(brief: Brief, at: { middle: number; last: number }): PlannedEvent[];
  /** What only an eye can judge. */
  watch: string;
}

function stepOn(foot: string): [string, string][] {
  return [
    [
      `contact_${foot}`,
      `the ${foot} heel touches the ground in front, legs at their widest, arms swung against the legs`,
    ],
    [`down_${foot}`, `weight sinks onto the bent ${foot} leg, body at its lowest`],
    [`passing_${foot}`, `standing on the straight ${foot} leg while the other swings past it`],
    [`up_${foot}`, `pushing off the ${foot} toes, body at its highest`],
  ];
}

const FALLS: Record<Required<Brief>['deathStyle'], [falling: string, resting: string]> = {
  forward: ['toppling forward, knees giving way', 'lying still, face down'],
  backward: ['toppling backward, arms flung out', 'lying still on the back'],
  disintegrate: ['crumbling into fragments from the top down', 'a small heap of remains'],
  mechanical_explosion: ['bursting apart, parts flying outward', 'a heap of broken parts'],
};

const RECIPES: Record<Brief['action'], Recipe> = {
  walk: {
    fewestFrames: 4,
    loops: true,
    phases: () => ['left', 'right'].flatMap(stepOn),
    watch: 'Each arm swings against its leg, and a planted foot does not slide.',
  },
  run: {
    fewestFrames: 3,
    loops: true,
    phases: () => [
      ['rear_contact', 'leaning forward, the rear foot landing under the body'],
      ['compression', 'crouched low on the landing leg'],
      ['flight', 'both feet off the ground, legs stretched apart'],
      ['front_contact', 'the other foot landing under the body'],
      ['flight', 'both feet off the ground, legs stretched apart the other way'],
    ],
    watch: 'The body leans into the run, and the arms pump against the legs.',
  },
  idle: {
    fewestFrames: 2,
    loops: true,
    phases: () => [
      ['neutral', 'standing at ease'],
      ['breathe_in', 'chest and shoulders raised a little'],
      ['settle', 'at the top of the breath, hair and cloth catching up'],
      ['breathe_out', 'chest and shoulders sunk a little'],
    ],
    watch: 'The feet stay planted, and only a pixel or two moves.',
  },
  attack: {
    fewestFrames: 4,
    needs: ['attackKind'],
    phases: ({ attackKind }) => [
      [
        'wind_up',
        attackKind === 'melee'
          ? 'weapon drawn far back, weight on the rear foot'
          : 'weapon raised and taking aim',
      ],
      ['strike', attackKind === 'melee' ? 'mid-swing, lunging forward' : 'weapon fully drawn, body braced'],
      attackKind === 'melee'
        ? ['impact', 'weapon at full reach, at the moment of the hit']
        : ['release', 'the shot has just left, with a small recoil'],
      ['recovery', 'easing back to the standing pose'],
    ],
    events: ({ attackKind }, { middle }) => [
      { name: attackKind === 'melee' ? 'impact' : 'shot', frameOffset: middle },
    ],
    watch: 'The wind-up reads before the strike, and the weapon keeps its length.',
  },
  hit: {
    fewestFrames: 3,
    phases: ({ hitForcePx, damageType }) => [
      ['neutral', 'standing, just before the blow'],
      ['impact', `jolted by the blow${damageType ? ` (${damageType})` : ''}, head snapped back`],
      ['recoil', `staggering back${hitForcePx ? ` by ${hitForcePx} px` : ''}`],
      ['recovery', 'straightening up again'],
    ],
    watch: 'The recoil goes away from the blow.',
  },
  death: {
    fewestFrames: 3,
    needs: ['deathStyle'],
    phases: ({ deathStyle }) => [
      ['losing_balance', 'reeling, about to fall'],
      ['falling', FALLS[deathStyle!][0]],
      ['resting_pose', FALLS[deathStyle!][1]],
    ],
    events: (_, { last }) => [{ name: 'final_pose', frameOffset: last, payload: 'persistent' }],
    watch: 'The last frame can stay on the screen.',
  },
  dash: {
    fewestFrames: 4,
    phases: () => [
      ['preparation', 'crouched and coiled'],
      ['acceleration', 'springing forward, low'],
      ['travel', 'stretched out at full speed'],
      ['recovery', 'braking, leaning back'],
    ],
    events: (_, { middle, last }) => [
      { name: 'dash_start', frameOffset: 1 },
      { name: 'dash_peak', frameOffset: middle },
      { name: 'dash_end', frameOffset: last },
    ],
    watch: 'The stretch lies along the direction of travel.',
  },
  cast: {
    fewestFrames: 4,
    phases: () => [
      ['start', 'hands drawn in to begin the spell'],
      ['channel', 'hands raised, power gathering'],
      ['release', 'arms thrust out as the spell leaves'],
      ['recovery', 'arms sinking back'],
    ],
    events: (_, { middle, last }) => [
      { name: 'cast_start', frameOffset: 0 },
      { name: 'effect_spawn', frameOffset: middle },
      { name: 'cast_end', frameOffset: last },
    ],
    watch: 'The effect starts at the hands.',
  },
  interaction: {
    fewestFrames: 3,
    needs: ['interactionKind', 'targetHeightPx', 'targetOffsetX', 'targetOffsetY'],
    phases: ({ interactionKind, targetHeightPx }) => [
      ['approach', `reaching towards something ${targetHeightPx} px above the ground`],
      ['contact', `in the act (${interactionKind})`],
      ['return', 'drawing back to the standing pose'],
    ],
    events: ({ interactionKind, targetOffsetX: x, targetOffsetY: y, targetHeightPx: height }, { middle }) => [
      {
        name: 'interaction_contact',
        frameOffset: middle,
        payload: `${interactionKind}:x=${x},y=${y},height=${height}`,
      },
    ],
    watch: 'The hand meets the target in the contact frame.',
  },
};

export interface Plan {
  loops: boolean;
  duration: number;
  tags: { direction: Compass; name: string }[];
  /** One for each frame. */
  poses: { frameOffset: number; phase: string; pose: string }[];
  events: PlannedEvent[];
  watch: string;
}

export function planOf(brief: Brief): Plan {
  const { action, frames } = brief;
  const { fewestFrames, loops = false, needs = [], phases, events, watch } = RECIPES[action];
  const missing = needs.filter((field) => brief[field] === undefined);
  if (missing.length > 0)
    throw new StudioError('invalid_arguments', `${action} needs ${missing.join(', ')}.`, 'Give them too.');
  if (frames < fewestFrames)
    throw new StudioError(
      'invalid_arguments',
      `${action} needs at least ${fewestFrames} frames.`,
      'Raise frames.',
    );
  const all = phases(brief);
  const directions = COMPASS.filter(
    (direction) => brief.directions === COMPASS.length || direction.length === 1,
  );
  return {
    loops,
    duration: 1000 / brief.fps,
    tags: directions.map((direction) => ({
      direction,
      name: `${brief.tagPrefix ?? action}_${direction.toLowerCase()}`,
    })),
    poses: Array.from({ length: frames }, (_, frameOffset) => {
      const [phase, pose] = all[Math.floor((frameOffset * all.length) / frames)];
      return { frameOffset, phase, pose };
    }),
    events: events?.(brief, { middle: Math.floor(frames / 2), last: frames - 1 }) ?? [],
    watch,
  };
}

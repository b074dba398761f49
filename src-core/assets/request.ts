import { z } from 'zod';
import { entryOf } from '../graph/model';
import type { PixelArtSettings } from '../pixel-art/settings';
import { ASSET_TYPES } from './asset-type';

const ID_RULE = 'must be 1 to 80 letters (a-z), digits, _ or -';

function wholeNumber(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

/** The rules for each field, shared by `request.yml`, the tools' arguments and the editor's forms. */
export const field = {
  id: z.string({ error: ID_RULE }).regex(/^[A-Za-z0-9_-]{1,80}$/, ID_RULE),
  direction: z.string().regex(/^[A-Za-z0-9_-]{0,80}$/, 'must be at most 80 letters (a-z), digits, _ or -'),
  style: z.string().min(1).max(500),
  description: z.string().max(1000),
  frameSize: wholeNumber(16, 4096),
  assetType: z.enum(ASSET_TYPES),
  frames: wholeNumber(1, 240),
  fps: wholeNumber(1, 60),
  pixelArtOverrides: z.strictObject({
    pixel_size: z.number().min(1).max(256).optional(),
    palette: z
      .union(
        [
          wholeNumber(2, 256),
          z
            .array(z.string().regex(/^#[0-9a-fA-F]{6}$/))
            .min(1)
            .max(256),
        ],
        {
          error: 'must be a number of colours from 2 to 256, or a list of quoted "#rrggbb" colours',
        },
      )
      .optional(),
  }),
};

export const MAX_ANIMATIONS = 100;
export const DEFAULT_FPS = 8;

export const animationSchema = z.strictObject({
  action: field.id,
  direction: field.direction.default(''),
  frames: field.frames.default(4),
  fps: field.fps.optional(),
});

export type AnimationRequest = z.infer<typeof animationSchema>;

export function animationName({ action, direction }: { action: string; direction?: string }): string {
  return direction ? `${action}_${direction}` : action;
}

export function frameName(animation: string, index: number): string {
  return `${animation}_${String(index).padStart(2, '0')}`;
}

function refuseRepeats(animations: AnimationRequest[], context: z.RefinementCtx): void {
  // Names that differ only by case would share their files on Windows and macOS.
  const names = animations.map((animation) => animationName(animation).toLowerCase());
  names.forEach((name, index) => {
    if (names.indexOf(name) < index) {
      context.addIssue({ code: 'custom', path: [index], message: `repeats the animation ${name}` });
    }
  });
}

const ANIMATIONS_RULE = `must be a list of 1 to ${MAX_ANIMATIONS} animations`;

export const requestSchema = z.looseObject(
  {
    character: z.string().optional(),
    description: field.description.optional(),
    style: field.style.default('3d cartoon game style'),
    frame_size: field.frameSize.default(512),
    asset_type: field.assetType.default('character'),
    pixel_art: z
      .union([z.boolean(), field.pixelArtOverrides], {
        error: 'must be true, false, or pixel_size and palette',
      })
      .optional(),
    poses: z
      .record(z.string(), z.array(z.string().min(1).max(300)).min(1).max(240), {
        error: "must give a list of texts for each action's key poses",
      })
      .optional(),
    animations: z
      .array(animationSchema, { error: ANIMATIONS_RULE })
      .min(1, ANIMATIONS_RULE)
      .max(MAX_ANIMATIONS, ANIMATIONS_RULE)
      .superRefine(refuseRepeats),
  },
  { error: 'must hold keys and values, such as animations:' },
);

/** `request.yml` with its defaults filled in. */
export type AssetRequest = z.infer<typeof requestSchema>;

/** A declared animation with the names that follow from it. */
export interface Animation {
  name: string;
  action: string;
  direction: string;
  fps: number;
  frames: string[];
  /** Key poses for its prompts, in place of the usual ones of its action. */
  poses?: string[];
}

export function animationsOf(request: AssetRequest): Animation[] {
  return request.animations.map((declared) => {
    const name = animationName(declared);
    const frames = Array.from({ length: declared.frames }, (_, index) => frameName(name, index));
    return {
      name,
      action: declared.action,
      direction: declared.direction,
      fps: declared.fps ?? DEFAULT_FPS,
      frames,
      poses: entryOf(request.poses ?? {}, declared.action),
    };
  });
}

export function pixelArtOf({ pixel_art }: Pick<AssetRequest, 'pixel_art'>): PixelArtSettings | null {
  if (!pixel_art) return null;
  return pixel_art === true ? {} : { pixelSize: pixel_art.pixel_size, palette: pixel_art.palette };
}

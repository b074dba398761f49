// What a sprite must be like to be stored as an asset.
import { frameIndexes } from '../editing/frames';
import { StudioError } from '../errors';
import { lastsOneFrameAt } from './tuning';
import { createLayer, startingPalette } from '../sprite/create';
import type { Frame, Sprite, Tag } from '../sprite/model';
import { canvasOf } from '../sprite/raster';
import { sameRect, unionOf } from '../pixels/bitmap';
import { type AnimationRequest, field } from './request';

const FACING = /^(.+)_(front|back|left|right)$/;

function inexpressible(cause: string, hint: string): StudioError {
  return new StudioError(
    'not_allowed',
    `An asset cannot hold this sprite: ${cause}.`,
    `${hint}, or use save_sprite_as.`,
  );
}

/** Each tag with its frames, in the order of the frames. */
export function animationsIn(sprite: Sprite): { tag: Tag; frames: Frame[] }[] {
  if (sprite.width !== sprite.height || !field.frameSize.safeParse(sprite.width).success) {
    throw inexpressible(
      `its canvas is ${sprite.width} × ${sprite.height}`,
      'Make it a square of 16 to 4096 px',
    );
  }
  const indexOf = frameIndexes(sprite);
  const untagged = (index: number): StudioError =>
    inexpressible(`frame ${index + 1} is in no tag`, 'Extend a tag, add one, or delete the frame');
  let next = 0;
  const animations = sprite.tags
    .toSorted((a, b) => indexOf(a.from) - indexOf(b.from))
    .map((tag) => {
      if (indexOf(tag.from) > next) throw untagged(next);
      if (indexOf(tag.from) < next)
        throw inexpressible(`the tag ${tag.name} overlaps another`, 'Give each frame one tag');
      if (tag.direction !== 'forward' || tag.repeats !== 0) {
        throw inexpressible(
          `the tag ${tag.name} has a direction or repeats`,
          'Make it forward with 0 repeats',
        );
      }
      return { tag, frames: sprite.frames.slice(next, (next = indexOf(tag.to) + 1)) };
    });
  if (next < sprite.frames.length) throw untagged(next);
  return animations;
}

/** The action and direction that give this name. A direction that the animation had stays one. */
export function declarationOf(
  name: string,
  earlierDirection = '',
): Pick<AnimationRequest, 'action' | 'direction'> {
  const suffix = `_${earlierDirection}`;
  if (earlierDirection && name.endsWith(suffix) && name !== suffix)
    return { action: name.slice(0, -suffix.length), direction: earlierDirection };
  const [, action = name, direction = ''] = FACING.exec(name) ?? [];
  return { action, direction };
}

/** The rate that all these durations have, if there is one. */
export function rateOf(durations: number[]): number | undefined {
  const fps = Math.round(1000 / durations[0]);
  return field.fps.safeParse(fps).success && durations.every((duration) => lastsOneFrameAt(fps, duration))
    ? fps
    : undefined;
}

export function hasOwnPalette({ palette, frames }: Sprite): boolean {
  return (
    JSON.stringify(palette) !== JSON.stringify(startingPalette()) || frames.some((frame) => frame.palette)
  );
}

/** Whether flat frames with their tags' names and durations say all that there is to say, but for the palette. */
export function isFlat(sprite: Sprite): boolean {
  const { layers, slices, tilesets, colourMode, tags, images, cels } = sprite;
  const plain = [[createLayer(layers[0]?.id, 'Layer 1')], [], [], 'rgba'];
  const canvas = canvasOf(sprite);
  return (
    JSON.stringify([layers, slices, tilesets, colourMode]) === JSON.stringify(plain) &&
    images.size === cels.size &&
    tags.every(({ userData }) => Object.keys(userData).length === 0) &&
    [...images.values()].every((image) => image.opacity === 255 && sameRect(unionOf([image, canvas]), canvas))
  );
}

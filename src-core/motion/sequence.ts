// Making frames from other frames.
import type { Draft } from '../changes/draft';
import { imageAt, type Slot } from '../editing/cels';
import { duplicateFrame, sliceKeyAt } from '../editing/frames';
import { placeValues } from '../editing/pictures';
import { canvasValues } from '../editing/reading';
import { warpCel } from '../editing/transform';
import { centreOf } from '../painting/warp';
import type { Rect } from '../pixels/bitmap';
import { renderFrame } from '../rendering/render';
import type { Frame, Layer, Raster, Slice, SliceKey, Sprite } from '../sprite/model';
import { canvasOf, rasterOf, sameRaster } from '../sprite/raster';
import { differenceOf } from './measures';

/** Of what changes from one key to the other. */
const NEAR_COPY_SHARE = 0.15;

export interface Between {
  from: Frame;
  to: Frame;
  /** The other layers copy the first key. */
  layers: Layer[];
  count: number;
  duration: number;
  /** Gives `count` pictures of one layer. */
  draw(keys: [Raster, Raster]): Raster[];
}

/** Inserts the frames after `after`. */
export function insertBetween(
  draft: Draft,
  { from, to, layers, count, duration, draw }: Between,
  after: Frame,
  extendTags: boolean,
): Frame[] {
  const { sprite } = draft;
  const frames: Frame[] = [];
  while (frames.length < count)
    frames.push(
      duplicateFrame(draft, from, extendTags, { after: frames.at(-1) ?? after, duration, except: layers }),
    );
  for (const layer of count > 0 ? layers : []) {
    const slots: Slot[] = [from, to].map((frame) => ({ layer, frame }));
    const [first, second] = slots.map((slot) => imageAt(sprite, slot)?.opacity);
    draw([canvasValues(sprite, slots[0]), canvasValues(sprite, slots[1])]).forEach((picture, index) => {
      const slot = { layer, frame: frames[index] };
      placeValues(draft, slot, picture);
      const [start, end] = [first ?? second ?? 255, second ?? first ?? 255];
      const image = imageAt(sprite, slot);
      if (image)
        draft.update('images', image, {
          opacity: Math.round(start + ((end - start) * (index + 1)) / (count + 1)),
        });
    });
  }
  return frames;
}

function mirroredKey({ bounds, center, pivot }: SliceKey, frame: Frame, canvasWidth: number): SliceKey {
  const within = (box: Rect, width: number): Rect => ({ ...box, x: width - box.x - box.width });
  return {
    frame: frame.id,
    bounds: within(bounds, canvasWidth),
    center: center && within(center, bounds.width),
    pivot: pivot && { ...pivot, x: bounds.width - pivot.x },
  };
}

/** Copies of the frames, in their order and flipped about the canvas's middle, with their slices. They follow the last. */
export function insertMirrored(draft: Draft, sources: Frame[]): Frame[] {
  const { sprite } = draft;
  const keyOf = (slice: Slice, frame: Frame): SliceKey | undefined =>
    sliceKeyAt(sprite, slice, sprite.frames.indexOf(frame));
  const next = sprite.frames.at(sprite.frames.indexOf(sources.at(-1)!) + 1);
  const frames: Frame[] = [];
  for (const source of sources)
    frames.push(duplicateFrame(draft, source, false, { after: frames.at(-1) ?? sources.at(-1) }));
  const flip = { about: centreOf(canvasOf(sprite)), scale: { x: -1, y: 1 } };
  for (const frame of frames) for (const layer of sprite.layers) warpCel(draft, { layer, frame }, [], flip);
  for (const slice of sprite.slices) {
    const mirrored = sources.flatMap((source, index) => {
      const key = keyOf(slice, source);
      return key ? mirroredKey(key, frames[index], sprite.width) : [];
    });
    // What follows would otherwise take over the last mirrored key.
    const resumed = next && keyOf(slice, next);
    const resuming = resumed && resumed.frame !== next.id ? [{ ...resumed, frame: next.id }] : [];
    if (mirrored.length > 0)
      draft.update('slices', slice, { keys: [...slice.keys, ...mirrored, ...resuming] });
  }
  return frames;
}

/** Those that show something else in the two frames. A background has no clear pixels to move into. */
export function tweenableLayers(sprite: Sprite, from: Frame, to: Frame): Layer[] {
  return sprite.layers.filter(
    (layer) =>
      layer.kind === 'image' &&
      !layer.reference &&
      !layer.background &&
      !sameRaster(canvasValues(sprite, { layer, frame: from }), canvasValues(sprite, { layer, frame: to })),
  );
}

/** Those of the frames between two keys that hardly differ from one of them. */
export function nearCopiesAmong(sprite: Sprite, frames: Frame[], keys: [Frame, Frame]): Frame[] {
  const pictureOf = (frame: Frame): Raster => rasterOf(renderFrame(sprite, sprite.frames.indexOf(frame)));
  const [first, second] = keys.map(pictureOf);
  const least = NEAR_COPY_SHARE * differenceOf(first, second).count;
  return frames.filter((frame) => {
    const picture = pictureOf(frame);
    return [first, second].some((key) => differenceOf(key, picture).count < least);
  });
}

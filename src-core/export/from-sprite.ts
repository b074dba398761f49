import { frameName } from '../assets/request';
import { frameIndexes, sliceKeyAt } from '../editing/frames';
import { distinctNames } from '../free-name';
import type { Point } from '../pixels/bitmap';
import type { Id, Sprite } from '../sprite/model';
import { spansOfTags } from '../sprite/playback';
import { eventsInText } from './event-text';
import { fileStemOf } from './names';
import { clipOfAll, type FrameEvent, type Marker, type Reel } from './reel';

export const PIVOT_SLICE = 'pivot';

function markersAt(sprite: Sprite, frameIndex: number, indexOf: (frame: Id) => number): Marker[] {
  return sprite.slices.flatMap((slice) => {
    const key = sliceKeyAt(sprite, slice, frameIndex, indexOf);
    if (!key || key.bounds.width * key.bounds.height === 0) return [];
    return { name: slice.name, bounds: key.bounds, center: key.center, pivot: key.pivot };
  });
}

/** The slice's pivot, or else its middle. Without the slice it is the middle of the canvas, as in most engines. */
function anchorIn({ width, height }: Sprite, marker: Marker | undefined): Point {
  if (!marker) return { x: 0.5, y: 0.5 };
  const { bounds, pivot } = marker;
  const { x, y } = pivot ?? { x: bounds.width / 2, y: bounds.height / 2 };
  return { x: (bounds.x + x) / width, y: (bounds.y + y) / height };
}

function eventsByFrame({ cels, images }: Sprite): Map<Id, FrameEvent[]> {
  const events = new Map<Id, FrameEvent[]>();
  for (const { frame, image } of cels.values()) {
    const text = images.get(image)?.userData.text;
    if (text) events.set(frame, [...(events.get(frame) ?? []), ...eventsInText(text)]);
  }
  return events;
}

export function reelOfSprite(name: string, sprite: Sprite, pivotSlice = PIVOT_SLICE): Reel {
  const stem = fileStemOf(name);
  const events = eventsByFrame(sprite);
  const indexOf = frameIndexes(sprite);
  const frames = sprite.frames.map(({ id, duration }, source) => {
    const markers = markersAt(sprite, source, indexOf);
    const pivot = markers.find((marker) => marker.name.toLowerCase() === pivotSlice.toLowerCase());
    const anchor = anchorIn(sprite, pivot);
    return { name: frameName(stem, source), source, duration, anchor, events: events.get(id) ?? [], markers };
  });
  const names = distinctNames(sprite.tags.map((tag) => tag.name || 'tag'));
  const clips = spansOfTags(sprite).map(({ tag: { direction, repeats }, from, to }, index) => ({
    name: names[index],
    from,
    to,
    direction,
    repeats,
  }));
  const { width, height } = sprite;
  return {
    name: stem,
    width,
    height,
    pixelArt: true,
    frames,
    clips: clips.length > 0 ? clips : [clipOfAll(frames)],
    carried: {},
  };
}

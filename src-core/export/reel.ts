// What every export starts from, whether that is an asset or a sprite: frames and timing, without the pixels.
import type { AssetType } from '../assets/asset-type';
import type { Carried } from '../assets/tuning';
import { StudioError } from '../errors';
import type { Point, Rect } from '../pixels/bitmap';
import { checkLimit } from '../sprite/limits';
import type { Direction } from '../sprite/model';
import { playingOrder } from '../sprite/playback';

export interface FrameEvent {
  name: string;
  payload?: string;
}

export interface Marker {
  name: string;
  bounds: Rect;
  /** Both from the corner of `bounds`. */
  center: Rect | null;
  pivot: Point | null;
}

export interface ReelFrame {
  name: string;
  /** Its index in the source, which has its pixels. */
  source: number;
  /** In milliseconds, and fractional for rates such as 12 a second. */
  duration: number;
  /** In fractions of the frame, from its top left. */
  anchor: Point;
  events: FrameEvent[];
  /** A sprite's slices. */
  markers: Marker[];
}

export interface Clip {
  name: string;
  /** Indexes of frames, both included. */
  from: number;
  to: number;
  direction: Direction;
  /** 0 is for ever. */
  repeats: number;
}

export interface Reel {
  name: string;
  width: number;
  height: number;
  pixelArt: boolean;
  assetType?: AssetType;
  frames: ReelFrame[];
  /** At least one. */
  clips: Clip[];
  carried: Carried;
}

/** The name of the one clip of a sprite without tags. It is left out of file names. */
export const UNNAMED_CLIP = 'default';

export function clipOfAll({ length: count }: unknown[], loops = true): Clip {
  return { name: UNNAMED_CLIP, from: 0, to: count - 1, direction: 'forward', repeats: loops ? 0 : 1 };
}

export function loops({ repeats }: Clip): boolean {
  return repeats === 0;
}

/** Frame indexes, with the clip's direction and repeats spelt out. */
export function orderOf({ from, to, direction, repeats }: Clip): number[] {
  checkLimit('frames', (to - from + 1) * repeats);
  return playingOrder(from, to, direction, repeats);
}

export function framesOf({ frames }: Reel, clip: Clip): ReelFrame[] {
  return orderOf(clip).map((index) => frames[index]);
}

/** In pixels. Pixel art that stood between two pixels would be drawn unevenly. */
export function pivotOf({ width, height, pixelArt }: Reel, { anchor }: ReelFrame): Point {
  const steps = pixelArt ? 1 : 100;
  return {
    x: Math.round(anchor.x * width * steps) / steps,
    y: Math.round(anchor.y * height * steps) / steps,
  };
}

/** Every event, with the index of its frame among these. */
export function eventsOf(frames: ReelFrame[]): (FrameEvent & { frame: number })[] {
  return frames.flatMap(({ events }, frame) => events.map((event) => ({ frame, ...event })));
}

/** Just these frames, in this order, as one clip. */
export function sequenceOf(reel: Reel, order: number[], isLoop = true): Reel {
  return { ...reel, frames: order.map((index) => reel.frames[index]), clips: [clipOfAll(order, isLoop)] };
}

/** Just these clips and their frames; all of it for no names. */
export function narrowed(reel: Reel, names: string[]): Reel {
  if (names.length === 0) return reel;
  const known = reel.clips.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const hint = `There are: ${known.slice(0, 30).join(', ')}.`;
    throw new StudioError('not_found', `${reel.name} has no animation ${unknown}.`, hint);
  }
  const clips = reel.clips.filter(({ name }) => names.includes(name));
  const frames = reel.frames.filter((_, index) => clips.some(({ from, to }) => from <= index && index <= to));
  const moved = (index: number): number => frames.indexOf(reel.frames[index]);
  return {
    ...reel,
    frames,
    clips: clips.map((clip) => ({ ...clip, from: moved(clip.from), to: moved(clip.to) })),
  };
}

export function scaledReel(reel: Reel, scale: number): Reel {
  const point = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const rect = (box: Rect): Rect => ({ ...point(box), width: box.width * scale, height: box.height * scale });
  const marker = ({ name, bounds, center, pivot }: Marker): Marker => ({
    name,
    bounds: rect(bounds),
    center: center && rect(center),
    pivot: pivot && point(pivot),
  });
  return {
    ...reel,
    width: reel.width * scale,
    height: reel.height * scale,
    frames: reel.frames.map((frame) => ({ ...frame, markers: frame.markers.map(marker) })),
  };
}

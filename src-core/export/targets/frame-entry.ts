// A frame as TexturePacker describes it, which PixiJS, Phaser and Aseprite all follow.
import type { Rect } from '../../pixels/bitmap';
import type { Cell, Page } from '../layout';
import type { Clip, Reel } from '../reel';

export interface JsonRect {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface FrameEntry {
  frame: JsonRect;
  rotated: false;
  trimmed: boolean;
  spriteSourceSize: JsonRect;
  sourceSize: { w: number; h: number };
}

export function jsonRect({ x, y, width, height }: Rect): JsonRect {
  return { x, y, w: width, h: height };
}

export function frameEntry({ width, height }: Reel, { place, offset }: Cell): FrameEntry {
  return {
    frame: jsonRect(place),
    rotated: false,
    trimmed: place.width < width || place.height < height,
    spriteSourceSize: jsonRect({ ...place, ...offset }),
    sourceSize: { w: width, h: height },
  };
}

export function pageMeta(
  image: string,
  { width, height }: Page,
): { image: string; format: string; size: { w: number; h: number } } {
  return { image, format: 'RGBA8888', size: { w: width, h: height } };
}

export function liesOn(page: Page, { from, to }: Clip): boolean {
  return page.from <= from && to <= page.to;
}

/** The part of each clip that is on the page, counted from the page's first frame. */
export function clipsOn(page: Page, { clips }: Reel): Clip[] {
  return clips
    .filter(({ from, to }) => from <= page.to && to >= page.from)
    .map((clip) => ({
      ...clip,
      from: Math.max(clip.from - page.from, 0),
      to: Math.min(clip.to, page.to) - page.from,
    }));
}

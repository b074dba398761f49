// What is read from a sprite's frames, pixel for pixel. All rasters hold colours and cover the canvas.
import type { Point, Rect } from '../pixels/bitmap';
import { largestGap } from '../sprite/colours';
import type { Colour, Raster } from '../sprite/model';
import { contentBounds, readArea } from '../sprite/raster';

export interface Mass {
  bounds: Rect;
  /** Visible pixels. */
  area: number;
  /** Weighted by alpha. */
  centre: Point;
}

export function massOf(picture: Raster): Mass | null {
  const bounds = contentBounds(picture, 0);
  if (!bounds) return null;
  let [area, weight, across, down] = [0, 0, 0, 0];
  for (let y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
      const alpha = picture.values[y * picture.width + x] >>> 24;
      if (alpha > 0) area++;
      weight += alpha;
      across += alpha * x;
      down += alpha * y;
    }
  }
  return { bounds, area, centre: { x: across / weight + 0.5, y: down / weight + 0.5 } };
}

/** Of the visible colours. It gives up once there are more than `most`. */
export function colourCountsOf({ values }: Raster, most = Infinity): Map<Colour, number> {
  const counts = new Map<Colour, number>();
  for (let at = 0; at < values.length && counts.size <= most;) {
    const [first, colour] = [at, values[at]];
    while (at < values.length && values[at] === colour) at++;
    if (colour !== 0) counts.set(colour, (counts.get(colour) ?? 0) + at - first);
  }
  return counts;
}

export interface Difference {
  /** 1 where a channel differs by more than the threshold. */
  changed: Uint8Array;
  count: number;
  /** Of the canvas. */
  ratio: number;
  bounds: Rect | null;
}

export function differenceOf(one: Raster, other: Raster, threshold = 0): Difference {
  const { width, height } = one;
  const changed = new Uint8Array(width * height);
  let [count, left, right, top, bottom] = [0, width, 0, height, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const [a, b] = [one.values[at], other.values[at]];
      if (a === b || (threshold > 0 && largestGap(a, b) <= threshold)) continue;
      changed[at] = 1;
      count++;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  const bounds = count > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : null;
  return { changed, count, ratio: count / changed.length, bounds };
}

export function differenceWithin(area: Rect, one: Raster, other: Raster, threshold: number): Difference {
  return differenceOf(readArea(one, area, 0), readArea(other, area, 0), threshold);
}

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

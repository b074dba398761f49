import { quantile, sum, typicalSize } from '../../numbers';
import { type Point, type Rect, unionOf } from '../../pixels/bitmap';
import type { Matte } from '../background/matte';
import { blue, green, meanColour, type Packed, red } from '../packed';
import { type Region, samplesOf } from '../regions';

/** The share of a thing's pixels in each of 4 × 4 × 4 colour bins. */
export type Palette = Float32Array;

/** Anything with a place, a size and colours: a part, or several taken together. */
export interface Shape {
  area: number;
  bounds: Rect;
  centre: Point;
  palette: Palette;
}

/** One connected piece of the picture. */
export interface Part extends Region, Shape {
  /** Its mean colour. */
  ink: Packed;
}

export interface Group extends Shape {
  parts: Part[];
}

const PALETTE_SAMPLES = 400;
const BINS = 64;

export function partOf(region: Region, { pixels, width }: Matte, samples = PALETTE_SAMPLES): Part {
  const colours = samplesOf(region, width, samples).map((at) => pixels[at]);
  const palette = new Float32Array(BINS);
  for (const colour of colours) {
    palette[(red(colour) >> 6) * 16 + (green(colour) >> 6) * 4 + (blue(colour) >> 6)] += 1 / colours.length;
  }
  const { runs, area, bounds, centre } = region;
  return { runs, area, bounds, centre, palette, ink: meanColour(colours) };
}

/** There must be at least one part. */
export function groupOf(parts: Part[]): Group {
  const area = sum(parts.map((part) => part.area));
  const palette = new Float32Array(BINS);
  const centre = { x: 0, y: 0 };
  for (const part of parts) {
    const weight = part.area / area;
    for (let bin = 0; bin < BINS; bin++) palette[bin] += weight * part.palette[bin];
    centre.x += weight * part.centre.x;
    centre.y += weight * part.centre.y;
  }
  return { parts, area, palette, centre, bounds: unionOf(parts.map(({ bounds }) => bounds)) };
}

/** How much of two palettes is shared, 0 to 1. Poses of one figure share most; a figure and its slash, little. */
export function likeness(a: Shape, b: Shape): number {
  let shared = 0;
  for (let bin = 0; bin < BINS; bin++) shared += Math.min(a.palette[bin], b.palette[bin]);
  return shared;
}

/** The area of an ordinary pose: not swayed by many specks, nor by one pose with a huge blast. */
export function typicalArea(shapes: Shape[]): number {
  const areas = shapes.map(({ area }) => area);
  const least = 0.15 * typicalSize(areas);
  return quantile(
    areas.filter((area) => area >= least),
    0.7,
  );
}

export function largestFirst<Item extends { area: number }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => b.area - a.area);
}

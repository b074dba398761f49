import { MaxRectsPacker, PACKING_LOGIC } from 'maxrects-packer';
import { leastBy, sum } from '../numbers';
import type { Point } from '../pixels/bitmap';
import type { ExportOptions } from './catalogue';

export interface Size {
  width: number;
  height: number;
}

export interface Arrangement extends Size {
  /** In the order of the sizes given. */
  places: Point[];
}

type Rules = Pick<ExportOptions, 'padding' | 'powerOfTwo' | 'maxSize'>;

/** Widths to try, as multiples of the side of a square that has the boxes' area. */
const WIDTH_TRIALS = [1.03, 1.1, 1.2, 0.9, 1, 1.06, 1.15, 1.3, 0.8, 1.45, 0.95, 1.25, 0.85, 1.38, 1.6, 0.7];
/** Boxes placed over all trials. With many boxes any width packs tightly, and trying them all would be slow. */
const TRIAL_BUDGET = 1000;
/** MaxRects takes more than square time, so longer lists are packed in bands of this many. */
const BOXES_IN_A_BAND = 600;

const powerOfTwoFrom = (length: number): number => 2 ** Math.ceil(Math.log2(length));

export function longestSide({ maxSize, powerOfTwo }: Rules): number {
  return powerOfTwo ? 2 ** Math.floor(Math.log2(maxSize)) : maxSize;
}

function arrangeWithin(sizes: Size[], maxWidth: number, rules: Rules): Arrangement | null {
  const largestFirst = [...sizes.entries()].sort(([, a], [, b]) => b.width * b.height - a.width * a.height);
  const places: Point[] = [];
  let [width, height] = [0, 0];
  for (let first = 0; first < sizes.length; first += BOXES_IN_A_BAND) {
    const top = first === 0 ? 0 : height + rules.padding;
    const packer = new MaxRectsPacker(maxWidth, longestSide(rules) - top, rules.padding, {
      smart: true,
      pot: false,
      square: false,
      logic: PACKING_LOGIC.MAX_AREA,
    });
    for (const [index, size] of largestFirst.slice(first, first + BOXES_IN_A_BAND)) {
      const { x, y, oversized } = packer.add(size.width, size.height, null);
      if (oversized || packer.bins.length > 1) return null;
      places[index] = { x, y: top + y };
      width = Math.max(width, x + size.width);
      height = Math.max(height, top + y + size.height);
    }
  }
  if (!rules.powerOfTwo) return { width, height, places };
  return { width: powerOfTwoFrom(width), height: powerOfTwoFrom(height), places };
}

/** Puts the boxes, unrotated, on the smallest page found. Null when they do not fit one. */
export function arrange(sizes: Size[], rules: Rules): Arrangement | null {
  const longest = longestSide(rules);
  const side = Math.sqrt(
    sum(sizes.map(({ width, height }) => (width + rules.padding) * (height + rules.padding))),
  );
  if (side > longest + rules.padding) return null;
  const widest = sizes.reduce((most, { width }) => Math.max(most, width), 0);
  const widths = WIDTH_TRIALS.slice(0, Math.ceil(TRIAL_BUDGET / sizes.length))
    .map((factor) => Math.max(widest, Math.ceil(side * factor)))
    .map((width) => Math.min(longest, rules.powerOfTwo ? powerOfTwoFrom(width) : width));
  const found = [...new Set(widths)].flatMap((width) => arrangeWithin(sizes, width, rules) ?? []);
  return found.length > 0
    ? leastBy(found, ({ width, height }) => width * height)
    : arrangeWithin(sizes, longest, rules);
}

import { leastBy } from '../numbers';
import type { Rgb } from '../pixels/colour';
import type { Crossing } from './edges';
import { colourGap } from './palette';

/** Colours closer than this are one paint, but for noise. */
const SAME_PAINT = 14;
/** Bounds the work on art that has no ink line at all. */
const MAX_CANDIDATES = 24;

/** A paint that runs out to the subject's edge with no ink line or shading, as a piece of background does. */
export interface Unlined {
  colour: Rgb;
  /** Of the whole edge. */
  share: number;
}

function colourAt(data: Uint8Array, at: number): Rgb {
  return [data[at], data[at + 1], data[at + 2]];
}

/** The commonest paint that is even from a `bare` edge to `depth` under it. `edgeLength` counts all crossings. */
export function unlinedOf(
  data: Uint8Array,
  bare: Crossing[],
  depth: number,
  edgeLength: number,
): Unlined | null {
  const colours = bare.flatMap(({ at, inward }) => {
    const colour = colourAt(data, at + depth * inward);
    return colourGap(colour, colourAt(data, at)) < SAME_PAINT ? [colour] : [];
  });
  const stride = Math.ceil(colours.length / MAX_CANDIDATES);
  const paints = colours
    .filter((_, index) => index % stride === 0)
    .map((colour) => ({
      colour,
      share: colours.filter((other) => colourGap(colour, other) < SAME_PAINT).length / edgeLength,
    }));
  return paints.length > 0 ? leastBy(paints, ({ share }) => -share) : null;
}

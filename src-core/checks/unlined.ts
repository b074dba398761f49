import { commonestColour, distance, pack, type Packed, unpack } from '../cutting/packed';
import type { Rgb } from '../pixels/colour';
import { type Crossing, isThick } from './edges';

/** Colours closer than this are one paint, but for noise. */
const SAME_PAINT = 18;

/** A paint that runs out to the subject's edge with no ink line or shading, as a piece of background does. */
export interface Unlined {
  colour: Rgb;
  /** Of the whole edge. */
  share: number;
}

function colourAt(data: Uint8Array, at: number): Packed {
  return pack(data[at], data[at + 1], data[at + 2]);
}

/** The commonest paint that is even from a `bare` edge to `depth` under it. `edgeLength` counts all crossings. */
export function unlinedOf(
  data: Uint8Array,
  bare: Crossing[],
  depth: number,
  edgeLength: number,
): Unlined | null {
  const paints: Packed[] = [];
  for (const crossing of bare) {
    if (!isThick(data, crossing, depth)) continue;
    const paint = colourAt(data, crossing.at + depth * crossing.inward);
    if (distance(paint, colourAt(data, crossing.at)) < SAME_PAINT) paints.push(paint);
  }
  if (paints.length === 0) return null;
  const commonest = commonestColour(paints, SAME_PAINT);
  const { length } = paints.filter((paint) => distance(paint, commonest) <= SAME_PAINT);
  return { colour: unpack(commonest), share: length / edgeLength };
}

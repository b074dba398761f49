// Where each pixel of one key pose has gone in another, in whole pixels.
import { connect, findRuns, type Region } from '../cutting/regions';
import { StudioError } from '../errors';
import { clamp, leastBy, sum } from '../numbers';
import { centreOf } from '../painting/warp';
import { grownBy, type Point, type Rect } from '../pixels/bitmap';
import type { Checkpoint } from '../progress';
import type { Raster } from '../sprite/model';
import { readArea } from '../sprite/raster';
import { distanceBetween } from './measures';

/** A visible pixel of the first key, and its way to the second. */
export interface Mover extends Point {
  value: number;
  dx: number;
  dy: number;
}

/** Pixels are matched with all that lies this near them, so that they move in clusters. */
const WINDOW = 3;
/** How far a limb is looked for, from where its body went. */
const REACH = { share: 0.25, least: 2, most: 8 };
/** Of a window's pixels: what leaving the body's own motion must gain, at all and for each pixel of the way. */
const TOLL = { leaving: 0.1, distance: 0.012 };
/** Of a window's pixels. A limb that matches no better anywhere has changed its shape, and stays with its body. */
const MOST_MISSED = 0.7;
const MOST = { bodies: 2000, pixels: 2 ** 20 };
const BODIES_PAIRED = 3;
/** Bodies whose sizes differ by more are not one. */
const TIMES_AS_LARGE = 3;
/** A pixel of another colour is a smaller miss than one that is not there. */
const MISS = { colour: 1, shape: 2 };

function bodiesOf({ values, width }: Raster, clear: number): Region[] {
  const bodies = [
    ...connect(
      findRuns(
        Uint8Array.from(values, (value) => Number(value !== clear)),
        width,
      ),
    ),
  ];
  const searched = sum(bodies.map(({ bounds }) => bounds.width * bounds.height));
  if (bodies.length <= MOST.bodies && searched <= MOST.pixels) return bodies;
  const cause = `A key may have ${MOST.bodies} separate parts, whose boxes hold ${MOST.pixels} px together.`;
  throw new StudioError('too_large', cause, 'Put what moves on a layer of its own.');
}

function missOf(one: number, other: number, clear: number): number {
  if (one === other) return 0;
  return one === clear || other === clear ? MISS.shape : MISS.colour;
}

function moversOf({ runs }: Region, { values, width }: Raster): Mover[] {
  const movers: Mover[] = [];
  for (let run = 0; run < runs.length; run += 3) {
    const [y, start, end] = runs.subarray(run, run + 3);
    for (let x = start; x < end; x++) movers.push({ x, y, value: values[y * width + x], dx: 0, dy: 0 });
  }
  return movers;
}

function shiftsAround({ x, y }: Point, reach: number): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, at) => ({
    x: x + (at % side) - reach,
    y: y + Math.floor(at / side) - reach,
  }));
}

/** The shift that lays the whole body best on the other key: staying, or going to one of the bodies most like it. */
function shiftOfBody(body: Region, movers: Mover[], others: Region[], to: Raster, clear: number): Point {
  const centre = centreOf(body.bounds);
  const unlikeness = ({ bounds, area }: Region): number =>
    distanceBetween(centreOf(bounds), centre) ** 2 + 4 * Math.abs(area - body.area);
  const partners = others
    .filter(({ area }) => Math.max(area / body.area, body.area / area) <= TIMES_AS_LARGE)
    .toSorted((a, b) => unlikeness(a) - unlikeness(b))
    .slice(0, BODIES_PAIRED);
  const leaps = partners.map(({ bounds }) => ({
    x: Math.round(centreOf(bounds).x - centre.x),
    y: Math.round(centreOf(bounds).y - centre.y),
  }));
  return leastBy(
    [{ x: 0, y: 0 }, ...leaps].flatMap((leap) => shiftsAround(leap, 2)),
    (shift) => {
      let misses = Math.hypot(shift.x, shift.y) / 1000;
      for (const { x, y, value } of movers) {
        const [column, row] = [x + shift.x, y + shift.y];
        const isInside = column >= 0 && row >= 0 && column < to.width && row < to.height;
        misses += missOf(value, isInside ? to.values[row * to.width + column] : clear, clear);
      }
      return misses;
    },
  );
}

/** A summed-area table of the misses, one wider and taller than the box. */
function sumMisses(sums: Int32Array, own: Raster, other: Raster, clear: number): void {
  const { width, height } = own;
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += missOf(own.values[y * width + x], other.values[y * width + x], clear);
      sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + row;
    }
  }
}

function followLimbs(
  movers: Mover[],
  bounds: Rect,
  whole: Point,
  keys: [Raster, Raster],
  clear: number,
  pause: () => void,
): void {
  const box = grownBy(bounds, WINDOW);
  const own = readArea(keys[0], box, clear);
  const [side, stride] = [2 * WINDOW + 1, box.width + 1];
  const sums = new Int32Array(stride * (box.height + 1));
  const least = new Float32Array(movers.length).fill(Infinity);
  const reach = clamp(
    Math.round(REACH.share * Math.max(bounds.width, bounds.height)),
    REACH.least,
    REACH.most,
  );
  for (const shift of shiftsAround(whole, reach)) {
    pause();
    const detour = distanceBetween(shift, whole);
    const toll = detour === 0 ? 0 : (TOLL.leaving + TOLL.distance * detour) * side * side;
    sumMisses(sums, own, readArea(keys[1], { ...box, x: box.x + shift.x, y: box.y + shift.y }, clear), clear);
    for (let index = 0; index < movers.length; index++) {
      const mover = movers[index];
      const corner = (mover.y - bounds.y) * stride + mover.x - bounds.x;
      const cost =
        toll +
        sums[corner + side * stride + side] -
        sums[corner + side * stride] -
        sums[corner + side] +
        sums[corner];
      if (cost >= least[index] || (detour > 0 && cost > MOST_MISSED * side * side)) continue;
      least[index] = cost;
      mover.dx = shift.x;
      mover.dy = shift.y;
    }
  }
}

export interface Body {
  /** Of it as a whole. */
  shift: Point;
  movers: Mover[];
}

/** Both keys cover the canvas. */
export function flowBetween(from: Raster, to: Raster, clear: number, checkpoint: Checkpoint): Body[] {
  const [bodies, others] = [bodiesOf(from, clear), bodiesOf(to, clear)];
  return bodies.map((body, done) => {
    const movers = moversOf(body, from);
    const shift = shiftOfBody(body, movers, others, to, clear);
    followLimbs(movers, body.bounds, shift, [from, to], clear, () => checkpoint(done / bodies.length));
    return { shift, movers };
  });
}

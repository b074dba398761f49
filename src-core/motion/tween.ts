// Frames between two key poses. Pixels are only moved, by whole steps, so none is blurred and no colour is new.
import { StudioError } from '../errors';
import { walkLine } from '../painting/shapes';
import type { Point } from '../pixels/bitmap';
import type { Checkpoint } from '../progress';
import type { Raster } from '../sprite/model';
import { contains, createRaster, valueAt } from '../sprite/raster';
import { type Body, flowBetween, type Mover } from './flow';
import { edgeValuesOf, tearsIn } from './tears';

export const EASINGS = ['linear', 'ease_in_out'] as const;
export type Easing = (typeof EASINGS)[number];

/** A trail's lines are of these shares of its length in turn, which reads as speed. */
const TRAIL_LENGTHS = [1, 0.5, 0.8, 0.3];
/** Of the fastest motion. What moves less leaves no trail. */
const TRAILING_SHARE = 0.5;
const MENDING_ROUNDS = 6;

/** Halves round towards the key that the pixels come from. */
function partOf(distance: number, share: number): number {
  return Math.sign(distance) * Math.ceil(Math.abs(distance) * share - 0.5 - 1e-9);
}

function put(target: Raster, point: Point, value: number): void {
  if (contains(target, point)) target.values[point.y * target.width + point.x] = value;
}

/** Pixels that go the same way. */
function limbOf({ dx, dy }: Mover): string {
  return `${dx},${dy}`;
}

function placeOf({ x, y, dx, dy }: Mover, share: number): Point {
  return { x: x + partOf(dx, share), y: y + partOf(dy, share) };
}

/** The bodies of the nearer key, that share of their way to the farther. */
function drawMoved(target: Raster, bodies: Body[], farther: Raster, share: number, clear: number): void {
  for (const { shift, movers } of bodies) {
    // Where both keys show the body, a limb that moves off must not open a hole in it.
    for (const mover of movers) {
      const isCovered = valueAt(farther, mover.x + shift.x, mover.y + shift.y, clear) !== clear;
      if (isCovered) put(target, placeOf({ ...mover, dx: shift.x, dy: shift.y }, share), mover.value);
    }
    const detourOf = ({ dx, dy }: Mover): number => Math.abs(dx - shift.x) + Math.abs(dy - shift.y);
    for (const mover of movers.toSorted((a, b) => detourOf(a) - detourOf(b)))
      put(target, placeOf(mover, share), mover.value);
  }
}

/** As `drawMoved`, but a limb that would tear the drawing stays with its body. */
function drawUntorn(bodies: Body[], [near, far]: [Raster, Raster], share: number, clear: number): Raster {
  const edgeValues = edgeValuesOf([near, far], clear);
  const drawnWith = (isHeld: (limb: string) => boolean): Raster => {
    const frame = createRaster(near, clear);
    const held = bodies.map(({ shift, movers }) => ({
      shift,
      movers: movers.map((mover) => (isHeld(limbOf(mover)) ? { ...mover, dx: shift.x, dy: shift.y } : mover)),
    }));
    drawMoved(frame, held, far, share, clear);
    return frame;
  };
  const whole = drawnWith(() => true);
  const held = new Set<string>();
  for (let round = 0; round < MENDING_ROUNDS; round++) {
    const frame = drawnWith((limb) => held.has(limb));
    const tears = tearsIn(frame, whole, edgeValues, clear);
    if (tears.length === 0) return frame;
    const { width } = frame;
    const torn = new Set(
      tears.flatMap((at) => [-width, 0, width].flatMap((row) => [at + row - 1, at + row, at + row + 1])),
    );
    for (const { shift, movers } of bodies) {
      for (const mover of movers.filter(({ dx, dy }) => dx !== shift.x || dy !== shift.y)) {
        const places = [placeOf(mover, share), placeOf({ ...mover, dx: shift.x, dy: shift.y }, share)];
        if (places.some(({ x, y }) => torn.has(y * width + x))) held.add(limbOf(mover));
      }
    }
  }
  return whole;
}

/** Frame i of n is at i / (n + 1) of the way. Up to halfway it has the first key's shapes, and then the second's. */
export function tween(
  keys: [Raster, Raster],
  clear: number,
  count: number,
  easing: Easing,
  checkpoint: Checkpoint,
): Raster[] {
  const flows: Body[][] = [];
  return Array.from({ length: count }, (_, index) => {
    const time = (index + 1) / (count + 1);
    const progress = easing === 'linear' ? time : (1 - Math.cos(Math.PI * time)) / 2;
    const near = time <= 0.5 ? 0 : 1;
    flows[near] ??= flowBetween(keys[near], keys[1 - near], clear, checkpoint);
    return drawUntorn(flows[near], [keys[near], keys[1 - near]], near === 0 ? progress : 1 - progress, clear);
  });
}

/** The first key halfway to the second, with streaks behind whatever moves fast. */
export function smear(
  [from, to]: [Raster, Raster],
  clear: number,
  stretch: number,
  checkpoint: Checkpoint,
): Raster {
  const bodies = flowBetween(from, to, clear, checkpoint);
  const movers = bodies.flatMap((body) => body.movers);
  const fastest = movers.reduce((most, { dx, dy }) => Math.max(most, Math.hypot(dx, dy)), 0);
  if (fastest === 0 || !to.values.some((value) => value !== clear))
    throw new StudioError(
      'nothing_to_do',
      'Nothing is seen to move between the two frames.',
      'Choose two key poses with a part in different places.',
    );
  const frame = createRaster(from, clear);
  const ahead = ({ x, y, dx, dy }: Mover): number => (x * dx + y * dy) / Math.hypot(dx, dy);
  const trailing = movers.filter(({ dx, dy }) => Math.hypot(dx, dy) >= TRAILING_SHARE * fastest);
  // The hindmost are drawn last, so that a trail has the colours of the edge that it leaves.
  for (const mover of trailing.sort((a, b) => ahead(b) - ahead(a))) {
    const { dx, dy, value } = mover;
    const head = placeOf(mover, 0.5);
    const lane =
      Math.abs(dx) >= Math.abs(dy)
        ? Math.round(head.y - (head.x * dy) / dx)
        : Math.round(head.x - (head.y * dx) / dy);
    const length = (stretch * TRAIL_LENGTHS.at(lane % TRAIL_LENGTHS.length)!) / Math.hypot(dx, dy);
    walkLine(head, { x: Math.round(head.x - dx * length), y: Math.round(head.y - dy * length) }, (x, y) =>
      put(frame, { x, y }, value),
    );
  }
  drawMoved(frame, bodies, to, 0.5, clear);
  return frame;
}

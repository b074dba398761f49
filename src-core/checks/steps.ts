import { agreed, median } from '../numbers';
import type { Point } from '../pixels/bitmap';
import type { Figure } from './measure';
import { difference } from './thumbnail';

/** When the body's parts move this far against each other, the new pose may explain a shift as well. */
const POSE_CHANGE_FROM = 0.03;
/** A step that changes the size by this much adds or removes something. */
const EFFECT_FROM = 0.15;

/** The change from one frame to another. */
export interface Step {
  difference: number;
  /** How far the whole subject moved, as fractions of the frame. A new pose moves some of it; a shift, all. */
  shift: Point;
  /** The logarithm of the ratio of sizes. */
  growth: number;
}

function areaGrowth(from: Figure, to: Figure): number {
  return Math.log(to.coverage / from.coverage) / 2;
}

function markChanges(from: Figure, to: Figure, axis: keyof Point): number[] {
  return to.silhouette.marks[axis].map((mark, index) => mark - from.silhouette.marks[axis][index]);
}

/** How far the body's parts moved against each other. The outermost marks are left out: they follow one limb. */
function poseChange(from: Figure, to: Figure): number {
  const along = (axis: keyof Point): number => {
    const changes = markChanges(from, to, axis).slice(1, -1);
    return Math.max(...changes) - Math.min(...changes);
  };
  return Math.hypot(along('x'), along('y'));
}

/** The middle of three measures gives the distance, provided that the thickest part goes some of the way. */
function shiftAcross(from: Figure, to: Figure): number {
  const changes = markChanges(from, to, 'x');
  // A large slash outweighs the body, but leaves the body's far side where it was.
  if (Math.abs(areaGrowth(from, to)) > EFFECT_FROM) return agreed(changes);
  const [, left, middle, right] = changes;
  const bulk = to.silhouette.bulk - from.silhouette.bulk;
  return agreed([median([bulk, middle, (left + right) / 2]), 1.5 * bulk]);
}

/** The lowest point gives the distance: a body that bobs or crouches keeps that on the ground. */
function shiftDown(from: Figure, to: Figure): number {
  const lowest = ({ bounds, frame }: Figure): number => (bounds.y + bounds.height) / frame.height;
  return agreed([lowest(to) - lowest(from), 2 * median(markChanges(from, to, 'y'))]);
}

export function stepBetween(from: Figure, to: Figure): Step {
  const doubt = Math.max(0, poseChange(from, to) - POSE_CHANGE_FROM) / 2;
  const beyondDoubt = (shift: number): number => Math.sign(shift) * Math.max(0, Math.abs(shift) - doubt);
  return {
    difference: difference(from.thumbnail, to.thumbnail),
    shift: { x: beyondDoubt(shiftAcross(from, to)), y: beyondDoubt(shiftDown(from, to)) },
    growth: agreed([areaGrowth(from, to), Math.log(to.silhouette.spread / from.silhouette.spread)]),
  };
}

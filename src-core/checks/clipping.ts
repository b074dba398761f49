import { median } from '../numbers';
import { type Clip, mayHaveEffects, othersAround, type Result, resultOf } from './clip';
import { type Side, SIDES } from './contact';
import type { Figure } from './measure';
import { INKED_FROM } from './outline';

/** Lengths are shares of the subject's size. An edge without its ink line gives a cut away sooner. */
const LEAST_BARE = 0.13;
/** Slashes and glows have no ink line to begin with. */
const LEAST_BARE_WITH_EFFECTS = 0.2;
const LEAST_STRAIGHT = 0.35;
/** Every curve is straight for a few pixels. */
const LEAST_PX = 10;
/** A cut is about as broad at the edge as just inside it. */
const LEAST_BLUNTNESS = 0.65;
/** A straight edge with an unbroken ink line was drawn that way. */
const LEAST_BROKEN_INK = 0.1;
/** A subject that spans less than this share of what its models do may have lost a part. */
const FULL_SPAN = 0.94;
const FULLY_BLUNT = 0.8;
const LEAST_STUMP = 0.5;
const TIMES_USUAL_BARE = 2;
const TIMES_USUAL_BREADTH = 1.4;

/** A model may face the other way. */
const ALIKE: Record<Side, Side[]> = {
  top: ['top'],
  bottom: ['bottom'],
  left: ['left', 'right'],
  right: ['left', 'right'],
};

function usual(models: Figure[], side: Side, measure: 'length' | 'bare' | 'widest'): number {
  const extentOf = ({ outline, size }: Figure): number =>
    Math.max(...ALIKE[side].map((alike) => outline.contacts[alike][measure])) / size;
  return median(models.map(extentOf));
}

/** Whether the subject is less tall than its models, or for the left and right sides less wide. */
function isShortened({ bounds }: Figure, models: Figure[], side: Side): boolean {
  const span = side === 'top' || side === 'bottom' ? 'height' : 'width';
  return bounds[span] <= FULL_SPAN * median(models.map((model) => model.bounds[span]));
}

/** Ink tells nothing in a dark or a tiny sprite. There a cut shows as a stump where the models taper. */
function isStump(figure: Figure, models: Figure[], side: Side): boolean {
  const { length, widest } = figure.outline.contacts[side];
  const least = Math.max(LEAST_STUMP, TIMES_USUAL_BREADTH * usual(models, side, 'length'));
  return length >= FULLY_BLUNT * widest && length / figure.size >= least && isShortened(figure, models, side);
}

function isCut(clip: Clip, figure: Figure, models: Figure[], side: Side): boolean {
  const { outline, size } = figure;
  const { length, bare, widest } = outline.contacts[side];
  if (models.length === 0) return false;
  if (side !== 'bottom' && !clip.traits.changesSize && isStump(figure, models, side)) return true;
  if (length < Math.max(LEAST_PX, LEAST_BLUNTNESS * widest)) return false;
  // Soles and bases are flat by nature. What was cut there is shorter as well.
  if (side === 'bottom' && !isShortened(figure, models, side)) return false;
  if (outline.inked >= INKED_FROM && bare < LEAST_BROKEN_INK * length) return false;
  const leastBare = mayHaveEffects(clip) ? LEAST_BARE_WITH_EFFECTS : LEAST_BARE;
  if (bare / size >= Math.max(leastBare, TIMES_USUAL_BARE * usual(models, side, 'bare'))) return true;

  // Whatever lies down is flat underneath.
  if (side === 'bottom' && clip.traits.changesShape) return false;
  // One speck beyond a model's flat side hides its length, but not its breadth a little way in.
  return length / size >= Math.max(LEAST_STRAIGHT, TIMES_USUAL_BREADTH * usual(models, side, 'widest'));
}

/** Finds poses that were cut off before they were placed, and so no longer touch the frame's edge. */
export function checkClipping(clip: Clip): Result[] {
  // A crate is flat all round, and only its reference can tell.
  if (!clip.reference && clip.animation.assetType === 'object') return [];
  return clip.shots.map((shot, index) => {
    const models = clip.reference ? [clip.reference] : othersAround(clip.shots, index);
    const side = SIDES.find((candidate) => isCut(clip, shot, models, candidate));
    const flaw = side && {
      detail: `The pose ends in a straight cut at the ${side}.`,
      hint: `Draw the whole pose, smaller if need be, with clear space at its ${side}.`,
      area: shot.outline.contacts[side].area,
    };
    return resultOf(shot, 'clipped_pose', flaw ?? null, 'The pose is whole.');
  });
}

import type { ActionTraits } from '../assets/actions';
import { agreed, leastBy, median, percent, quantile, rounded } from '../numbers';
import { around, type Clip, type Result } from './clip';
import type { Figure } from './measure';

const TOLERANCE = 0.15;
const EFFECT_TOLERANCE = 0.2;
const MIN_FRAMES = 3;

interface Size {
  height: number;
  width: number;
  /** The square root of the area, so that it grows as the others do. */
  area: number;
  spread: number;
  girth: number;
}

function sizeOf({ bounds, frame, coverage, silhouette }: Figure): Size {
  return {
    height: bounds.height / frame.height,
    width: bounds.width / frame.width,
    area: Math.sqrt(coverage),
    spread: silhouette.spread,
    girth: silhouette.girth,
  };
}

function relativeSize(figure: Figure, others: Figure[]): Size {
  const size = sizeOf(figure);
  const sizes = others.map(sizeOf);
  const ratio = (key: keyof Size): number => size[key] / median(sizes.map((other) => other[key]));
  return {
    height: ratio('height'),
    width: ratio('width'),
    area: ratio('area'),
    spread: ratio('spread'),
    girth: ratio('girth'),
  };
}

/** Another view changes the area and another pose the height, so the middle of four measures decides. */
function changeOf({ area, height, spread, girth }: Size, { changesShape }: ActionTraits): number {
  const change = median([area, height, spread, girth]) - 1;
  // A weapon or a slash adds to all but the girth, so the body must have grown thicker too.
  return changesShape && change > 0 ? agreed([change, 4 * (girth - 1)]) : change;
}

function sizeWords(change: number): string {
  return `${percent(Math.abs(change))} ${change < 0 ? 'smaller' : 'larger'}`;
}

export function checkScaleDrift({ shots, traits, animation }: Clip): Result[] {
  if (shots.length < MIN_FRAMES) return [];
  const isEffect = animation.assetType === 'effect';
  const tolerance = isEffect ? EFFECT_TOLERANCE : TOLERANCE;
  return shots.map((shot, index): Result => {
    const nearby = around(shots, index);
    const size = relativeSize(shot, nearby);
    const { height, width, area } = size;
    const extent = Math.abs(width - 1) > Math.abs(height - 1) ? width : height;
    const change = isEffect ? agreed([extent - 1, area - 1]) : changeOf(size, traits);
    const fields = {
      height_ratio: rounded(height),
      area_ratio: rounded(area),
      tolerance,
      ...(isEffect && { width_ratio: rounded(width) }),
    };
    const result = { frame: shot.name, check: 'scale_drift', fields } as const;
    if (traits.changesSize || Math.abs(change) <= tolerance) {
      return { ...result, detail: 'The size suits the action.', fault: null };
    }
    const typical = leastBy(nearby, (other) => Math.abs(relativeSize(other, nearby).area - 1));
    return {
      ...result,
      detail: `The subject is ${sizeWords(change)} than in the frames around it.`,
      fault: { hint: `Draw the subject at the same size as in ${typical.name}.`, area: shot.bounds },
    };
  });
}

/** How much larger the subject is than its reference, in the animation as a whole. */
function overallChange(changes: number[], traits: ActionTraits): number {
  if (traits.kind === 'die') return changes[0];
  if (traits.changesSize) return leastBy(changes, Math.abs);
  // Any one pose may be crouched or stretched.
  return traits.changesShape ? agreed([quantile(changes, 0.25), quantile(changes, 0.75)]) : median(changes);
}

export function checkReferenceSize({ shots, traits, reference, animation }: Clip): Result[] {
  if (!reference || animation.assetType === 'effect') return [];
  const changes = shots.map((shot) => changeOf(relativeSize(shot, [reference]), traits));
  const overall = overallChange(changes, traits);
  // With too few frames for them to be compared with each other, each answers for itself.
  const singly = shots.length < MIN_FRAMES && !traits.changesSize;
  return shots.map((shot, index): Result => {
    const change = singly ? changes[index] : overall;
    const fields = { size_ratio: rounded(1 + change), tolerance: TOLERANCE };
    const result = { frame: shot.name, check: 'reference_size', fields } as const;
    if (Math.abs(change) <= TOLERANCE)
      return { ...result, detail: 'The size matches the reference.', fault: null };
    const detail = `The subject is ${sizeWords(change)} than in the reference.`;
    const hint =
      'Draw the subject at the size of the reference, and keep the action compact enough to fit at that size.';
    return { ...result, detail, fault: { hint, area: shot.bounds } };
  });
}

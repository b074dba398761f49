import { traitsOf } from '../assets/actions';
import { clamp, median, rounded, sum } from '../numbers';
import { adjacent, type Clip, figureOf, othersAround, type Result } from './clip';
import { facesSideways, type Facing, facingOf, FRAMES_COMPARED } from './direction';
import { isEvenHanded, sameFacing } from './handedness';
import type { Figure } from './measure';

// A frame faces the other way when its agreement is below these.
const SIDE_ON = -0.15;
const ANY_VIEW = -0.3;
/** A subject seen from the front may wave either hand. */
const FROM_THE_FRONT = -0.7;
/** A lunge swings a cape to the other side. */
const LEEWAY_OF_LUNGE = 0.25;
/** Pictures that were drawn apart may also differ in view, so it takes this much to agree or disagree. */
const DRAWN_APART = 0.4;
const MAJORITY = 1.5;

function agreement(figure: Figure, others: Figure[]): number {
  return others.length > 0
    ? median(others.map((other) => sameFacing(figure.handedness, other.handedness)))
    : 0;
}

/** How well the animation agrees with each outside picture that shows which way it should face. */
function outsideAgreements({ animation, reference, shots }: Clip, facing: Facing): number[] {
  if (facing === 'unstated') return reference ? [agreement(reference, shots)] : [];
  return (animation.siblings ?? []).flatMap((sibling) => {
    const side = facingOf(sibling);
    const figures = sibling.frames.slice(0, FRAMES_COMPARED).flatMap((facts) => figureOf(facts) ?? []);
    if (figures.length === 0 || traitsOf(sibling.action).turns || !facesSideways(sibling)) return [];
    return [(side === facing ? 1 : -1) * median(figures.map((figure) => agreement(figure, shots)))];
  });
}

/** How many pictures agree, where one that shows no side clearly counts for next to nothing. */
function votesIn(agreements: number[]): number {
  return sum(agreements.map((value) => clamp(value / DRAWN_APART, 0, 1) ** 2));
}

function isOutvoted(agreements: number[]): boolean {
  const against = votesIn(agreements.map((value) => -value));
  return against >= 1 && against > MAJORITY * votesIn(agreements);
}

export function checkFacing(clip: Clip): Result[] {
  const { shots, traits, animation, reference } = clip;
  const facing = facingOf(animation);
  // Seen from the front or the back, the second half of a stride is the mirror image of the first.
  if (traits.turns || facing === 'square' || (animation.assetType === 'effect' && facing === 'unstated'))
    return [];

  const facesViewer = facing === 'unstated' && reference !== null && isEvenHanded(reference.handedness);
  const usualLimit = (facing === 'unstated' ? ANY_VIEW : SIDE_ON) - (traits.lunges ? LEEWAY_OF_LUNGE : 0);
  const limit = facesViewer ? FROM_THE_FRONT : usualLimit;
  const outside = facesViewer ? [] : outsideAgreements(clip, facing);
  const turnedWhole = isOutvoted(outside);
  const agreements = new Map(shots.map((shot, index) => [shot, agreement(shot, othersAround(shots, index))]));
  // An action that nothing is known of may look round, which takes more than one frame.
  const looksRound = (index: number): boolean =>
    traits.kind === 'other' &&
    shots.length > 2 &&
    adjacent(clip, index).some((shot) => agreements.get(shot)! < 0);

  const way = facing === 'unstated' ? 'the same way as the reference' : facing;
  const hint = `Draw the subject facing ${way} in every frame; do not mirror any pose.`;
  const conflict =
    facing === 'unstated'
      ? 'The subject faces the opposite way to the reference.'
      : "The facing contradicts the asset's other sideways animations: either this one or they are mirrored.";
  return shots.map((shot, index): Result => {
    const own = agreements.get(shot)!;
    const result = { frame: shot.name, check: 'facing', fields: { agreement: rounded(own) } } as const;
    // In an animation that is turned as a whole, the odd frame out is the right one.
    const isOdd = own < limit && !looksRound(index);
    if (isOdd === turnedWhole) return { ...result, detail: 'The facing is consistent.', fault: null };
    const detail = turnedWhole ? conflict : 'The subject faces the opposite way to the frames around it.';
    return { ...result, detail, fault: { hint, area: shot.bounds } };
  });
}

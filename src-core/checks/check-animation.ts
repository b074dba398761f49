import { type Clip, figureOf, type Result, type Shot } from './clip';
import { checkClipping } from './clipping';
import { checkColourDrift, checkReferenceColour } from './colour-drift';
import { checkEdgeContact } from './edge-contact';
import { checkFacing } from './facing';
import {
  checkBackdrop,
  checkCoverage,
  checkDimensions,
  checkExists,
  coverageFloor,
  isWorthJudging,
} from './file-checks';
import { checkFringe } from './fringe';
import { checkHoles } from './holes';
import { checkLeftovers } from './leftovers';
import { checkLoopSeam } from './loop-seam';
import { checkDrift, checkJitter } from './position';
import { checkRepeats } from './repeats';
import { checkReferenceSize, checkScaleDrift } from './size';
import { stepBetween } from './steps';
import { traitsUnderCheck } from './traits';
import type { AnimationUnderCheck, AnimationVerdict } from './types';
import { verdictOf, waiverFor } from './verdict';

const PICTURE_CHECKS: ((clip: Clip) => Result[])[] = [
  checkDrift,
  checkEdgeContact,
  checkRepeats,
  checkScaleDrift,
  checkColourDrift,
  checkLeftovers,
  checkFringe,
  checkHoles,
  checkClipping,
  checkJitter,
  checkLoopSeam,
  checkFacing,
  checkReferenceColour,
  checkReferenceSize,
];

/** Judges one animation from the measures of its frames. It reads no pixels. */
export function checkAnimation(animation: AnimationUnderCheck): AnimationVerdict {
  const traits = traitsUnderCheck(animation);
  const floor = coverageFloor(animation, traits);
  const results: Result[] = [];
  const shots: Shot[] = [];

  for (const { name, facts } of animation.frames) {
    results.push(checkExists(name, facts));
    if (facts.state !== 'read') continue;
    // A file in another format has to be delivered again anyway, unless a person accepts it.
    if (facts.format === 'png' || waiverFor(animation, name, 'exists') !== null) {
      results.push(checkDimensions(name, facts, animation.frameSize), checkBackdrop(name, facts));
      if (facts.backdrop.kind !== 'none') results.push(checkCoverage(name, facts, floor));
    }
    const figure = figureOf(facts);
    if (figure && isWorthJudging(facts, floor)) shots.push({ ...figure, name });
  }

  const steps = shots.slice(1).map((shot, index) => stepBetween(shots[index], shot));
  const closes = traits.loops && shots.length > 1 && shots.length === animation.frames.length;
  const seam = closes ? stepBetween(shots[shots.length - 1], shots[0]) : null;
  const clip: Clip = { animation, traits, shots, steps, seam, reference: figureOf(animation.reference) };
  if (shots.length > 0) results.push(...PICTURE_CHECKS.flatMap((check) => check(clip)));
  return verdictOf(animation, results);
}

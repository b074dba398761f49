import { canJudgeSeam, isSeamOpen } from '../motion/seam';
import { percent, rounded } from '../numbers';
import type { Clip, Result } from './clip';
import type { Step } from './steps';

/** The ways in which a loop can fail to close. */
const GAUGES: { what: string; least: number; of: (step: Step) => number }[] = [
  { what: 'place', least: 0.035, of: ({ shift }) => Math.abs(shift.x) },
  { what: 'size', least: 0.12, of: ({ growth }) => Math.abs(growth) },
  { what: 'pose', least: 0.06, of: ({ difference }) => difference },
];

export function checkLoopSeam({ shots, steps, seam }: Clip): Result[] {
  if (!seam || !canJudgeSeam(steps)) return [];
  const [first, last] = [shots[0], shots[shots.length - 1]];
  const open = GAUGES.find(({ least, of }) => isSeamOpen(of(seam), steps.map(of), least));
  const result = {
    frame: last.name,
    check: 'loop_seam',
    fields: { diff: rounded(seam.difference) },
  } as const;
  if (!open) return [{ ...result, detail: `It leads back to ${first.name}.`, fault: null }];
  const jump = percent(open.of(seam));
  const detail = `Going back to ${first.name}, the ${open.what} jumps by ${jump}, far more than in any other step.`;
  const hint = `End the loop one small step before ${first.name}: the same place and size, and nearly its pose.`;
  return [{ ...result, detail, fault: { hint, area: last.bounds } }];
}

const LEAST_STEPS = 3;
const TIMES_LARGEST_STEP = 1.5;

export function canJudgeSeam(steps: unknown[]): boolean {
  return steps.length >= LEAST_STEPS;
}

/** Whether going back to the start changes something far more than any other step does. Under `least` it does not catch the eye. */
export function isSeamOpen(seam: number, steps: number[], least: number): boolean {
  return canJudgeSeam(steps) && seam > least && steps.every((step) => seam > TIMES_LARGEST_STEP * step);
}

import { distance } from '../packed';
import { sideStep } from '../regions';
import { isDark } from './screen';
import { CLEAR, contrastAt, KEPT, markAt, screenOf, type Stencil, STRONG, VISITED } from './stencil';

/** A glow thickens steadily inwards. Haze, such as a vignette or a soft shadow, changes hardly at all. */
export type Fade = 'glow' | 'haze';

/** A glow is still rising this many pixels in, where a blurred edge has levelled off. */
const RAMP = 6;
/** The most that a glow's contrast rises in a pixel. */
export const STEEPEST_GLOW = 24;
/** Haze changes by less than this across its edge, as a share of the tolerance. */
const HAZE_STEP = 0.3;
/** The light that a glow casts a few pixels beyond its edge, as a share of the tolerance. */
const LEAST_CAST = 0.25;

/** Whether this is no edge at all, but only where a slow change of colour outgrew the tolerance. */
function isHazeEdge(stencil: Stencil, edge: number, step: number): boolean {
  const { marks, pixels } = stencil;
  const outer = edge - RAMP * step;
  const inner = edge + RAMP * step;
  if (marks[outer] !== CLEAR || marks[inner] === KEPT || markAt(stencil, inner) === CLEAR) return false;
  const limit = HAZE_STEP * screenOf(stencil, edge).tolerance;
  const colour = pixels[edge];
  return (
    distance(pixels[inner], colour) < limit &&
    distance(pixels[outer], colour) < limit &&
    distance(pixels[edge - 2 * step], colour) < limit &&
    distance(pixels[edge + 2 * step], colour) < limit
  );
}

function risesSteadily(stencil: Stencil, edge: number, step: number, reach = RAMP): boolean {
  let last = contrastAt(stencil, edge);
  for (let depth = 2; depth <= reach; depth += 2) {
    if (markAt(stencil, edge + depth * step) === CLEAR) return false;
    const contrast = contrastAt(stencil, edge + depth * step);
    if (contrast <= last || contrast > last + 2 * STEEPEST_GLOW) return false;
    last = contrast;
  }
  return true;
}

/** How the picture fades in from an edge pixel. Null where it begins sharply. */
export function fadeAt(stencil: Stencil, edge: number): Fade | null {
  let fade: Fade | null = null;
  for (let side = 0; side < 4; side++) {
    const step = sideStep(side, stencil.width);
    if (markAt(stencil, edge - step) !== CLEAR) continue;
    if (isHazeEdge(stencil, edge, step)) return 'haze';
    if (risesSteadily(stencil, edge, step)) fade = 'glow';
  }
  return fade;
}

/** More lenient than `fadeAt`, since it votes on a patch that has been found already. */
function softnessAt(stencil: Stencil, edge: number, step: number): Fade | null {
  if (markAt(stencil, edge + RAMP * step) === CLEAR) return null;
  const { tolerance } = screenOf(stencil, edge);
  if (isDark(stencil.key)) {
    // Here an outline also rises slowly, but not for long, and it does not light the screen beside it.
    const beside = edge - 3 * step;
    const castsLight =
      stencil.marks[beside] === CLEAR && contrastAt(stencil, beside) >= LEAST_CAST * tolerance;
    if (!castsLight && !risesSteadily(stencil, edge, step, 2 * RAMP)) return null;
  }
  if (isHazeEdge(stencil, edge, step)) return 'haze';
  const near = contrastAt(stencil, edge + 2 * step);
  const isGentle = near < tolerance + 3 * STEEPEST_GLOW;
  return isGentle && contrastAt(stencil, edge + RAMP * step) > near + 2 ? 'glow' : null;
}

/** A true glow meets the background softly nearly everywhere. Pale paint with one soft spot does not. */
export function hasSoftRim(stencil: Stencil, patch: number[], leastShare: number): boolean {
  const votes = { glow: 0, haze: 0, sharp: 0 };
  for (const at of patch) {
    for (let side = 0; side < 4; side++) {
      const step = sideStep(side, stencil.width);
      if (markAt(stencil, at - step) === CLEAR) votes[softnessAt(stencil, at, step) ?? 'sharp']++;
    }
  }
  const needed = leastShare * Math.max(votes.glow + votes.haze + votes.sharp, 2 * Math.sqrt(patch.length));
  if (votes.haze >= needed) return true;
  return votes.glow + votes.haze >= needed && patch.some((at) => stencil.marks[at] === (STRONG | VISITED));
}

import { quantile, shareOf } from '../../numbers';
import { areaOf, extentOf } from '../boxes';
import { brightness, distance, shareAlong } from '../packed';
import { type Region, samplesOf } from '../regions';
import { isShade } from './shadows';
import { CLEAR, contrastAt, markAt, RINGING, screenOf, type Stencil, STRONG, VISITED } from './stencil';

/** A pixel on a region's boundary, and the step that leaves the region there. */
export type Exit = [at: number, step: number];

/** The mark of a pocket while it is being judged. */
export const ENCLOSED = CLEAR | VISITED;

/** How a figure meets the open background. */
export interface Silhouette {
  /** The usual contrast at its edge. */
  outline: number;
  /** How far the background just outside it departs from the model. */
  noise: number;
}

const EXITS = 40;
/** How far to look for an outline, as a share of the figure's size. */
const OUTLINE_REACH = 0.014;
/** In pixels. */
const JUST_OUTSIDE = 3;
/** In levels, but for the contrast, which is a multiple of the tolerance. */
const INK = { lightest: 60, evenness: 14, leastContrast: 1.6 };
export const LEAST_INKED = 0.7;

/** The last pixel of a pocket or a figure on the way from one of its pixels, at most `reach` steps on. */
function lastInside(marks: Uint8Array, start: number, step: number, reach: number): number {
  const isEnclosed = marks[start] === ENCLOSED;
  let at = start;
  for (let next = at + step; reach > 0 && next >= 0 && next < marks.length; next += step, reach--) {
    if (isEnclosed ? marks[next] !== ENCLOSED : marks[next] === CLEAR) break;
    at = next;
  }
  return at;
}

export function exitsOf(region: Region, { width, marks }: Stencil): Exit[] {
  const steps = [1, width, -1, -width];
  const exits: Exit[] = [];
  for (const start of samplesOf(region, width, EXITS)) {
    const step = steps[exits.length % steps.length];
    exits.push([lastInside(marks, start, step, extentOf(region.bounds)), step]);
  }
  return exits;
}

/** Moves an exit on through ringing, and through any more of the pocket beyond that, to where the figure begins. */
export function pastRinging(stencil: Stencil, [at, step]: Exit, reach = RINGING): Exit {
  let last = at;
  for (let next = at + step, left = reach; left > 0; next += step, left--) {
    const mark = markAt(stencil, next);
    if (mark === STRONG) return [next - step, step];
    if (mark === ENCLOSED) [last, left] = [next, reach];
  }
  return [last, step];
}

/** The contrasts met on the way through a figure, up to the background on its far side. */
export function wallAt(stencil: Stencil, [at, step]: Exit, limit: number): number[] {
  const contrasts: number[] = [];
  for (let next = at + step; contrasts.length < limit && markAt(stencil, next) !== CLEAR; next += step) {
    contrasts.push(contrastAt(stencil, next));
  }
  return contrasts;
}

/** Whether nothing but cast shadow lies between a pocket and the open background. */
export function leadsThroughShadow(stencil: Stencil, [at, step]: Exit, limit: number): boolean {
  let next = at + step;
  while (limit-- > 0 && markAt(stencil, next) !== CLEAR && isShade(stencil, next)) next += step;
  return step === stencil.width && markAt(stencil, next) === CLEAR;
}

/** Whether a wall begins with a dark line that stands clear of a dark screen. */
export function isInked(stencil: Stencil, [at, step]: Exit): boolean {
  const { pixels } = stencil;
  const least = INK.leastContrast * screenOf(stencil, at).tolerance;
  const isInk = (next: number): boolean =>
    markAt(stencil, next) !== CLEAR &&
    brightness(pixels[next]) < INK.lightest &&
    contrastAt(stencil, next) > least;
  return [at + step, at + 2 * step].some(
    (next) => isInk(next) && isInk(next + step) && distance(pixels[next], pixels[next + step]) < INK.evenness,
  );
}

/** Whether a figure's outline shows against a dark screen, so that whatever has the screen's colour is no line. */
export function showsOutline(stencil: Stencil, figure: Region): boolean {
  return (
    shareOf(exitsOf(figure, stencil), ([at, step]) => isInked(stencil, [at + step, -step])) >= LEAST_INKED
  );
}

export function outlineReach({ bounds }: Region): number {
  return Math.max(3, Math.round(OUTLINE_REACH * Math.sqrt(areaOf(bounds))));
}

/** A pixel's distance from the background's colour. A checkerboard has only its two tones here, and no blends. */
export function departureAt(stencil: Stencil, at: number): number {
  const { checker } = screenOf(stencil, at);
  if (!checker) return contrastAt(stencil, at);
  // Compression carries the figure's hue into a gap, so only the tone counts.
  const tone = shareAlong(stencil.pixels[at], checker.dark, checker.light);
  return Math.min(Math.abs(tone), Math.abs(1 - tone)) * distance(checker.dark, checker.light);
}

export function measureSilhouette(stencil: Stencil, figure: Region): Silhouette {
  const exits = exitsOf(figure, stencil);
  const contrasts = exits.map(([at, step]) =>
    Math.max(0, ...wallAt(stencil, pastRinging(stencil, [at + step, -step]), outlineReach(figure))),
  );
  const departures = exits
    .map(([at, step]) => at + JUST_OUTSIDE * step)
    .filter((at) => stencil.marks[at] === CLEAR)
    .map((at) => departureAt(stencil, at));
  return { outline: quantile(contrasts, 0.35), noise: quantile(departures, 0.7) };
}

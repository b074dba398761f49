import { shareOf } from '../../numbers';
import { brightness, meanColour, mix } from '../packed';
import { flood, type Runs, wordsOf } from '../regions';
import { type Matte, paint } from './matte';
import { behind, CLEAR, FAINT, FOUR_STRONG, markAt, type Stencil, STRONG, VISITED } from './stencil';
import { distanceFromShades, isWashedOut, type Hue, hueOf, tintOf } from './tint';

const LEAST_TINT = 0.2;
/** In pixels: the blur from either side of a gap meets in the middle of one narrower than twice this. */
const BLUR_REACH = { dark: 3, light: 7 };
const BRIGHT_TINT = 0.5;
/** Between light edges the screen may never come near its own colour, so a sparse search looks for its hue. */
const SEED_TINT = 0.6;
const LEAST_PALE = 0.15;
const SHADE_SLACK = 24;
const HIGHLIGHT = 20;
/** In pixels. */
const FLECK = 12;

/** Whether a patch of the screen's hue pales towards its sides, as the screen does between light edges. */
function hasLightWalls({ pixels, key }: Stencil, patch: number[], hue: Hue): boolean {
  const isPale = (at: number): boolean =>
    tintOf(pixels[at], hue) < BRIGHT_TINT && isWashedOut(pixels[at], key);
  return shareOf(patch, isPale) > LEAST_PALE;
}

/** Whether a patch of the screen's hue is too wide, or too light, to be the screen blurred with its walls. */
function isPaint(stencil: Stencil, patch: number[], hue: Hue, isLightWalled: boolean): boolean {
  const { pixels, width, key } = stencil;
  const steps = [1, -1, width, -width];
  const isSurrounded = (at: number, reach: number, leastTint: number): boolean =>
    steps.every(
      (step) =>
        markAt(stencil, at + reach * step) !== CLEAR && tintOf(pixels[at + reach * step], hue) > leastTint,
    );
  const isMiddle = (at: number): boolean =>
    isLightWalled
      ? isSurrounded(at, BLUR_REACH.light, LEAST_TINT) && isSurrounded(at, BLUR_REACH.dark, LEAST_TINT)
      : isSurrounded(at, BLUR_REACH.dark, BRIGHT_TINT);
  const isHighlight = (at: number): boolean => brightness(pixels[at]) > brightness(key) + HIGHLIGHT;
  return (
    patch.some(isMiddle) || (!isLightWalled && patch.length > FLECK && shareOf(patch, isHighlight) > 0.25)
  );
}

/** The first pixel from `at` that is faint or shows much of `hue`, or `end` when there is none. */
function nextSeed(
  { marks, pixels }: Stencil,
  words: Int32Array,
  at: number,
  end: number,
  hue: Hue | null,
): number {
  while (at < end && marks[at] !== FAINT) {
    const startsWord = (at & 3) === 0;
    if (startsWord && hue && tintOf(pixels[at], hue) > SEED_TINT) return at;
    at += startsWord && words[at >> 2] === FOUR_STRONG ? 4 : 1;
  }
  return Math.min(at, end);
}

function isTinted({ marks, pixels }: Stencil, at: number, hue: Hue): boolean {
  return (marks[at] === FAINT || marks[at] === STRONG) && tintOf(pixels[at], hue) >= LEAST_TINT;
}

/** Visits the tinted pixels that are connected with one. */
function patchFrom(stencil: Stencil, seed: number, hue: Hue): number[] {
  stencil.marks[seed] |= VISITED;
  return flood(stencil, [seed], (at) => {
    if (!isTinted(stencil, at, hue)) return false;
    stencil.marks[at] |= VISITED;
    return true;
  });
}

/**
 * Opens gaps so narrow that the screen shows in them only blurred with the outlines on either side, and
 * so never has its own colour.
 */
export function clearSlits(stencil: Stencil, matte: Matte, runs: Runs, ownTint: number): void {
  const { marks, pixels, width, key } = stencil;
  const hue = hueOf(key);
  const words = wordsOf(marks);
  // Where the figures share the screen's hue, only a plain shade of the screen is taken for it.
  const sharesHue = ownTint > BRIGHT_TINT;
  const isSlit = (patch: number[], nearsKey: boolean): boolean => {
    const colour = sharesHue ? meanColour(patch.map((at) => pixels[at])) : key;
    if (distanceFromShades(colour, key) > SHADE_SLACK) return false;
    const isLightWalled = hasLightWalls(stencil, patch, hue);
    return (nearsKey || isLightWalled) && !isPaint(stencil, patch, hue, isLightWalled);
  };

  for (let run = 0; run < runs.length; run += 3) {
    const end = runs[run] * width + runs[run + 2];
    for (let at = runs[run] * width + runs[run + 1]; at < end; at++) {
      at = nextSeed(stencil, words, at, end, sharesHue ? null : hue);
      if (at === end || !isTinted(stencil, at, hue)) continue;
      const patch = patchFrom(stencil, at, hue);
      const nearsKey = patch.some((pixel) => marks[pixel] === (FAINT | VISITED));
      if (!isSlit(patch, nearsKey)) continue;
      for (const pixel of patch) {
        const alpha = Math.max(0.01, 1 - tintOf(pixels[pixel], hue));
        paint(matte, pixel, mix(behind(stencil, pixel), pixels[pixel], 1 / alpha), alpha);
      }
    }
  }
}

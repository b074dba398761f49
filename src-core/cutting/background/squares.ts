import { median, quantile, shareOf } from '../../numbers';
import { grownBy } from '../../pixels/bitmap';
import { bottomOf, clipped, extentOf, rightOf, wholeOf } from '../boxes';
import { distance, shareAlong } from '../packed';
import type { Region } from '../regions';
import type { Checker } from './checker';
import { CLEAR, type Stencil } from './stencil';
import { departureAt } from './walls';

/** Tones this far apart are not lost in smears. */
const BOLD_CHECKER = 50;
/** The least contrast that a smear leaves between squares, as a share of the checkerboard's. */
const SMEARED_SQUARES = 0.33;
const NOISE_SLACK = { levels: 5, times: 1.5 };
/** A smear has a pocket's tone, give or take `slack`, in this share of the open background around it. */
const SMEAR = { slack: 0.1, share: 0.12 };
const SAMPLES_A_SIDE = 24;

/** From 0 for a checkerboard's dark tone to 1 for its light one. */
function tonesOf({ pixels }: Stencil, samples: number[], { dark, light }: Checker): number[] {
  return samples.map((at) => shareAlong(pixels[at], dark, light));
}

/** A smear hides a checkerboard's own tones, but the squares show through it. Paint is even. */
function isEven(tones: number[]): boolean {
  return quantile(tones, 0.85) - quantile(tones, 0.15) < SMEARED_SQUARES;
}

/** Samples of the open background near a pocket. */
function openAround(stencil: Stencil, { bounds }: Region): number[] {
  const box = clipped(grownBy(bounds, extentOf(bounds)), wholeOf(stencil));
  const step = Math.ceil(extentOf(box) / SAMPLES_A_SIDE);
  const samples: number[] = [];
  for (let y = box.y; y < bottomOf(box); y += step) {
    for (let x = box.x; x < rightOf(box); x += step) samples.push(y * stencil.width + x);
  }
  return samples.filter((at) => stencil.marks[at] === CLEAR);
}

/** Whether a pocket is evenly of a tone that neither the squares have, nor a smear that runs on outside it. */
export function isThirdTone(
  stencil: Stencil,
  pocket: Region,
  core: number[],
  checker: Checker,
  noise: number,
): boolean {
  const departures = core.map((at) => departureAt(stencil, at));
  if (quantile(departures, 0.4) <= NOISE_SLACK.levels + NOISE_SLACK.times * noise) return false;
  const tones = tonesOf(stencil, core, checker);
  const own = median(tones);
  const around = tonesOf(stencil, openAround(stencil, pocket), checker);
  return isEven(tones) && shareOf(around, (tone) => Math.abs(tone - own) < SMEAR.slack) < SMEAR.share;
}

/** Whether the checkerboard runs on through a pocket. Null when the pocket is too small to tell. */
export function showsSquares(
  stencil: Stencil,
  { area, bounds }: Region,
  core: number[],
  checker: Checker,
): boolean | null {
  const { dark, light, square } = checker;
  const tones = tonesOf(stencil, core, checker);
  const darkShare = shareOf(tones, (tone) => tone < 0.25);
  const lightShare = shareOf(tones, (tone) => tone > 0.75);
  if (area > square ** 2 && Math.min(darkShare, lightShare) > 0.25) return true;
  const isBold = distance(dark, light) > BOLD_CHECKER;
  const spansSquares = isBold ? extentOf(bounds) > 2 * square : area > 4 * square ** 2;
  return spansSquares && isEven(tones) ? false : null;
}

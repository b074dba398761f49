import { clamp } from '../../numbers';
import { shareAlong, squaredDistance } from '../packed';
import { sideStep } from '../regions';
import { type Matte, paint } from './matte';
import {
  behind,
  CLEAR,
  contrastAt,
  FAINT,
  KEPT,
  markAt,
  RINGING,
  screenOf,
  type Stencil,
  STRONG,
  STRONG_CONTRAST,
} from './stencil';

/** Pale paint varies less than this over a few pixels. Ringing does not. */
const EVEN = 11;
const PAINT_REACH = 2;

function isLikePale(stencil: Stencil, at: number, step: number): boolean {
  const mark = markAt(stencil, at + step);
  return (
    (mark === FAINT || mark === KEPT) &&
    squaredDistance(stencil.pixels[at], stencil.pixels[at + step]) < EVEN * EVEN
  );
}

/** Whether a patch of even, faint colour spreads from the pixel towards one of its corners. */
function isPalePaint(stencil: Stencil, at: number): boolean {
  for (let corner = 0; corner < 4; corner++) {
    const across = corner & 1 ? PAINT_REACH : -PAINT_REACH;
    const down = (corner & 2 ? PAINT_REACH : -PAINT_REACH) * stencil.width;
    const isEven =
      isLikePale(stencil, at, across + down) &&
      isLikePale(stencil, at, across) &&
      isLikePale(stencil, at, down) &&
      isLikePale(stencil, at, 2 * (across + down));
    if (isEven) return true;
  }
  return false;
}

/** The crest of a ripple: only just strong, with nothing strong beside it. */
function isLoneFleck(stencil: Stencil, at: number): boolean {
  if (stencil.marks[at] !== STRONG) return false;
  for (let side = 0; side < 4; side++) {
    if (markAt(stencil, at + sideStep(side, stencil.width)) >= STRONG) return false;
  }
  return contrastAt(stencil, at) < 1.6 * STRONG_CONTRAST * screenOf(stencil, at).tolerance;
}

/** Leaves a faint pixel only the share that it has of the figure beside it, if there is one. */
function fade(stencil: Stencil, matte: Matte, at: number): void {
  const { pixels, width } = stencil;
  const background = behind(stencil, at);
  let figure = background;
  let strongest = 0;
  for (let side = 0; side < 4; side++) {
    const step = sideStep(side, width);
    for (let steps = 1; steps <= 2 && markAt(stencil, at + steps * step) === STRONG; steps++) {
      const contrast = squaredDistance(pixels[at + steps * step], background);
      if (contrast <= strongest) break;
      strongest = contrast;
      figure = pixels[at + steps * step];
    }
  }
  paint(matte, at, figure, clamp(shareAlong(pixels[at], background, figure), 0, 1));
  stencil.marks[at] = CLEAR;
}

/** Peels off the faint halo that sharpening and compression leave round an edge. Returns the rim beneath it. */
export function peelRinging(stencil: Stencil, matte: Matte, rim: number[]): number[] {
  const { marks, width } = stencil;
  const beneath: number[] = [];
  for (let depth = 0, layer = rim; layer.length > 0; depth++) {
    const next: number[] = [];
    for (const at of layer) {
      if (marks[at] === CLEAR) continue;
      const isRinging = marks[at] === FAINT ? !isPalePaint(stencil, at) : isLoneFleck(stencil, at);
      if (!isRinging || depth > 2 * RINGING) {
        beneath.push(at);
        continue;
      }
      fade(stencil, matte, at);
      for (let side = 0; side < 4; side++) {
        if (markAt(stencil, at + sideStep(side, width)) !== CLEAR) next.push(at + sideStep(side, width));
      }
    }
    layer = next;
  }
  return beneath;
}

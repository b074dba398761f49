import type { AssetType } from '../../assets/asset-type';
import { opacity } from '../packed';
import { findRuns, type Runs } from '../regions';
import { softenEdges } from './edges';
import { fadeFlecks } from './flecks';
import { unmixGlows } from './glows';
import type { Matte } from './matte';
import { peelRinging } from './ringing';
import { isDark, isVivid } from './screen';
import { clearSlits } from './slits';
import { ownTintOf, removeSpill } from './spill';
import { CLEAR, pastInterior, type Stencil } from './stencil';

/** The pixels of the runs that have a clear side neighbour. */
function rimOf({ marks, width }: Stencil, runs: Runs): number[] {
  const rim: number[] = [];
  const lastRow = marks.length - width;
  const view = new DataView(marks.buffer);
  for (let run = 0; run < runs.length; run += 3) {
    const first = runs[run] * width + runs[run + 1];
    const last = runs[run] * width + runs[run + 2] - 1;
    for (let at = first; at <= last; at++) {
      at = pastInterior(view, width, at, last, 1);
      const isEnd = (at === first && runs[run + 1] > 0) || (at === last && runs[run + 2] < width);
      if (
        isEnd ||
        (at >= width && marks[at - width] === CLEAR) ||
        (at < lastRow && marks[at + width] === CLEAR)
      ) {
        rim.push(at);
      }
    }
  }
  return rim;
}

function copyRuns(source: Int32Array, { width, pixels, alpha }: Matte, runs: Runs): void {
  for (let run = 0; run < runs.length; run += 3) {
    const row = runs[run] * width;
    for (let at = row + runs[run + 1], end = row + runs[run + 2]; at < end; at++) {
      pixels[at] = source[at];
      alpha[at] = opacity(source[at]);
    }
  }
}

/** Turns the marks into opacity. Only glows and the outermost pixels change colour. Uses up the marks. */
export function matteOf(stencil: Stencil, assetType: AssetType): Matte {
  const { width, height, pixels, marks } = stencil;
  const matte = {
    width,
    height,
    pixels: new Int32Array(pixels.length),
    alpha: new Uint8Array(pixels.length),
  };
  const runs = findRuns(marks, width);
  copyRuns(pixels, matte, runs);

  const rim = rimOf(stencil, runs);
  const edges = rim.concat(unmixGlows(stencil, matte, rim, assetType));
  const softened = softenEdges(stencil, matte, peelRinging(stencil, matte, edges));
  if (isVivid(stencil.key) && runs.length > 0) {
    const ownTint = ownTintOf(stencil.key, matte, runs);
    clearSlits(stencil, matte, runs, ownTint);
    removeSpill(stencil, matte, runs, ownTint);
  } else if (assetType !== 'effect' && !isDark(stencil.key)) {
    fadeFlecks(stencil, matte, rim.concat(softened));
  }
  return matte;
}

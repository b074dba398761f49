import { BLACK } from '../packed';
import { flood } from '../regions';
import { type Matte, paint } from './matte';
import { behind, GLOW, PINNED, type Stencil } from './stencil';
import { distanceFromShades, lightLeft } from './tint';

/** The largest fleck, as a share of the picture and in pixels. */
const LARGEST = { share: 5e-5, least: 16 };
/** A darker shade of the background may be ink. */
const LEAST_LIGHT = 0.45;
const HUE_SLACK = 36;

/** A shade of the background, light enough to be no ink. */
function isPaleShade(stencil: Stencil, matte: Matte, at: number): boolean {
  if (matte.alpha[at] === 0 || stencil.marks[at] === GLOW || stencil.marks[at] === PINNED) return false;
  const colour = matte.pixels[at];
  const lit = behind(stencil, at);
  return lightLeft(colour, lit) > LEAST_LIGHT && distanceFromShades(colour, lit) < HUE_SLACK;
}

function patchFrom(stencil: Stencil, matte: Matte, seed: number, visited: Set<number>): number[] {
  visited.add(seed);
  return flood(matte, [seed], (at) => {
    if (visited.has(at) || !isPaleShade(stencil, matte, at)) return false;
    visited.add(at);
    return true;
  });
}

/**
 * Ringing, notches in an outline and the last of a shadow leave small, pale shades of the background on a
 * figure's rim. They turn into translucent black: the same over that background, and unseen over a dark one.
 */
export function fadeFlecks(stencil: Stencil, matte: Matte, rim: number[]): void {
  const largest = Math.max(LARGEST.least, LARGEST.share * matte.alpha.length);
  const visited = new Set<number>();
  for (const edge of rim) {
    if (!isPaleShade(stencil, matte, edge) || visited.has(edge)) continue;
    const patch = patchFrom(stencil, matte, edge, visited);
    if (patch.length > largest) continue;
    for (const at of patch) paint(matte, at, BLACK, 1 - lightLeft(matte.pixels[at], behind(stencil, at)));
  }
}

import { BLACK } from '../packed';
import { flood } from '../regions';
import { type Matte, paint } from './matte';
import { isDark } from './screen';
import { behind, GLOW, PINNED, type Stencil } from './stencil';
import { distanceFromShades, lightLeft } from './tint';

/** The largest fleck, as a share of the picture and in pixels. */
const LARGEST = { share: 5e-5, least: 16 };
/** A darker shade of the background may be ink. */
const LEAST_LIGHT = 0.45;
const HUE_SLACK = 36;

/**
 * Ringing, notches in an outline and the last of a shadow leave small, pale shades of the background on a
 * figure's rim. They turn into translucent black: the same over that background, and unseen over a dark one.
 */
export function fadeFlecks(stencil: Stencil, matte: Matte, rim: number[]): void {
  if (isDark(stencil.key)) return;
  const largest = Math.max(LARGEST.least, LARGEST.share * matte.alpha.length);
  const visited = new Set<number>();
  const enter = (at: number): boolean => {
    if (matte.alpha[at] === 0 || stencil.marks[at] === GLOW || stencil.marks[at] === PINNED) return false;
    const [colour, lit] = [matte.pixels[at], behind(stencil, at)];
    const isPaleShade = lightLeft(colour, lit) > LEAST_LIGHT && distanceFromShades(colour, lit) < HUE_SLACK;
    if (!isPaleShade || visited.has(at)) return false;
    visited.add(at);
    return true;
  };
  for (const edge of rim) {
    const patch = enter(edge) ? flood(matte, [edge], enter) : [];
    if (patch.length > largest) continue;
    for (const at of patch) paint(matte, at, BLACK, 1 - lightLeft(matte.pixels[at], behind(stencil, at)));
  }
}

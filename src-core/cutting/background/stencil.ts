import { bottomOf, rightOf } from '../boxes';
import { distance, opacity, type Packed, type PackedPicture, squaredDistance } from '../packed';
import type { Painted } from './estimate';
import { expectedColour, type Screen, screenAt } from './screen';

/** Background. */
export const CLEAR = 0;
/** Differs from the background, but no more than a smudge or ringing might. */
export const FAINT = 1;
/** Plainly not background. */
export const STRONG = 2;
/** Looks like background, but is part of a figure. */
export const KEPT = 3;
/** Part of a figure that the background shows through. */
export const GLOW = 4;
/** Kept by a correction, so that no later stage may touch it. */
export const PINNED = 5;
/** Added to a mark while a stage is working on its pixel. */
export const VISITED = 8;

/** The picture with a mark for each pixel. The background stages refine the marks in turn. */
export interface Stencil extends PackedPicture, Painted {
  marks: Uint8Array;
}

/** As a multiple of the screen's tolerance. */
export const STRONG_CONTRAST = 2.2;

/** How many pixels out from an edge sharpening and compression disturb the background. */
export const RINGING = 6;

/** Halved channels leave room to subtract all three at once, which settles most pixels in one comparison. */
const HALVES = 0x7f7f7f;
const NEAR_OFFSET = 0x7c7c7c;
const NEAR_BITS = 0xf8f8f8;
const NEAR = 0x787878;

/** 0 for a colour within 9 levels of the expected one in every channel, and so within any tolerance. */
function farBits(colour: Packed, offset: number): number {
  return ((((colour >> 1) & HALVES) + offset) & NEAR_BITS) ^ NEAR;
}

function markStretch(
  pixels: Int32Array,
  marks: Uint8Array,
  start: number,
  end: number,
  expected: Packed,
  faint: number,
  strong: number,
): void {
  const offset = NEAR_OFFSET - ((expected >> 1) & HALVES);
  for (let at = start; at < end;) {
    for (; at + 4 <= end; at += 4) {
      const firstPair = farBits(pixels[at], offset) | farBits(pixels[at + 1], offset);
      if ((firstPair | farBits(pixels[at + 2], offset) | farBits(pixels[at + 3], offset)) !== 0) break;
    }
    for (; at < end; at++) {
      const contrast = squaredDistance(pixels[at], expected);
      if (contrast <= faint) break;
      marks[at] = contrast > strong ? STRONG : FAINT;
    }
    at++;
  }
}

function markPlainScreen({ width, pixels, marks }: Stencil, screen: Screen): void {
  const { area, tiles, tileShift, tileColumns } = screen;
  const faint = (screen.tolerance ** 2) | 0;
  const strong = (faint * STRONG_CONTRAST ** 2) | 0;
  const side = 1 << tileShift;
  for (let y = 0; y < area.height; y++) {
    const row = (area.y + y) * width + area.x;
    for (let x = 0, tile = (y >> tileShift) * tileColumns; x < area.width;) {
      const from = x;
      const expected = tiles[tile];
      // A flat screen's tiles are all alike, and are marked in one go.
      for (; x < area.width && tiles[tile] === expected; tile++) x += side;
      markStretch(pixels, marks, row + from, row + Math.min(area.width, x), expected, faint, strong);
    }
  }
}

function markBlendedScreen({ width, pixels, marks }: Stencil, screen: Screen): void {
  const { area, tolerance } = screen;
  // A checkerboard repeats few colours, so remembering verdicts spares most of the arithmetic.
  const colours = new Int32Array(4096);
  const verdicts = new Uint8Array(colours.length);
  for (let y = area.y; y < bottomOf(area); y++) {
    for (let at = y * width + area.x, end = at + area.width; at < end; at++) {
      const colour = pixels[at];
      const slot = Math.imul(colour, 0x9e3779b1) >>> 20;
      if (colours[slot] !== colour) {
        const contrast = distance(colour, expectedColour(screen, 0, 0, colour));
        colours[slot] = colour;
        verdicts[slot] = Number(contrast > tolerance) + Number(contrast > STRONG_CONTRAST * tolerance);
      }
      marks[at] = verdicts[slot];
    }
  }
}

/** Marks every pixel by its distance from the background expected there. */
export function stencilOf(picture: PackedPicture, painted: Painted): Stencil {
  const { width, height, pixels } = picture;
  const { screens, key, panels } = painted;
  const stencil = { width, height, pixels, screens, key, panels, marks: new Uint8Array(width * height) };
  screens.forEach((screen, index) => {
    const { area } = screen;
    for (let y = area.y; index > 0 && y < bottomOf(area); y++) {
      stencil.marks.fill(CLEAR, y * width + area.x, y * width + rightOf(area));
    }
    if (screen.blend) markBlendedScreen(stencil, screen);
    else markPlainScreen(stencil, screen);
  });
  return stencil;
}

/** Clears the marks of pixels that the picture itself has as nearly clear. */
export function clearUnseen({ pixels, marks }: Stencil, leastAlpha: number): void {
  for (let at = 0; at < marks.length; at++) if (opacity(pixels[at]) < leastAlpha) marks[at] = CLEAR;
}

/** The background colour behind a pixel. `seen` picks among a checkerboard's tones. */
export function behind(stencil: Stencil, at: number, seen = stencil.pixels[at]): Packed {
  const y = (at / stencil.width) | 0;
  const x = at - y * stencil.width;
  return expectedColour(screenAt(stencil.screens, x, y), x, y, seen);
}

export function contrastAt(stencil: Stencil, at: number): number {
  return distance(stencil.pixels[at], behind(stencil, at));
}

export function screenOf({ screens, width }: Stencil, at: number): Screen {
  return screenAt(screens, at % width, Math.floor(at / width));
}

/** Beyond the first and last pixels everything is background. */
export function markAt({ marks }: Pick<Stencil, 'marks'>, at: number): number {
  return at >= 0 && at < marks.length ? marks[at] : CLEAR;
}

export const FOUR_STRONG = STRONG * 0x01010101;

/**
 * Skips, four at a time, the pixels from `at` that are strong and have strong ones `reach` away on every
 * side. Most of a figure is such interior. It stops short of `end`.
 */
export function pastInterior(marks: DataView, width: number, at: number, end: number, reach: number): number {
  const rows = reach * width;
  if (at < rows || end + rows > marks.byteLength) return at;
  while (
    at + 4 < end &&
    marks.getInt32(at - reach, true) === FOUR_STRONG &&
    marks.getInt32(at + reach, true) === FOUR_STRONG &&
    marks.getInt32(at - rows, true) === FOUR_STRONG &&
    marks.getInt32(at + rows, true) === FOUR_STRONG
  ) {
    at += 4;
  }
  return at;
}

export function unvisit({ marks }: Stencil, offsets: number[]): void {
  for (const at of offsets) marks[at] &= ~VISITED;
}

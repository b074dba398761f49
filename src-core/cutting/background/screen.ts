import type { Rect } from '../../pixels/bitmap';
import { holds } from '../boxes';
import { brightness, chroma, nearestBlend, type Packed } from '../packed';
import type { Checker } from './checker';
import type { Surface } from './surface';

export type Blend = readonly [Packed, Packed];

/** What was painted as background within one rectangle. */
export interface Screen {
  area: Rect;
  /** The main colour. */
  key: Packed;
  /** The colour of each tile, row by row. A tile's side is 2 to the power of `tileShift`. */
  tiles: Int32Array;
  tileShift: number;
  tileColumns: number;
  /** When set, every blend of these two colours is background, and the tiles are not consulted. */
  blend: Blend | null;
  checker: Checker | null;
  /** How far from the expected colour a background pixel may be. */
  tolerance: number;
}

/** At least one. Later screens lie over earlier ones, and the first covers the whole picture. */
export type Screens = Screen[];

const TILES_A_SIDE = 48;
const VIVID_CHROMA = 120;
const NEUTRAL_CHROMA = 30;
const DARK_BRIGHTNESS = 48;

/** A colour chosen for keying, which a subject seldom shares. */
export const isVivid = (key: Packed): boolean => chroma(key) >= VIVID_CHROMA;
/** White, grey or black, which nearly every subject shares. */
export const isNeutral = (key: Packed): boolean => chroma(key) < NEUTRAL_CHROMA;
/** Dark enough to swallow outlines. */
export const isDark = (key: Packed): boolean => brightness(key) < DARK_BRIGHTNESS && !isVivid(key);

/** From -1 to 1 along a length. */
function middleOfTile(tile: number, side: number, length: number): number {
  return Math.min(1, ((2 * tile + 1) * side) / length - 1);
}

export function tilesOf(area: Rect, surface: Surface): Pick<Screen, 'tiles' | 'tileShift' | 'tileColumns'> {
  const tileShift = Math.max(2, Math.round(Math.log2(Math.sqrt(area.width * area.height) / TILES_A_SIDE)));
  const side = 1 << tileShift;
  const tileColumns = Math.ceil(area.width / side);
  const tiles = new Int32Array(tileColumns * Math.ceil(area.height / side));
  for (let tile = 0; tile < tiles.length; tile++) {
    tiles[tile] = surface(
      middleOfTile(tile % tileColumns, side, area.width),
      middleOfTile(Math.floor(tile / tileColumns), side, area.height),
    );
  }
  return { tiles, tileShift, tileColumns };
}

export function screenAt(screens: Screens, x: number, y: number): Screen {
  for (let index = screens.length - 1; index > 0; index--) {
    if (holds(screens[index].area, x, y)) return screens[index];
  }
  return screens[0];
}

/** The background colour at a place in the screen. `seen` picks among a checkerboard's tones. */
export function expectedColour(screen: Screen, x: number, y: number, seen: Packed): Packed {
  const { area, blend, tileShift } = screen;
  if (blend) return nearestBlend(seen, blend[0], blend[1]);
  return screen.tiles[((y - area.y) >> tileShift) * screen.tileColumns + ((x - area.x) >> tileShift)];
}

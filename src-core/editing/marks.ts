// What a drawing tool leaves on a cel. The editor's preview and the command both paint with this.
import type { Draft } from '../changes/draft';
import { modulo } from '../numbers';
import { bayerRank } from '../painting/dither';
import type { Drawing } from '../painting/drawing';
import {
  combineRegions,
  forEachSpan,
  type Region,
  regionOf,
  solid,
  withMirrors,
  wrapped,
} from '../painting/region';
import { maskOf, type Selection } from '../painting/selection';
import { boxBetween, ellipse, rectangle } from '../painting/shapes';
import { type Brush, type Dab, trailAlong } from '../painting/trail';
import { grownBy, type Point, type Rect } from '../pixels/bitmap';
import { isClear } from '../sprite/colours';
import type { Colour, Sprite } from '../sprite/model';
import { canvasOf, clearValueOf, valueAt } from '../sprite/raster';
import { encodingAt, type Slot } from './cels';
import { paintCel } from './paint';
import { paintTiles } from './paint-tiles';
import { matcher, type Matching, regionLike, valuesOf } from './reading';

export const MARK_SHAPES = ['freehand', 'rectangle', 'ellipse', 'fill'] as const;
export const MARK_INKS = ['solid', 'dither', 'shade', 'replace'] as const;

export interface Mark extends Brush, Matching {
  shape: (typeof MARK_SHAPES)[number];
  /** A path; a box's two corners; or where a fill starts. */
  points: Dab[];
  filled: boolean;
  pixelPerfect: boolean;
  ink: (typeof MARK_INKS)[number];
  color: Colour;
  /** Tells entries of one colour apart in an indexed sprite. */
  paletteIndex?: number;
  /** The share of pixels that a dither paints. */
  density: number;
  /** Shading turns each of these into the next. */
  ramp: Colour[];
  mirrorX?: number;
  mirrorY?: number;
  wrapX: boolean;
  wrapY: boolean;
}

function boxRegion({ shape, points, size, filled }: Mark): Region {
  const draw = shape === 'ellipse' ? ellipse : rectangle;
  const box = boxBetween(points[0], points.at(-1)!);
  const outer = regionOf(draw(box, filled || size > 1, 1));
  const hollow = grownBy(box, -size);
  if (filled || size === 1 || hollow.width <= 0 || hollow.height <= 0) return outer;
  return combineRegions(outer, 'subtract', regionOf(draw(hollow, true, 1)));
}

function withSymmetry(region: Region, mark: Mark, { width, height }: Sprite): Region {
  const mirrored = withMirrors(region, mark.mirrorX, mark.mirrorY);
  return wrapped(mirrored, mark.wrapX ? width : undefined, mark.wrapY ? height : undefined);
}

/** On the canvas, if it repeats. */
function startOf({ points: [{ x, y }], wrapX, wrapY }: Mark, { width, height }: Sprite): Point {
  return { x: wrapX ? modulo(x, width) : x, y: wrapY ? modulo(y, height) : y };
}

/** A mirrored fill starts again on the other side, where the shapes may be others. */
function filledRegion(sprite: Sprite, slot: Slot, mask: Rect[], mark: Mark): Region {
  const starts = withSymmetry(trailAlong([mark.points[0]], { size: 1, round: false }), mark, sprite);
  let region: Region = new Map();
  forEachSpan(starts, (left, y, length) => {
    for (let x = left; x < left + length; x++)
      region = combineRegions(region, 'add', regionLike(sprite, slot, mask, { x, y }, mark));
  });
  return region;
}

/** For an ink that depends on the place, or on what is there. Null leaves a pixel as it is. */
function inkOf(
  sprite: Sprite,
  slot: Slot,
  mark: Mark,
  value: number,
): (x: number, y: number) => number | null {
  if (mark.ink === 'dither') return (x, y) => (bayerRank(x, y, 4) < 16 * mark.density ? value : null);
  const { colourOf, valueOf } = encodingAt(sprite, slot);
  const raster = valuesOf(sprite, slot);
  const under = (x: number, y: number): number => valueAt(raster, x, y, clearValueOf(sprite));
  if (mark.ink === 'shade') {
    const shades = mark.ramp.map(valueOf);
    const nextOf = new Map(shades.slice(1).map((shade, index) => [colourOf(shades[index]), shade]));
    return (x, y) => nextOf.get(colourOf(under(x, y))) ?? null;
  }
  const start = startOf(mark, sprite);
  const matches = matcher(sprite, slot, colourOf(under(start.x, start.y)), mark);
  return (x, y) => (matches(under(x, y)) ? value : null);
}

function inked(region: Region, canvas: Rect, ink: (x: number, y: number) => number | null): Drawing {
  return (pen) =>
    forEachSpan(region, (left, y, length) => {
      if (y < 0 || y >= canvas.height) return;
      const end = Math.min(left + length, canvas.width);
      for (let x = Math.max(0, left); x < end;) {
        const [first, value] = [x, ink(x, y)];
        do x++;
        while (x < end && ink(x, y) === value);
        if (value !== null) pen.span(first, y, x - first, value);
      }
    });
}

function valueFor({ color, paletteIndex }: Mark, sprite: Sprite, slot: Slot): number {
  const { valueOf, colourOf } = encodingAt(sprite, slot);
  const isEntry =
    sprite.colourMode === 'indexed' && paletteIndex !== undefined && colourOf(paletteIndex) === color;
  return isEntry && !isClear(color) ? paletteIndex : valueOf(color);
}

/** `trail` saves going over a freehand path again. On a tilemap the tiles are painted. Gives how many pixels changed. */
export function drawMark(draft: Draft, slot: Slot, selection: Selection, mark: Mark, trail?: Region): number {
  const { sprite } = draft;
  const canvas = canvasOf(sprite);
  const mask = maskOf(selection, canvas);
  const drawn = (): Region =>
    mark.shape === 'freehand' ? (trail ?? trailAlong(mark.points, mark, mark.pixelPerfect)) : boxRegion(mark);
  const region =
    mark.shape === 'fill' ? filledRegion(sprite, slot, mask, mark) : withSymmetry(drawn(), mark, sprite);
  const value = valueFor(mark, sprite, slot);
  const drawing =
    mark.ink === 'solid' ? solid(region, value) : inked(region, canvas, inkOf(sprite, slot, mark, value));
  return slot.layer.kind === 'tilemap'
    ? paintTiles(draft, slot, mask, drawing)
    : paintCel(draft, slot, mask, drawing).pixels;
}

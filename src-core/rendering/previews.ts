// Pictures of a sprite for a model to look at.
import { type Bitmap, blit, type Point, type Rect } from '../pixels/bitmap';
import type { Rgb } from '../pixels/colour';
import { filledBitmap, fillRect, paintOver, strokeRect } from '../pixels/draw';
import { drawNumber, NUMERAL_ADVANCE, NUMERAL_HEIGHT } from '../pixels/numerals';
import { BACKDROP, scaleToFit } from '../pixels/preview';
import { enlarge } from '../pixels/resample';
import type { Sprite } from '../sprite/model';
import { canvasOf } from '../sprite/raster';
import { renderFrame, type RenderOptions } from './render';
import { sharedPart } from './surface';

/** Claude refuses larger pictures once a conversation holds many. */
export const MAX_PREVIEW_SIDE = 2000;

const CHECKER = { side: 8, light: [204, 204, 204], dark: [153, 153, 153] } as const;

const RULER: Rgb = [32, 34, 40];
const INK: Rgb = [235, 235, 235];
const CELL_LINE: Rgb = [90, 94, 104];
const GOLD: Rgb = [255, 215, 0];
const CYAN: Rgb = [0, 255, 255];
const PADDING = 4;

export interface Preview {
  picture: Bitmap;
  /** Less than was asked for when the picture would be too large. */
  scale: number;
}

function onCheckerboard(picture: Bitmap, side: number): Bitmap {
  const board = filledBitmap(picture.width, picture.height, CHECKER.light);
  for (let y = 0; y < picture.height; y += side) {
    for (let x = y % (2 * side); x < picture.width; x += 2 * side)
      fillRect(board, { x, y, width: side, height: side }, CHECKER.dark);
  }
  paintOver(board, picture, { x: 0, y: 0 });
  return board;
}

export function previewOf(flat: Bitmap, wantedScale = 1): Preview {
  const largest = MAX_PREVIEW_SIDE / Math.max(flat.width, flat.height);
  if (largest < 1) return { picture: scaleToFit(flat, MAX_PREVIEW_SIDE), scale: largest };
  const scale = Math.min(wantedScale, Math.floor(largest));
  return { picture: enlarge(flat, scale), scale };
}

export function drawPreview(
  sprite: Sprite,
  frameIndex: number,
  options: RenderOptions & { scale?: number; checkerboard?: boolean },
): Preview {
  const { picture, scale } = previewOf(renderFrame(sprite, frameIndex, options), options.scale);
  return { picture: options.checkerboard ? onCheckerboard(picture, CHECKER.side) : picture, scale };
}

export interface GridOptions {
  area?: Rect;
  scale: number;
  showGrid: boolean;
  showCoordinates: boolean;
  checkerboard: boolean;
  highlightRegion?: Rect;
  highlightPixels?: Point[];
}

function drawRulers(target: Bitmap, area: Rect, scale: number, corner: Point, dot: number): void {
  const widthOf = (label: number): number => (String(label).length * NUMERAL_ADVANCE - 1) * dot;
  const height = NUMERAL_HEIGHT * dot;
  const stepFor = (room: number): number => [1, 2, 5, 10].find((step) => step * scale > room + dot) ?? 20;
  const across = stepFor(widthOf(area.x + area.width - 1));
  for (let x = Math.ceil(area.x / across) * across; x < area.x + area.width; x += across) {
    const centred = corner.x + (x - area.x) * scale + ((scale - widthOf(x)) >> 1);
    drawNumber(target, x, { x: Math.min(centred, target.width - widthOf(x)), y: PADDING }, dot, INK);
  }
  const down = stepFor(height);
  for (let y = Math.ceil(area.y / down) * down; y < area.y + area.height; y += down) {
    const centred = corner.y + (y - area.y) * scale + ((scale - height) >> 1);
    drawNumber(
      target,
      y,
      { x: corner.x - PADDING - widthOf(y), y: Math.min(centred, target.height - height) },
      dot,
      INK,
    );
  }
}

/** Each pixel as a cell, with rulers in canvas coordinates. The caller keeps it within `MAX_PREVIEW_SIDE`. */
export function drawGridPreview(sprite: Sprite, frameIndex: number, options: GridOptions): Bitmap {
  const { area = canvasOf(sprite), scale } = options;
  const zoomed = enlarge(renderFrame(sprite, frameIndex, { area }), scale);
  const cells = options.checkerboard
    ? onCheckerboard(zoomed, scale % 2 === 0 ? scale / 2 : scale)
    : filledBitmap(zoomed.width, zoomed.height, BACKDROP);
  if (!options.checkerboard) paintOver(cells, zoomed, { x: 0, y: 0 });
  if (options.showGrid) {
    for (let x = 0; x < cells.width; x += scale)
      fillRect(cells, { x, y: 0, width: 1, height: cells.height }, CELL_LINE);
    for (let y = 0; y < cells.height; y += scale)
      fillRect(cells, { x: 0, y, width: cells.width, height: 1 }, CELL_LINE);
  }
  const outline = (rect: Rect | undefined, colour: Rgb): void => {
    const part = rect && sharedPart(rect, area);
    if (!part) return;
    const box = {
      x: (part.x - area.x) * scale,
      y: (part.y - area.y) * scale,
      width: part.width * scale,
      height: part.height * scale,
    };
    strokeRect(cells, box, colour, scale >= 12 ? 2 : 1);
  };
  outline(options.highlightRegion, GOLD);
  for (const pixel of options.highlightPixels ?? []) outline({ ...pixel, width: 1, height: 1 }, CYAN);
  if (!options.showCoordinates) return cells;

  const dot = scale >= 16 ? 2 : 1;
  const corner = {
    x: String(area.y + area.height - 1).length * NUMERAL_ADVANCE * dot + 2 * PADDING,
    y: NUMERAL_HEIGHT * dot + 2 * PADDING,
  };
  const ruled = filledBitmap(corner.x + cells.width, corner.y + cells.height, RULER);
  blit(ruled, cells, corner);
  drawRulers(ruled, area, scale, corner, dot);
  return ruled;
}

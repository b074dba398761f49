import type { Bitmap } from './bitmap';
import type { Rgb } from './colour';
import { filledBitmap, fillRect, paintOver } from './draw';
import { drawNumber, NUMERAL_HEIGHT } from './numerals';
import { enlarge, resize } from './resample';

/** Vision models shrink pictures of over about a megapixel. */
const CONTACT_SHEET_SIDE = 1024;
const GAP = 4;
const LARGE_CELL = 200;
const FRAME_COLOUR: Rgb = [32, 34, 40];
/** On which both dark and light art shows. */
export const BACKDROP: Rgb = [128, 132, 140];
const NUMBER_COLOUR: Rgb = [255, 255, 255];

/** Shrinks smoothly, or enlarges by a whole factor so that pixel art stays crisp. */
export function scaleToFit(picture: Bitmap, maxWidth: number, maxHeight = maxWidth): Bitmap {
  const scale = Math.min(maxWidth / picture.width, maxHeight / picture.height);
  if (scale >= 2) return enlarge(picture, Math.floor(scale));
  if (scale >= 1) return picture;
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return resize(picture, scaled(picture.width), scaled(picture.height));
}

/** Cells of one size, each under its number. */
export function drawStrip(
  numbers: number[],
  pictureAt: (position: number) => Bitmap,
  { columns, width, height, gap }: { columns: number; width: number; height: number; gap: number },
): Bitmap {
  const dot = Math.min(width, height) < LARGE_CELL ? 1 : 2;
  const heading = (NUMERAL_HEIGHT + 2) * dot + 2;
  const [across, down] = [width + gap, heading + height + gap];
  const sheet = filledBitmap(
    columns * across + gap,
    Math.ceil(numbers.length / columns) * down + gap,
    FRAME_COLOUR,
  );
  numbers.forEach((number, position) => {
    const x = gap + (position % columns) * across;
    const y = gap + Math.floor(position / columns) * down + heading;
    const small = scaleToFit(pictureAt(position), width, height);
    fillRect(sheet, { x, y, width, height }, BACKDROP);
    paintOver(sheet, small, { x: x + ((width - small.width) >> 1), y: y + ((height - small.height) >> 1) });
    drawNumber(sheet, number, { x: x + 1, y: y - heading + dot + 1 }, dot, NUMBER_COLOUR);
  });
  return sheet;
}

/** Frames on grey, numbered from `firstNumber`, so that a model sees what it made. */
export function drawContactSheet(frames: Bitmap[], firstNumber = 1): Bitmap {
  const columns = frames.length <= 4 ? frames.length : Math.max(4, Math.ceil(Math.sqrt(frames.length)));
  const cell = Math.floor(CONTACT_SHEET_SIDE / Math.max(columns, 4));
  const numbers = frames.map((_, index) => firstNumber + index);
  return drawStrip(numbers, (position) => frames[position], { columns, width: cell, height: cell, gap: GAP });
}

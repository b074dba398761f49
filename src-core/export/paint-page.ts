import { packedView } from '../cutting/packed';
import { type Bitmap, blit, createBitmap, type Rect } from '../pixels/bitmap';
import type { Layout, Page } from './layout';
import type { Still } from './stills';

/** Repeats the rectangle's outermost pixels outwards, so that a filtered edge never samples its neighbour. */
function extrudeEdges(page: Bitmap, { x, y, width, height }: Rect, by: number): void {
  const { pixels } = packedView(page);
  for (let row = y; row < y + height; row++) {
    const start = row * page.width + x;
    pixels.fill(pixels[start], start - by, start);
    pixels.fill(pixels[start + width - 1], start + width, start + width + by);
  }
  const copyRow = (from: number, to: number): unknown =>
    pixels.copyWithin(
      to * page.width + x - by,
      from * page.width + x - by,
      from * page.width + x + width + by,
    );
  for (let step = 1; step <= by; step++) {
    copyRow(y, y - step);
    copyRow(y + height - 1, y + height - 1 + step);
  }
}

export function paintPage(
  { width, height, from, to }: Page,
  { cells }: Layout,
  stills: Still[],
  extrude: number,
): Bitmap {
  const page = createBitmap(width, height);
  for (let index = from; index <= to; index++) {
    const { place, offset } = cells[index];
    const still = stills[index];
    blit(page, still, { x: place.x + still.x - offset.x, y: place.y + still.y - offset.y });
    if (extrude > 0) extrudeEdges(page, place, extrude);
  }
  return page;
}

/** The share of the page that frames cover. */
export function fillOf({ width, height, from, to }: Page, { cells }: Layout): number {
  const areas = new Map(
    cells.slice(from, to + 1).map(({ place }) => [`${place.x},${place.y}`, place.width * place.height]),
  );
  return [...areas.values()].reduce((total, area) => total + area) / (width * height);
}

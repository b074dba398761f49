// Pictures that show motion to someone who cannot watch it.
import { packedView } from '../cutting/packed';
import { lumaOf } from '../lint/grid';
import type { Difference } from '../motion/measures';
import type { Remark } from '../motion/remark';
import { type Bitmap, createBitmap, grownBy } from '../pixels/bitmap';
import type { Rgb } from '../pixels/colour';
import { flatten, paintOver, strokeRect } from '../pixels/draw';
import { BACKDROP, drawStrip } from '../pixels/preview';
import { colourFrom } from '../sprite/colours';
import type { Raster, Sprite } from '../sprite/model';
import { bitmapFrom, mapValues, rasterOf } from '../sprite/raster';
import { MAX_PREVIEW_SIDE, previewOf } from './previews';
import { renderFrame } from './render';

const GHOSTS = { earlier: { r: 255, g: 40, b: 40 }, later: { r: 0, g: 220, b: 60 } };
const CHANGED = colourFrom({ r: 255, g: 0, b: 255, a: 255 });
const MARKS: Record<Remark['severity'], Rgb> = { warning: [255, 40, 200], info: [0, 255, 255] };
const MARKED = { frames: 12, columns: 4, side: 320 };
const ORIGIN = { x: 0, y: 0 };

export interface Filmstrip {
  picture: Bitmap;
  /** Other than were asked for when the picture would be too large. */
  scale: number;
  columns: number;
}

export interface FilmstripLayout {
  columns: number;
  gap: number;
  scale: number;
}

/** Each frame is drawn as it is needed, and only its cell is kept. */
export function drawFilmstrip(
  size: Pick<Bitmap, 'width' | 'height'>,
  numbers: number[],
  pictureAt: (position: number) => Bitmap,
  layout: FilmstripLayout,
): Filmstrip {
  const scaleWith = (columns: number): number => {
    const room = (cells: number, side: number, margin: number): number =>
      (MAX_PREVIEW_SIDE / cells - margin - layout.gap) / side;
    const largest = Math.min(
      room(columns, size.width, 1),
      room(Math.ceil(numbers.length / columns), size.height, 12),
    );
    return largest >= 1 ? Math.min(layout.scale, Math.floor(largest)) : largest;
  };
  const asked = Math.min(layout.columns, numbers.length);
  const square = Math.ceil(Math.sqrt((numbers.length * size.height) / size.width));
  const columns = scaleWith(asked) < 1 && scaleWith(square) > scaleWith(asked) ? square : asked;
  const scale = scaleWith(columns);
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.floor(side * scale)));
  return {
    picture: drawStrip(numbers, pictureAt, { columns, width, height, gap: layout.gap }),
    scale,
    columns,
  };
}

/** The frame over red earlier and green later silhouettes, fainter with their distance. */
export function drawOnionSkin(
  sprite: Sprite,
  frameIndex: number,
  reach: { before: number; after: number; opacity: number },
): Bitmap {
  const layers = new Set(sprite.layers.filter(({ background }) => !background).map(({ id }) => id));
  const picture = flatten(createBitmap(sprite.width, sprite.height), BACKDROP);
  for (let distance = Math.max(reach.before, reach.after); distance > 0; distance--) {
    for (const index of [frameIndex - distance, frameIndex + distance]) {
      if (!sprite.frames[index] || distance > (index < frameIndex ? reach.before : reach.after)) continue;
      const ghost = colourFrom({
        ...GHOSTS[index < frameIndex ? 'earlier' : 'later'],
        a: Math.round((255 * reach.opacity) / distance),
      });
      paintOver(
        picture,
        bitmapFrom(mapValues(rasterOf(renderFrame(sprite, index, { layers })), (colour) => colour && ghost)),
        ORIGIN,
      );
    }
  }
  paintOver(
    picture,
    renderFrame(sprite, frameIndex, { layers: layers.size > 0 ? layers : undefined }),
    ORIGIN,
  );
  return picture;
}

/** What differs in magenta, over the later picture in faded grey. */
export function drawDifference(later: Raster, { changed }: Difference): Bitmap {
  const faded = mapValues(later, (colour) => {
    const grey = colour === 0 ? 235 : Math.round(110 + lumaOf(colour) * 0.4);
    return colourFrom({ r: grey, g: grey, b: grey, a: 255 });
  });
  const picture = bitmapFrom(faded);
  const { pixels } = packedView(picture);
  for (let at = changed.indexOf(1); at >= 0; at = changed.indexOf(1, at + 1)) pixels[at] = CHANGED;
  return picture;
}

/** The first frames that have remarks, with a box round each. Null when there are none. */
export function drawMarked(sprite: Sprite, remarks: Remark[]): Bitmap | null {
  const indexes = [...new Set(remarks.map(({ frames }) => frames.at(-1)!))]
    .slice(0, MARKED.frames)
    .sort((a, b) => a - b);
  if (indexes.length === 0) return null;
  const side = indexes.length === 1 ? 2 * MARKED.side : MARKED.side;
  const cells = indexes.map((index) => {
    const { picture, scale } = previewOf(
      renderFrame(sprite, index),
      Math.max(1, Math.floor(side / Math.max(sprite.width, sprite.height))),
    );
    const cell = flatten(picture, BACKDROP);
    for (const { area, severity } of remarks.filter(({ frames }) => frames.at(-1) === index).reverse()) {
      const [x, y, width, height] = area
        ? [area.x, area.y, area.width, area.height].map((length) => Math.round(length * scale))
        : [];
      strokeRect(
        cell,
        area ? grownBy({ x, y, width, height }, 2) : { ...ORIGIN, ...cell },
        MARKS[severity],
        2,
      );
    }
    return cell;
  });
  const numbers = indexes.map((index) => index + 1);
  return drawFilmstrip(cells[0], numbers, (position) => cells[position], {
    columns: MARKED.columns,
    gap: 4,
    scale: 1,
  }).picture;
}

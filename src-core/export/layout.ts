import { StudioError } from '../errors';
import { numbersFrom } from '../numbers';
import type { Point, Rect } from '../pixels/bitmap';
import type { Checkpoint } from '../progress';
import { checkLimit } from '../sprite/limits';
import { canvasOf } from '../sprite/raster';
import { arrange, longestSide, type Size } from './arrange';
import type { ExportOptions } from './catalogue';
import type { Reel } from './reel';
import { firstOfItsKind, type Still } from './stills';

export interface Cell {
  page: number;
  /** On the page, without the extrusion round it. */
  place: Rect;
  /** Of that rectangle in the untrimmed frame. */
  offset: Point;
}

/** It holds the frames `from` to `to`, both included. */
export interface Page extends Size {
  from: number;
  to: number;
}

export interface Layout {
  pages: Page[];
  /** One for each frame. */
  cells: Cell[];
  /** Only in a grid. */
  columns?: number;
}

export function layOutGrid({ frames, width, height }: Reel, options: ExportOptions): Layout {
  const { padding, extrude } = options;
  const columns = options.columns || Math.ceil(Math.sqrt(frames.length));
  const [across, down] = [width, height].map((side) => side + 2 * extrude + padding);
  const size = {
    width: columns * across - padding,
    height: Math.ceil(frames.length / columns) * down - padding,
  };
  checkLimit('imagePixels', size.width * size.height);
  const cells = frames.map((_, index) => ({
    page: 0,
    place: {
      x: extrude + (index % columns) * across,
      y: extrude + Math.floor(index / columns) * down,
      width,
      height,
    },
    offset: { x: 0, y: 0 },
  }));
  return { pages: [{ ...size, from: 0, to: frames.length - 1 }], cells, columns };
}

function tooLargeForAPage(frame: string, side: number): StudioError {
  return new StudioError(
    'too_large',
    `The frame ${frame} does not fit on a page of ${side} px a side.`,
    'Raise maxSize, or lower scale or extrude.',
  );
}

/** The last index from `first` on that passes, or the one before `first`. */
function lastThatFits(first: number, last: number, fits: (index: number) => boolean): number {
  if (fits(last)) return last;
  let [good, bad] = [first - 1, last];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** Pages are runs of frames that end with a clip where they can: most engines play a clip from one page best. */
export function layOutPacked(
  reel: Reel,
  stills: Still[],
  options: ExportOptions,
  checkpoint: Checkpoint,
): Layout {
  const { extrude, trim, merge } = options;
  const areas = stills.map((still): Rect => (trim ? still : canvasOf(reel)));
  const kinds = merge ? firstOfItsKind(stills, { inPlace: !trim }) : stills.map((_, index) => index);
  const tried = new Map<string, { size: Size; places: Map<number, Point> } | null>();
  const arranged = (from: number, to: number): { size: Size; places: Map<number, Point> } | null => {
    const key = `${from}-${to}`;
    if (tried.has(key)) return tried.get(key)!;
    checkpoint(from / stills.length);
    const distinct = [...new Set(kinds.slice(from, to + 1))];
    const sizes = distinct.map((kind) => ({
      width: areas[kind].width + 2 * extrude,
      height: areas[kind].height + 2 * extrude,
    }));
    const found = arrange(sizes, options);
    const places = new Map(found?.places.map((place, index) => [distinct[index], place]));
    tried.set(key, found && { size: { width: found.width, height: found.height }, places });
    return tried.get(key)!;
  };

  const layout: Layout = { pages: [], cells: [] };
  while (layout.cells.length < stills.length) {
    const from = layout.cells.length;
    const most = lastThatFits(from, stills.length - 1, (to) => arranged(from, to) !== null);
    if (most < from) throw tooLargeForAPage(reel.frames[from].name, longestSide(options));
    const endsClips = (to: number): boolean => reel.clips.every((clip) => to < clip.from || to >= clip.to);
    const to = numbersFrom(most, from).find((end) => endsClips(end) && arranged(from, end)) ?? most;
    const { size, places } = arranged(from, to)!;
    for (const index of numbersFrom(from, to)) {
      const { x, y, width, height } = areas[index];
      const corner = places.get(kinds[index])!;
      const place = { x: corner.x + extrude, y: corner.y + extrude, width, height };
      layout.cells.push({ page: layout.pages.length, place, offset: { x, y } });
    }
    layout.pages.push({ ...size, from, to });
  }
  return layout;
}

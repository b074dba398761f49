import type { PackedPicture } from '../cutting/packed';
import { boxAround, type Spans } from './spans';
import { GRID, SUBJECT_ALPHA, type Thumbnail, thumbnailOf } from './thumbnail';

export interface Survey {
  thumbnail: Thumbnail;
  /** The share of the frame that is subject. */
  coverage: number;
}

/** More rows than this add nothing that shows in a cell. Every pixel of a row that is read counts. */
const ROWS_A_CELL = 4;

/** The pixels that one row or column of cells stands for. */
interface Band {
  from: number;
  to: number;
  /** In a band of rows, the step from one that is read to the next. */
  stride: number;
}

/** A pixel that two cells share counts in both, so that a mirrored frame has a mirrored thumbnail. */
function bandsOf(length: number): Band[] {
  const bands: Band[] = [];
  for (let cell = 0; cell < GRID; cell++) {
    const from = Math.floor((cell * length) / GRID);
    const to = Math.ceil(((cell + 1) * length) / GRID);
    bands.push({ from, to, stride: Math.max(1, Math.floor((to - from) / ROWS_A_CELL)) });
  }
  return bands;
}

/** Writes one cell at `offset` and returns the share of it that is subject. */
function fillCell(
  cells: Uint8Array,
  offset: number,
  { width, pixels }: PackedPicture,
  across: Band,
  down: Band,
): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let opacity = 0;
  let solid = 0;
  for (let row = down.from * width; row < down.to * width; row += down.stride * width) {
    for (let at = row + across.from, end = row + across.to; at < end; at++) {
      const pixel = pixels[at];
      const alpha = pixel >>> 24;
      red += (pixel & 255) * alpha;
      green += ((pixel >>> 8) & 255) * alpha;
      blue += ((pixel >>> 16) & 255) * alpha;
      opacity += alpha;
      if (alpha >= SUBJECT_ALPHA) solid++;
    }
  }
  const rowsRead = Math.ceil((down.to - down.from) / down.stride);
  const count = rowsRead * (across.to - across.from);
  const scale = 1 / (count * 255);
  cells[offset] = red * scale + 0.5;
  cells[offset + 1] = green * scale + 0.5;
  cells[offset + 2] = blue * scale + 0.5;
  cells[offset + 3] = opacity / count + 0.5;
  return solid / count;
}

/** `visible` spans the pixels that are not wholly clear. */
export function survey(frame: PackedPicture, visible: Spans): Survey {
  const cells = new Uint8Array(GRID * GRID * 4);
  const [columns, rows] = [bandsOf(frame.width), bandsOf(frame.height)];
  let subject = 0;
  for (let row = 0; row < GRID; row++) {
    const box = boxAround(visible, rows[row].from, rows[row].to);
    if (!box) continue;
    for (let column = 0; column < GRID; column++) {
      const across = columns[column];
      if (across.to <= box.x || across.from >= box.x + box.width) continue;
      subject += fillCell(cells, (row * GRID + column) * 4, frame, across, rows[row]);
    }
  }
  // A subject so thin that it lies between the rows read still has some size.
  const coverage = Math.max(subject / GRID ** 2, 1 / (frame.width * frame.height));
  return { thumbnail: thumbnailOf(cells), coverage };
}

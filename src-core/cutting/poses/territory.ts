import type { Region } from '../regions';

/** Two neighbouring parts, by their numbers, and the gap between them in pixels. */
export interface Link {
  a: number;
  b: number;
  gap: number;
}

/** A coarse map of which part is nearest to each place. Its cost does not grow with the number of parts. */
export interface Territory {
  /** The side of a cell, in pixels. */
  side: number;
  columns: number;
  owners: Int32Array;
  /** For each cell, the nearest pixel of its owner and the squared distance to it. */
  nearestX: Int16Array;
  nearestY: Int16Array;
  distances: Int32Array;
  /** The least gap between two parts that meet, by `pairOf` them. */
  gaps: Map<number, number>;
}

const CELLS_A_SIDE = 150;
const NOBODY = -1;
const PAIR_BITS = 15;

function pairOf(a: number, b: number): number {
  return (Math.min(a, b) << PAIR_BITS) | Math.max(a, b);
}

/** Notes how far a pixel of a part is from the owner of a cell. */
function link(
  { owners, nearestX, nearestY, gaps }: Territory,
  cell: number,
  part: number,
  x: number,
  y: number,
): void {
  if (part === owners[cell] || part === NOBODY || owners[cell] === NOBODY) return;
  const pair = pairOf(part, owners[cell]);
  const gap = Math.sqrt((nearestX[cell] - x) ** 2 + (nearestY[cell] - y) ** 2);
  if (gap < (gaps.get(pair) ?? Infinity)) gaps.set(pair, gap);
}

/** Gives a cell to a part, if this pixel of it is the nearest so far. */
function offer(map: Territory, column: number, row: number, part: number, x: number, y: number): void {
  const { side } = map;
  const cell = row * map.columns + column;
  const dx = column * side + (side >> 1) - x;
  const dy = row * side + (side >> 1) - y;
  if (part === NOBODY || dx * dx + dy * dy >= map.distances[cell]) return;
  map.distances[cell] = dx * dx + dy * dy;
  map.owners[cell] = part;
  map.nearestX[cell] = x;
  map.nearestY[cell] = y;
}

function settle(map: Territory, { runs }: Region, part: number): void {
  const { side, columns } = map;
  for (let run = 0; run < runs.length; run += 3) {
    const y = runs[run];
    const row = Math.floor(y / side);
    const last = runs[run + 2] - 1;
    for (let column = Math.floor(runs[run + 1] / side); column * side <= last; column++) {
      const x = Math.max(runs[run + 1], Math.min(last, column * side + (side >> 1)));
      link(map, row * columns + column, part, x, y);
      offer(map, column, row, part, x, y);
    }
  }
}

function offerNeighbour(map: Territory, column: number, row: number, step: number): void {
  const other = row * map.columns + column + step;
  offer(map, column, row, map.owners[other], map.nearestX[other], map.nearestY[other]);
}

/** One sweep down or up the map, passing each cell's nearest pixel on to the cells after it. */
function spread(map: Territory, direction: number): void {
  const { columns } = map;
  const rows = map.owners.length / columns;
  for (let done = 0; done < rows; done++) {
    const row = direction > 0 ? done : rows - 1 - done;
    for (let column = 0; column < columns; column++) {
      if (done > 0) offerNeighbour(map, column, row, -direction * columns);
      if (column > 0) offerNeighbour(map, column, row, -1);
    }
    for (let column = columns - 2; column >= 0; column--) offerNeighbour(map, column, row, 1);
  }
}

function linkNeighbours(map: Territory): void {
  const { columns, owners, nearestX, nearestY } = map;
  for (let cell = 0; cell < owners.length; cell++) {
    const right = cell + 1;
    const below = cell + columns;
    if (right % columns !== 0) link(map, cell, owners[right], nearestX[right], nearestY[right]);
    if (below < owners.length) link(map, cell, owners[below], nearestX[below], nearestY[below]);
  }
}

export function territoryOf(
  parts: Region[],
  { width, height }: { width: number; height: number },
): Territory {
  const side = Math.ceil(Math.sqrt(width * height) / CELLS_A_SIDE);
  const columns = Math.ceil(width / side);
  const cells = columns * Math.ceil(height / side);
  const map: Territory = {
    side,
    columns,
    owners: new Int32Array(cells).fill(NOBODY),
    nearestX: new Int16Array(cells),
    nearestY: new Int16Array(cells),
    distances: new Int32Array(cells).fill(2 ** 30),
    gaps: new Map(),
  };
  parts.forEach((part, index) => settle(map, part, index));
  spread(map, 1);
  spread(map, -1);
  linkNeighbours(map);
  return map;
}

/** Nearest first. */
export function linksOf({ gaps }: Territory): Link[] {
  return [...gaps]
    .map(([pair, gap]) => ({ a: pair >> PAIR_BITS, b: pair % 2 ** PAIR_BITS, gap }))
    .sort((first, second) => first.gap - second.gap);
}

/** The number of the part nearest to a pixel, or -1 when there is none within reach. */
export function nearestPart(
  { side, columns, owners, distances }: Territory,
  x: number,
  y: number,
  reach: number,
): number {
  const cell = Math.floor(y / side) * columns + Math.floor(x / side);
  return distances[cell] <= (reach + side) ** 2 ? owners[cell] : NOBODY;
}

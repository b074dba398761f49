import type { Point, Rect } from '../pixels/bitmap';
import { between, holds } from './boxes';

/** Stretches of pixels in reading order, three numbers each: y, first x, and the x after the last. */
export type Runs = Int32Array;

export interface Region {
  runs: Runs;
  area: number;
  bounds: Rect;
  /** The centre of mass. */
  centre: Point;
}

export class RunList {
  private values = new Int32Array(3 * 256);
  private length = 0;

  add(y: number, start: number, end: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = y;
    this.values[this.length++] = start;
    this.values[this.length++] = end;
  }

  get runs(): Runs {
    return this.values.subarray(0, this.length);
  }
}

/** A plane that starts its buffer, read four bytes at a time. */
export function wordsOf(plane: Uint8Array): Int32Array {
  return new Int32Array(plane.buffer, 0, plane.length >> 2);
}

/** Skips the bytes from `at` that repeat a word, stopping short of `end`. */
function pastRepeats(words: Int32Array, at: number, end: number, word: number): number {
  const last = (end - 1) >> 2;
  let index = at >> 2;
  while (index < last && words[index] === word) index++;
  return index << 2;
}

/** The runs of values from `least` up. `least` is at least 1, and `plane` starts its buffer. */
export function findRuns(plane: Uint8Array, width: number, least = 1): Runs {
  const list = new RunList();
  const words = wordsOf(plane);
  for (let y = 0, row = 0; row < plane.length; y++, row += width) {
    const end = row + width;
    for (let at = row; at < end; at++) {
      // Most of a sheet is empty and most of a figure even, so both are crossed four pixels at a time.
      if ((at & 3) === 0) at = pastRepeats(words, at, end, 0);
      if (plane[at] < least) continue;
      const start = at;
      for (; at < end && plane[at] >= least; at++) {
        if ((at & 3) === 0 && at + 4 < end && words[at >> 2] === Math.imul(plane[at], 0x01010101)) {
          at = pastRepeats(words, at, end, words[at >> 2]);
          if (plane[at] < least) break;
        }
      }
      list.add(y, start - row, at - row);
    }
  }
  return list.runs;
}

export function invertRuns(runs: Runs, width: number, height: number): Runs {
  const list = new RunList();
  for (let y = 0, run = 0; y < height; y++) {
    let x = 0;
    for (; run < runs.length && runs[run] === y; run += 3) {
      if (runs[run + 1] > x) list.add(y, x, runs[run + 1]);
      x = runs[run + 2];
    }
    if (x < width) list.add(y, x, width);
  }
  return list.runs;
}

/** There must be at least one run. */
export function regionOf(runs: Runs): Region {
  let area = 0;
  let sumX = 0;
  let sumY = 0;
  let left = runs[1];
  let right = runs[2];
  for (let run = 0; run < runs.length; run += 3) {
    const length = runs[run + 2] - runs[run + 1];
    area += length;
    sumX += (length * (runs[run + 1] + runs[run + 2])) / 2;
    sumY += length * (runs[run] + 0.5);
    left = Math.min(left, runs[run + 1]);
    right = Math.max(right, runs[run + 2]);
  }
  const bounds = between(left, runs[0], right, runs[runs.length - 3] + 1);
  return { runs, area, bounds, centre: { x: sumX / area, y: sumY / area } };
}

/** Union-find over the numbers below `size`. A set is named by its lowest member. */
export class Sets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size);
    for (let member = 0; member < size; member++) this.parents[member] = member;
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** The items of each set, for items numbered by their place. */
  group<Item>(items: Item[]): Item[][] {
    const groups = new Map<number, Item[]>();
    items.forEach((item, index) => {
      const group = groups.get(this.find(index));
      if (group) group.push(item);
      else groups.set(this.find(index), [item]);
    });
    return [...groups.values()];
  }
}

function joinTouching(runs: Runs, slack: number): Sets {
  const sets = new Sets(runs.length / 3);
  for (let run = 0, above = 0; run < runs.length; run += 3) {
    const y = runs[run] - 1;
    while (runs[above] < y || (runs[above] === y && runs[above + 2] + slack <= runs[run + 1])) above += 3;
    for (let other = above; runs[other] === y && runs[other + 1] < runs[run + 2] + slack; other += 3) {
      sets.join(run / 3, other / 3);
    }
  }
  return sets;
}

/** Yields connected regions one at a time, so that a million specks need not be held at once. */
export function* connect(runs: Runs, touching: 'sides' | 'corners' = 'corners'): Generator<Region> {
  const count = runs.length / 3;
  const sets = joinTouching(runs, touching === 'corners' ? 1 : 0);
  const ends = new Int32Array(count + 1);
  for (let run = 0; run < count; run++) ends[sets.find(run) + 1] += 3;
  for (let set = 0; set < count; set++) ends[set + 1] += ends[set];
  const sorted = new Int32Array(runs.length);
  for (let run = 0; run < count; run++) {
    const set = sets.find(run);
    for (let field = 0; field < 3; field++) sorted[ends[set]++] = runs[run * 3 + field];
  }
  for (let set = 0, start = 0; set < count; start = ends[set++]) {
    if (ends[set] > start) yield regionOf(sorted.subarray(start, ends[set]));
  }
}

export function fillRuns(plane: Uint8Array, width: number, runs: Runs, value: number): void {
  for (let run = 0; run < runs.length; run += 3) {
    const row = runs[run] * width;
    plane.fill(value, row + runs[run + 1], row + runs[run + 2]);
  }
}

/** The offsets of about `count` pixels, spread evenly over the region. */
export function samplesOf({ runs, area }: Region, width: number, count: number): number[] {
  const stride = Math.max(1, area / count);
  const offsets: number[] = [];
  let ahead = (stride - 1) / 2;
  for (let run = 0; run < runs.length; run += 3) {
    const length = runs[run + 2] - runs[run + 1];
    for (; ahead < length; ahead += stride)
      offsets.push(runs[run] * width + runs[run + 1] + Math.floor(ahead));
    ahead -= length;
  }
  return offsets;
}

export function covers({ runs, bounds }: Region, { x, y }: Point): boolean {
  if (!holds(bounds, x, y)) return false;
  for (let run = 0; run < runs.length; run += 3) {
    if (runs[run] === y && runs[run + 1] <= x && x < runs[run + 2]) return true;
  }
  return false;
}

/** The runs that pass the test, and those that do not. `nextX` may skip pixels that would get the same answer. */
export function divideRuns(
  runs: Runs,
  test: (x: number, y: number) => boolean,
  nextX = (x: number, _y: number): number => x + 1,
): [Runs, Runs] {
  const passed = new RunList();
  const failed = new RunList();
  for (let run = 0; run < runs.length; run += 3) {
    const y = runs[run];
    const end = runs[run + 2];
    for (let x = runs[run + 1]; x < end;) {
      const start = x;
      const passes = test(x, y);
      do x = Math.min(end, nextX(x, y));
      while (x < end && test(x, y) === passes);
      (passes ? passed : failed).add(y, start, x);
    }
  }
  return [passed.runs, failed.runs];
}

/** The runs must not overlap. Those that meet end to end become one. */
export function mergeRuns(lists: Runs[]): Runs {
  const triples: Runs[] = [];
  for (const runs of lists) {
    for (let run = 0; run < runs.length; run += 3) triples.push(runs.subarray(run, run + 3));
  }
  triples.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const list = new RunList();
  for (let index = 0; index < triples.length; index++) {
    const [y, start] = triples[index];
    while (triples[index + 1]?.[0] === y && triples[index + 1][1] === triples[index][2]) index++;
    list.add(y, start, triples[index][2]);
  }
  return list.runs;
}

/** The offset to a pixel's left, right, upper or lower neighbour, for sides 0 to 3. */
export function sideStep(side: number, width: number): number {
  return (side & 1 ? 1 : -1) * (side & 2 ? width : 1);
}

/**
 * Spreads from the seeds to side neighbours for as long as `enter` agrees, and returns the seeds and all
 * that it entered. `enter` must mark what it accepts, so that it accepts no pixel twice.
 */
export function flood(
  { width, height }: { width: number; height: number },
  seeds: number[],
  enter: (at: number, from: number) => boolean,
): number[] {
  const found = seeds.slice();
  const lastRow = width * (height - 1);
  for (let next = 0; next < found.length; next++) {
    const at = found[next];
    const x = at % width;
    if (x > 0 && enter(at - 1, at)) found.push(at - 1);
    if (x < width - 1 && enter(at + 1, at)) found.push(at + 1);
    if (at >= width && enter(at - width, at)) found.push(at - width);
    if (at < lastRow && enter(at + width, at)) found.push(at + width);
  }
  return found;
}

export function boundsOfOffsets(offsets: number[], width: number): Rect {
  let left = width;
  let right = 0;
  let first = Infinity;
  let last = 0;
  for (const at of offsets) {
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    first = Math.min(first, at);
    last = Math.max(last, at);
  }
  return between(left, Math.floor(first / width), right + 1, Math.floor(last / width) + 1);
}

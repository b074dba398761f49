import { sum } from '../../numbers';
import { grownBy, type Rect } from '../../pixels/bitmap';
import { areaOf, between, bottomOf, clipped, rightOf, wholeOf } from '../boxes';
import { distance, type PackedPicture } from '../packed';
import { findRuns } from '../regions';
import { commonestIn, type Fit, fitScreen } from './fit-screen';
import { expectedColour, isVivid, type Screen } from './screen';
import { hueOf, tintOf } from './tint';

const CELLS_A_SIDE = 144;
const LEAST_PANEL_SHARE = 0.012;
/** A row or column belongs to a rectangle when it is this full, next to the fullest. */
const FULL_LINE = 0.75;
/** One this empty is a gutter. */
const GUTTER = 0.22;
const LEAST_CORE = 0.7;
const LEAST_FILL = 0.7;
const DIAGONAL_STRIDE = 2;
const LEAST_PLAIN = { rim: 0.6, withRim: 0.3, alone: 0.65 };
/** Free-standing rectangles are backdrops, not sprites, only when they take up much of the picture. */
const LEAST_CARDS_SHARE = 0.4;
const EDGE_PROBES = 15;
/** How far the blur between two backdrops reaches to each side. */
const SEAM = 3;

function isForeign({ width, pixels }: PackedPicture, screen: Screen, x: number, y: number): boolean {
  const colour = pixels[y * width + x];
  return distance(colour, expectedColour(screen, x, y, colour)) > screen.tolerance;
}

/** The picture at low resolution: 1 where the outer background is absent. */
interface Coarse {
  cells: Uint8Array;
  columns: number;
  step: number;
}

function coarseOf(picture: PackedPicture, outer: Screen): Coarse {
  const step = Math.ceil(Math.max(picture.width, picture.height) / CELLS_A_SIDE);
  const columns = Math.floor(picture.width / step);
  const cells = new Uint8Array(columns * Math.floor(picture.height / step));
  for (let cell = 0; cell < cells.length; cell++) {
    const x = (cell % columns) * step;
    const y = Math.floor(cell / columns) * step;
    // A diagonal meets every gutter that runs through the cell, however narrow.
    let along = 0;
    while (along < step && isForeign(picture, outer, x + along, y + along)) along += DIAGONAL_STRIDE;
    cells[cell] = Number(along >= step);
  }
  return { cells, columns, step };
}

/** The stretches in which the counts are at least this share of the highest. */
function stretchesOf(counts: Int32Array, share: number): [start: number, end: number][] {
  const least = Math.max(1, share * Math.max(...counts));
  const runs = findRuns(
    Uint8Array.from(counts, (count) => Number(count >= least)),
    counts.length,
  );
  return Array.from({ length: runs.length / 3 }, (_, run) => [runs[3 * run + 1], runs[3 * run + 2]]);
}

/** How many cells are set in each row and each column of a box. */
function countsIn(coarse: Coarse, box: Rect): { rows: Int32Array; columns: Int32Array } {
  const rows = new Int32Array(box.height);
  const columns = new Int32Array(box.width);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const cell = coarse.cells[(box.y + y) * coarse.columns + box.x + x];
      rows[y] += cell;
      columns[x] += cell;
    }
  }
  return { rows, columns };
}

/** Divides a box along its gutters, and keeps the pieces that are filled rectangles. */
function rectanglesIn(coarse: Coarse, box: Rect): Rect[] {
  if (areaOf(box) < Math.max(4, LEAST_PANEL_SHARE * coarse.cells.length)) return [];
  const { rows, columns } = countsIn(coarse, box);
  const [right, bottom] = [rightOf(box), bottomOf(box)];
  const strips = stretchesOf(rows, GUTTER).map(([top, end]) =>
    between(box.x, box.y + top, right, box.y + end),
  );
  const bars = stretchesOf(columns, GUTTER).map(([left, end]) =>
    between(box.x + left, box.y, box.x + end, bottom),
  );
  for (const pieces of [strips, bars]) {
    if (pieces.length !== 1 || areaOf(pieces[0]) < areaOf(box))
      return pieces.flatMap((piece) => rectanglesIn(coarse, piece));
  }

  // Leaves out what sticks over the edge, such as a row of heads.
  const [fullRows, fullColumns] = [rows, columns].map((counts) => stretchesOf(counts, FULL_LINE).flat());
  const core = between(
    box.x + fullColumns[0],
    box.y + fullRows[0],
    box.x + Math.max(...fullColumns),
    box.y + Math.max(...fullRows),
  );
  const isRectangle = areaOf(core) >= LEAST_CORE * areaOf(box) && sum([...rows]) >= LEAST_FILL * areaOf(core);
  return isRectangle ? [core] : [];
}

/** Moves each side of a box that lies inside a panel out to the panel's edge. */
function toEdges(picture: PackedPicture, outer: Screen, box: Rect, reach: number): Rect {
  const edge = (
    start: number,
    step: number,
    limit: number,
    test: (line: number, share: number) => boolean,
  ): number => {
    let line = start;
    for (; line !== limit && Math.abs(line - start) < reach; line += step) {
      let votes = 0;
      for (let probe = 0; probe < EDGE_PROBES; probe++)
        votes += Number(test(line + step, probe / EDGE_PROBES));
      if (votes * 2 < EDGE_PROBES) break;
    }
    return line;
  };
  const row = (y: number, share: number): boolean =>
    isForeign(picture, outer, box.x + Math.floor(share * box.width), y);
  const column = (x: number, share: number): boolean =>
    isForeign(picture, outer, x, box.y + Math.floor(share * box.height));
  return between(
    edge(box.x, -1, 0, column),
    edge(box.y, -1, 0, row),
    edge(rightOf(box) - 1, 1, picture.width - 1, column) + 1,
    edge(bottomOf(box) - 1, 1, picture.height - 1, row) + 1,
  );
}

function foreignRectangles(picture: PackedPicture, outer: Screen): Rect[] {
  const coarse = coarseOf(picture, outer);
  const { cells, columns, step } = coarse;
  return rectanglesIn(coarse, between(0, 0, columns, cells.length / columns)).map((box) => {
    const inside = between(box.x * step, box.y * step, rightOf(box) * step, bottomOf(box) * step);
    return toEdges(picture, outer, inside, 3 * step);
  });
}

/** Null unless the rectangle is mostly backdrop: along its rim, or failing that all over. */
function plainFit(picture: PackedPicture, area: Rect): Fit | null {
  const fromRim = fitScreen(picture, area);
  if (sum(fromRim.sides) / 4 >= LEAST_PLAIN.rim && fromRim.coverage >= LEAST_PLAIN.withRim) return fromRim;
  const fromWithin = fitScreen(picture, area, commonestIn(picture, area));
  return fromWithin.coverage >= LEAST_PLAIN.alone ? fromWithin : null;
}

/** The strips along a panel's edges, where the two backdrops blur into each other. */
function seamsAround(panel: Screen, outer: Screen): Screen[] {
  const { area } = panel;
  const around = grownBy(area, SEAM);
  const strips = [
    area.y > 0 && { ...around, height: 2 * SEAM },
    area.x > 0 && { ...around, width: 2 * SEAM },
    bottomOf(area) < outer.area.height && { ...around, y: bottomOf(area) - SEAM, height: 2 * SEAM },
    rightOf(area) < outer.area.width && { ...around, x: rightOf(area) - SEAM, width: 2 * SEAM },
  ];
  const blend = [outer.key, panel.key] as const;
  const tolerance = 2 * Math.max(panel.tolerance, outer.tolerance);
  return strips
    .filter((strip) => strip !== false)
    .map((strip) => ({ ...panel, area: clipped(strip, outer.area), blend, tolerance }));
}

/** Letterbox bands, and cards that figures stand on: rectangles with a background of their own. */
export function findPanels(picture: PackedPicture, outer: Screen): { panels: Fit[]; seams: Screen[] } {
  const rectangles = foreignRectangles(picture, outer);
  const isBand = ({ width, height }: Rect): boolean => width === picture.width || height === picture.height;
  const leastCardsArea = LEAST_CARDS_SHARE * areaOf(wholeOf(picture));
  const plainAmong = (areas: Rect[]): Fit[] => areas.flatMap((area) => plainFit(picture, area) ?? []);
  const loose = rectangles.filter((area) => !isBand(area));
  // On a keying screen, a rectangle of another hue is the sprite.
  const cards = plainAmong(sum(loose.map(areaOf)) >= leastCardsArea ? loose : []).filter(
    ({ screen }) => !isVivid(outer.key) || tintOf(screen.key, hueOf(outer.key)) > 0.5,
  );
  const areBackdrops =
    sum(cards.map(({ screen }) => areaOf(screen.area))) >= leastCardsArea &&
    cards.some(({ coverage }) => coverage < 0.97);
  const panels = [...plainAmong(rectangles.filter(isBand)), ...(areBackdrops ? cards : [])];
  return { panels, seams: panels.flatMap(({ screen }) => seamsAround(screen, outer)) };
}

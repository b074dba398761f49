import { leastBy, numbersFrom, quantile, sum } from '../numbers';
import { summedGap } from '../sprite/colours';
import type { Fault, Grid } from './grid';

/** A subject with more unmatched pixels than this is simply not symmetric. */
const DRIFT = { share: 0.03, least: 3 };
const SMALLEST_SUBJECT = 16;
const SEAM = { usualQuantile: 0.9, timesUsual: 1.5, leastGap: 24, smallestTile: 8 };

/** Only for a subject that is all but symmetric about its own middle. Light from one side is no drift. */
export function findAsymmetry(grid: Grid): Fault[] {
  const { colours, visible } = grid;
  if (visible.length < SMALLEST_SUBJECT) return [];
  const allowed = Math.max(DRIFT.least, DRIFT.share * visible.length);
  const opposite = (at: number, twiceAxis: number): number => {
    const x = twiceAxis - grid.xOf(at);
    return x >= 0 && x < grid.width ? colours[at + x - grid.xOf(at)] : 0;
  };
  /** It gives up once there are too many. */
  const unmatchedAbout = (twiceAxis: number): number[] => {
    const found: number[] = [];
    for (const at of visible) if (opposite(at, twiceAxis) === 0 && found.push(at) > allowed) break;
    return found;
  };
  const twiceMean = Math.round((2 * visible.reduce((total, at) => total + grid.xOf(at), 0)) / visible.length);
  const trials = numbersFrom(twiceMean - 1, twiceMean + 1).map((axis) => ({
    axis,
    unmatched: unmatchedAbout(axis),
  }));
  const { axis, unmatched } = leastBy(trials, (trial) => trial.unmatched.length);
  if (unmatched.length > allowed) return [];
  const recoloured =
    unmatched.length > 0
      ? []
      : visible.filter((at) => 2 * grid.xOf(at) < axis && opposite(at, axis) !== colours[at]);
  if (recoloured.length > allowed) return [];
  return grid.groupsOf([...unmatched, ...recoloured]).map((group) => ({
    area: grid.boxAround(group),
    // A lifted foot or a swung arm is more than a slip of the pen.
    isDoubtful: unmatched.length + recoloured.length > DRIFT.least,
    detail: `It is symmetric about x = ${(axis + 1) / 2}, but this differs from the other side, at x = ${axis - grid.xOf(group[0])}.`,
  }));
}

/** Only for a picture that fills its canvas: where it would meet itself, it changes more than anywhere inside. */
export function findSeams(grid: Grid): Fault[] {
  const { width, height, colours } = grid;
  if (grid.visible.length < width * height || Math.min(width, height) < SEAM.smallestTile) return [];
  const ways = [
    {
      edges: 'left and right',
      lines: width,
      along: height,
      at: (line: number, step: number) => grid.offsetOf(line, step),
      area: { x: width - 1, y: 0, width: 1, height },
    },
    {
      edges: 'top and bottom',
      lines: height,
      along: width,
      at: (line: number, step: number) => grid.offsetOf(step, line),
      area: { x: 0, y: height - 1, width, height: 1 },
    },
  ];
  return ways.flatMap(({ edges, lines, along, at, area }) => {
    const steps = numbersFrom(0, along - 1);
    const gaps = numbersFrom(0, lines - 1).map(
      (line) =>
        sum(steps.map((step) => summedGap(colours[at(line, step)], colours[at((line + 1) % lines, step)]))) /
        along,
    );
    const isOpen =
      gaps.pop()! > Math.max(SEAM.leastGap, SEAM.timesUsual * quantile(gaps, SEAM.usualQuantile));
    return isOpen ? { area, detail: `As a tile, it would show a seam between its ${edges} edges.` } : [];
  });
}

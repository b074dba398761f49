import { sum } from '../numbers';
import { type Fault, type Grid, lumaOf } from './grid';

const SHORTEST_BAND = 4;
const PILLOW = { leastDepth: 3, leastRise: 24, leastCorrelation: 0.75 };

/** The middle of three stripes, each one pixel thick, that step evenly from dark to light. */
function isBanded({ colours }: Grid, at: number, step: number): boolean {
  const [before, own, after] = [colours[at - step], colours[at], colours[at + step]];
  if (before === own || after === own || before === 0 || after === 0) return false;
  if (colours[at - 2 * step] === before || colours[at + 2 * step] === after) return false;
  return (lumaOf(own) - lumaOf(before)) * (lumaOf(after) - lumaOf(own)) > 0;
}

/** Thin stripes of a ramp that hug each other for some way. A flat patch, or one shade beside an outline, is no banding. */
export function findBanding(grid: Grid): Fault[] {
  const { colours } = grid;
  const bands = [grid.stride, 1].flatMap((step) => {
    const byStripes = new Map<string, number[]>();
    for (const at of grid.visible.filter((each) => isBanded(grid, each, step))) {
      const stripes = `${colours[at - step]} ${colours[at]} ${colours[at + step]}`;
      if (!byStripes.get(stripes)?.push(at)) byStripes.set(stripes, [at]);
    }
    const long = [...byStripes.values()]
      .flatMap((middles) => grid.groupsOf(middles))
      .filter((band) => band.length >= SHORTEST_BAND);
    return long.flat().flatMap((at) => [at - step, at, at + step]);
  });
  return grid
    .groupsOf([...new Set(bands)])
    .map((band) => ({ area: grid.boxAround(band), detail: 'Thin stripes of a ramp run side by side.' }));
}

/** How many steps each visible pixel lies from the nearest clear one. */
function depthsOf({ colours, visible, stride }: Grid): Uint16Array {
  const depths = new Uint16Array(colours.length);
  for (const at of visible) depths[at] = 1 + Math.min(depths[at - 1], depths[at - stride]);
  for (const at of visible.toReversed())
    depths[at] = Math.min(depths[at], 1 + depths[at + 1], 1 + depths[at + stride]);
  return depths;
}

function lessTheirMean(values: number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

/** The slope and the correlation of the one on the other. */
function trendOf(causes: number[], effects: number[]): { slope: number; correlation: number } {
  const [x, y] = [lessTheirMean(causes), lessTheirMean(effects)];
  const dot = (one: number[], other: number[]): number =>
    one.reduce((total, value, at) => total + value * other[at], 0);
  return { slope: dot(x, y) / dot(x, x), correlation: dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y)) };
}

/** A body that gets lighter towards its middle from every side. The rim is left out, since it may be an outline. */
export function findPillows(grid: Grid): Fault[] {
  const depths = depthsOf(grid);
  return grid.groupsOf(grid.visible.filter((at) => depths[at] > 1)).flatMap((body) => {
    const lumas = body.map((at) => lumaOf(grid.colours[at]));
    const deepest = body.reduce((most, at) => Math.max(most, depths[at]), 0);
    const { slope, correlation } = trendOf(
      body.map((at) => depths[at]),
      lumas,
    );
    const isPillowed =
      deepest >= PILLOW.leastDepth &&
      correlation >= PILLOW.leastCorrelation &&
      slope * (deepest - 2) >= PILLOW.leastRise;
    return isPillowed
      ? {
          area: grid.boxAround(body),
          detail: 'It gets lighter towards the middle from every side, as if lit from the front.',
        }
      : [];
  });
}

import { connect, findRuns, type Region } from '../cutting/regions';
import { type Fault, type Grid, lumaOf } from './grid';

const SHORTEST_BAND = 4;
const PILLOW = { leastDepth: 3, leastRise: 24, leastCorrelation: 0.75 };

/** The middle of three stripes, each one pixel thick, that step evenly from dark to light. */
function isBanded({ colours }: Grid, at: number, step: number): boolean {
  const own = colours[at];
  const before = colours[at - step];
  const after = colours[at + step];
  if (before === own || after === own || before === 0 || after === 0) return false;
  if (colours[at - 2 * step] === before || colours[at + 2 * step] === after) return false;
  return (lumaOf(own) - lumaOf(before)) * (lumaOf(after) - lumaOf(own)) > 0;
}

function bandedAlong(grid: Grid, step: number): number[] {
  const banded: number[] = [];
  for (const at of grid.visible) if (isBanded(grid, at, step)) banded.push(at);
  return banded;
}

/** Thin stripes of a ramp that hug each other for some way. A flat patch, or one shade beside an outline, is no banding. */
export function findBanding(grid: Grid): Fault[] {
  const { colours } = grid;
  const bands = [grid.stride, 1].flatMap((step) => {
    const byStripes = new Map<string, number[]>();
    for (const at of bandedAlong(grid, step)) {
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
  for (let index = visible.length - 1; index >= 0; index--) {
    const at = visible[index];
    depths[at] = Math.min(depths[at], 1 + depths[at + 1], 1 + depths[at + stride]);
  }
  return depths;
}

/** Whether the body's lightness rises with its depth, steadily and by enough to see. */
function isPillowed({ runs, area }: Region, depths: Uint16Array, { colours, stride }: Grid): boolean {
  const sums = { depth: 0, luma: 0, depthSquared: 0, lumaSquared: 0, product: 0 };
  let deepest = 0;
  for (let run = 0; run < runs.length; run += 3) {
    const row = runs[run] * stride;
    for (let at = row + runs[run + 1]; at < row + runs[run + 2]; at++) {
      const depth = depths[at];
      const luma = lumaOf(colours[at]);
      deepest = Math.max(deepest, depth);
      sums.depth += depth;
      sums.luma += luma;
      sums.depthSquared += depth * depth;
      sums.lumaSquared += luma * luma;
      sums.product += depth * luma;
    }
  }
  const ofDepth = sums.depthSquared - sums.depth ** 2 / area;
  const ofLuma = sums.lumaSquared - sums.luma ** 2 / area;
  const shared = sums.product - (sums.depth * sums.luma) / area;
  const [correlation, rise] = [shared / Math.sqrt(ofDepth * ofLuma), (shared / ofDepth) * (deepest - 2)];
  return deepest >= PILLOW.leastDepth && correlation >= PILLOW.leastCorrelation && rise >= PILLOW.leastRise;
}

/** A body that gets lighter towards its middle from every side. The rim is left out, since it may be an outline. */
export function findPillows(grid: Grid): Fault[] {
  const depths = depthsOf(grid);
  const inner = new Uint8Array(depths.length);
  for (const at of grid.visible) if (depths[at] > 1) inner[at] = 1;
  const detail = 'It gets lighter towards the middle from every side, as if lit from the front.';
  return [...connect(findRuns(inner, grid.stride))]
    .filter((body) => isPillowed(body, depths, grid))
    .map(({ bounds }) => ({ area: grid.onCanvas(bounds), detail }));
}

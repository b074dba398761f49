// Damage that moving a limb can do to a drawing.
import type { Raster } from '../sprite/model';
import { valueAt } from '../sprite/raster';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function openSidesAt(picture: Raster, at: number, clear: number): number {
  const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
  let open = 0;
  for (const [dx, dy] of SIDES) open += Number(valueAt(picture, x + dx, y + dy, clear) === clear);
  return open;
}

/** Those that the pictures show at their edges. */
export function edgeValuesOf(pictures: Raster[], clear: number): Set<number> {
  const found = new Set<number>();
  for (const picture of pictures)
    picture.values.forEach(
      (value, at) =>
        value !== clear && !found.has(value) && openSidesAt(picture, at, clear) > 0 && found.add(value),
    );
  return found;
}

/** Offsets of the pinholes, loose pixels and bared fill that `drawn` has and `whole` has not. */
export function tearsIn(drawn: Raster, whole: Raster, edgeValues: Set<number>, clear: number): number[] {
  const isTorn = (picture: Raster, at: number): boolean => {
    const [value, open] = [picture.values[at], openSidesAt(picture, at, clear)];
    if (value === clear) return open <= 1;
    return open >= 3 || (open > 0 && !edgeValues.has(value));
  };
  const suspects = new Set<number>();
  drawn.values.forEach((value, at) => {
    if (value !== whole.values[at])
      for (const step of [0, 1, -1, drawn.width, -drawn.width]) suspects.add(at + step);
  });
  return [...suspects].filter((at) => at in drawn.values && isTorn(drawn, at) && !isTorn(whole, at));
}

import type { Rect } from '../pixels/bitmap';
import type { Drawing } from './drawing';

/** A pixel's place, from 0 to below size², in the order in which a Bayer pattern fills. `size` is a power of two. */
export function bayerRank(x: number, y: number, size: number): number {
  let rank = 0;
  for (let bit = 1; bit < size; bit *= 2) rank = 4 * rank + ((x ^ y) & bit ? 2 : 0) + (y & bit ? 1 : 0);
  return rank;
}

/** `amount` is the share of the second value. The pattern is anchored to the canvas. */
export function orderedDither(
  area: Rect | null,
  values: [number, number],
  amount: number,
  size: number,
): Drawing {
  return (pen) => {
    if (!area) return;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++)
        pen.span(x, y, 1, values[Number(bayerRank(x, y, size) < amount * size * size)]);
    }
  };
}

// Small animations for tests, drawn through the tools.
import type { SpriteAgent } from './sprite-agent';

/** A block of `R` on an empty canvas, as rows. */
export function block(canvas: [number, number], x: number, y: number, width = 4, height = width): string[] {
  const isInside = (column: number, row: number): boolean =>
    column >= x && column < x + width && row >= y && row < y + height;
  return Array.from({ length: canvas[1] }, (_, row) =>
    Array.from({ length: canvas[0] }, (_, column) => (isInside(column, row) ? 'R' : '.')).join(''),
  );
}

/** A new sprite with a frame for each picture. */
export async function animate(
  { start, call, paint }: SpriteAgent,
  frames: string[][],
  colorMode?: string,
): Promise<void> {
  await start(frames[0], colorMode);
  for (const rows of frames.slice(1)) {
    await call('create_frame');
    await paint(rows);
  }
}

/** Four frames of a block that sways, in which nothing is to be found. */
export const SWAY = [5, 6, 7, 6].map((x) => block([16, 16], x, 6));

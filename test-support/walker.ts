// A small sprite with all that an export must carry, and what each of its clips must look like.
import { writeAseprite } from '../src-core/formats/aseprite/write';
import type { Bitmap } from '../src-core/pixels/bitmap';
import { renderFrame } from '../src-core/rendering/render';
import type { Direction, Sprite } from '../src-core/sprite/model';
import { nodeZlib } from '../src-main/engine/images/zlib';
import { cliJson } from './cli';
import type { Sandbox } from './sandbox';
import { addCel, addImage, addLayer, blankSprite, rasterOf, rgba } from './sprites/build';

/** A name that breaks every format that fails to escape it. */
export const ODD_NAME = 'say "hi" <b>&\\ 精灵';

export const WALKER = {
  width: 24,
  height: 20,
  durations: [100, 100, 250, 50, 75, 75],
  /** The fifth frame stands on another pivot. */
  pivots: [0, 1, 2, 3, 4, 5].map((index) => (index === 4 ? { x: 9, y: 16 } : { x: 12, y: 18 })),
  clips: [
    { name: 'walk', order: [0, 1, 2, 1], loops: true },
    { name: ODD_NAME, order: [5, 4, 3], loops: false },
  ],
  event: { frame: 2, name: 'step', payload: ODD_NAME },
};

/** Frames of different sizes and places. The last has the first's pixels elsewhere, and the third a soft pixel. */
export function walkerSprite(): Sprite {
  const sprite = blankSprite(WALKER.width, WALKER.height, WALKER.durations.length);
  const layer = addLayer(sprite);
  const idOf = (index: number): number => sprite.frames[index].id;
  sprite.frames.forEach((frame, frameIndex) => {
    frame.duration = WALKER.durations[frameIndex];
    const look = frameIndex % 5;
    const rows = Array.from({ length: 8 + look }, (_, y) =>
      Array.from({ length: 11 - look }, (_, x) =>
        (x + y) % 5 === 4 ? 0 : rgba(250 - 50 * look, 20 * x, 20 * y),
      ),
    );
    if (look === 2) rows[0][0] = rgba(255, 0, 0, 200);
    const { frame: eventful, name, payload } = WALKER.event;
    const userData = frameIndex === eventful ? { text: `event:${name}, ${payload}` } : {};
    const image = addImage(sprite, { ...rasterOf(rows), x: 2 * frameIndex, y: 1 + frameIndex, userData });
    addCel(sprite, layer, image, { frameIndex });
  });
  const tag = (name: string, from: number, direction: Direction, repeats: number): void =>
    void sprite.tags.push({
      id: sprite.nextId++,
      name,
      from: idOf(from),
      to: idOf(from + 2),
      direction,
      repeats,
      userData: {},
    });
  tag('walk', 0, 'pingpong', 0);
  tag(ODD_NAME, 3, 'reverse', 1);
  const bounds = { x: 2, y: 1, width: 20, height: 19 };
  const keys = [0, 4, 5].map((index) => {
    const { x, y } = WALKER.pivots[index];
    return { frame: idOf(index), bounds, center: null, pivot: { x: x - bounds.x, y: y - bounds.y } };
  });
  sprite.slices.push({ id: sprite.nextId++, name: 'Pivot', keys, userData: {} });
  return sprite;
}

export function walkerFrames(): Bitmap[] {
  const sprite = walkerSprite();
  return sprite.frames.map((_, index) => renderFrame(sprite, index));
}

export function writeWalker(sandbox: Sandbox, file = 'walker.aseprite'): string {
  return sandbox.write(file, writeAseprite(walkerSprite(), nodeZlib));
}

/** Through the command line, which must succeed. */
export async function exportWalker(
  sandbox: Sandbox,
  target: string,
  folder: string,
  ...flags: string[]
): Promise<Record<string, unknown>> {
  const result = await cliJson(
    sandbox,
    'export',
    writeWalker(sandbox),
    '--target',
    target,
    '--out',
    folder,
    ...flags,
  );
  if (result.code) throw new Error(JSON.stringify(result));
  return result;
}

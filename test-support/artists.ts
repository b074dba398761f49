// Pixel art by people, from the corpus.
import fs from 'node:fs';
import { readAseprite } from '../src-core/formats/aseprite/read';
import { differenceOf } from '../src-core/motion/measures';
import { tween } from '../src-core/motion/tween';
import { numbersFrom } from '../src-core/numbers';
import { renderFrame } from '../src-core/rendering/render';
import type { Raster } from '../src-core/sprite/model';
import { spansOfTags } from '../src-core/sprite/playback';
import { rasterOf } from '../src-core/sprite/raster';
import { nodeZlib } from '../src-main/engine/images/zlib';
import { corpusPath } from './corpus';

export const ARTISTS = ['tiny-link', 'nuclear-blaze', 'cute-framework'];

/** Each tag's frames, or all of a sprite without tags. */
export function cyclesBy(folders = ARTISTS): Raster[][] {
  const files = folders.flatMap((folder) =>
    fs.readdirSync(corpusPath('aseprite', folder)).map((name) => corpusPath('aseprite', folder, name)),
  );
  return files
    .filter((file) => /\.ase(prite)?$/.test(file))
    .flatMap((file) => {
      const sprite = readAseprite(fs.readFileSync(file), nodeZlib);
      const spans =
        sprite.tags.length > 0 ? spansOfTags(sprite) : [{ from: 0, to: sprite.frames.length - 1 }];
      return spans.map(({ from, to }) =>
        numbersFrom(from, to).map((index) => rasterOf(renderFrame(sprite, index))),
      );
    });
}

export interface HeldOut {
  keys: [Raster, Raster];
  drawn: Raster;
  tweened: Raster;
  /** Pixels that differ from what the artist drew. */
  wrong: { tween: number; repeat: number };
}

/** Every frame that has one on either side, against the tween of those two and against the first repeated. */
export function heldOutFrames(cycles: Raster[][]): HeldOut[] {
  return cycles.flatMap((frames) =>
    frames.slice(1, -1).map((drawn, index) => {
      const keys: HeldOut['keys'] = [frames[index], frames[index + 2]];
      const [tweened] = tween(keys, 0, 1, 'linear', () => undefined);
      return {
        keys,
        drawn,
        tweened,
        wrong: { tween: differenceOf(tweened, drawn).count, repeat: differenceOf(keys[0], drawn).count },
      };
    }),
  );
}

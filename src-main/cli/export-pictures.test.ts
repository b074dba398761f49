// GIF and APNG are read back by decoders that share no code with the encoder.
import fs from 'node:fs';
import { GifReader } from 'omggif';
import UPNG from 'upng-js';
import { expect, test } from 'vitest';
import { spriteOfPictures } from '../../src-core/editing/pictures';
import { writeAseprite } from '../../src-core/formats/aseprite/write';
import { sum } from '../../src-core/numbers';
import { createBitmap } from '../../src-core/pixels/bitmap';
import { cliJson } from '../../test-support/cli';
import { freshSandbox } from '../../test-support/fixtures';
import { exportWalker, WALKER, walkerFrames } from '../../test-support/walker';
import { decode } from '../engine/images/codec';
import { nodeZlib } from '../engine/images/zlib';

const FRAMES = walkerFrames();
const CLEARS = 2;

function playGif(bytes) {
  const reader = new GifReader(bytes);
  const canvas = new Uint8Array(reader.width * reader.height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const { delay, disposal, x, y, width, height } = reader.frameInfo(index);
    reader.decodeAndBlitFrameRGBA(index, canvas);
    const data = canvas.slice();
    for (let row = y; disposal === CLEARS && row < y + height; row++)
      canvas.fill(0, 4 * (row * reader.width + x), 4 * (row * reader.width + x + width));
    return { data, milliseconds: delay * 10 };
  });
  return { frames, loops: reader.loopCount() === 0 };
}

async function gifOf(pictures, duration) {
  const sandbox = freshSandbox();
  sandbox.write(
    'in.aseprite',
    writeAseprite(spriteOfPictures(pictures.map((picture) => ({ picture, duration }))), nodeZlib),
  );
  const { warnings } = await cliJson(sandbox, 'export', 'in.aseprite', '--target', 'gif', '--out', '.');
  return { ...playGif(sandbox.read('in.gif')), warnings };
}

/** With so many colours that differ only slightly, and a clear band that moves. */
function colourful(count, shift) {
  const picture = createBitmap(80, 80);
  for (let at = 0; at < 6400; at++) {
    const colour = at % count;
    if (shift < 0 || Math.floor(at / 640) !== shift)
      picture.data.set([(colour % 16) * 3 + shift + 1, (colour >> 4) % 16, colour >> 8, 255], at * 4);
  }
  return picture;
}

test('a GIF plays each clip in its order, time and loop mode', async () => {
  const sandbox = freshSandbox();
  const { files } = await exportWalker(sandbox, 'gif', 'out');
  for (const [index, { order, loops }] of WALKER.clips.entries()) {
    const gif = playGif(sandbox.read(`out/${files[index]}`));
    const hardened = order.map((frame) =>
      FRAMES[frame].data.map((value, at) => (at % 4 === 3 && value ? 255 : value)),
    );
    expect(gif.frames.map(({ data }) => data)).toEqual(hardened);
    expect(sum(gif.frames.map(({ milliseconds }) => milliseconds))).toBe(
      sum(order.map((frame) => WALKER.durations[frame])),
    );
    expect(gif.loops).toBe(loops);
  }
});

test.each([1, 2, 16, 255, 256, 257, 5000])(
  'a GIF of %i colours is clear exactly where its frames are',
  async (count) => {
    const pictures = [
      colourful(count, -1),
      colourful(count, 0),
      createBitmap(80, 80),
      colourful(count, 3),
      colourful(count, -1),
      colourful(count, 9),
    ];
    const { frames } = await gifOf(pictures, 100);
    const alphas = ({ data }) => data.filter((_, at) => at % 4 === 3).join();
    expect(frames.map((frame, index) => alphas(frame) === alphas(pictures[index]))).toEqual(
      pictures.map(() => true),
    );
    const errors = frames.map(({ data }, index) =>
      Math.max(...data.map((value, at) => Math.abs(value - pictures[index].data[at]))),
    );
    expect(Math.max(...errors)).toBeLessThanOrEqual(count <= 255 ? 0 : 16);
  },
);

test('a GIF at 60 frames a second lasts as long, and says that it has dropped some', async () => {
  const { frames, warnings } = await gifOf(
    Array.from({ length: 60 }, (_, index) => colourful(4, index % 10)),
    1000 / 60,
  );
  expect(frames.map(({ milliseconds }) => milliseconds)).toEqual(Array(50).fill(20));
  expect(warnings).toEqual([expect.stringContaining('left out')]);
});

test('an APNG is lossless, soft pixels too', async () => {
  const sandbox = freshSandbox();
  const { files } = await exportWalker(sandbox, 'apng', 'out');
  for (const [index, { order, loops }] of WALKER.clips.entries()) {
    const image = UPNG.decode(sandbox.read(`out/${files[index]}`));
    expect(UPNG.toRGBA8(image).map((frame) => new Uint8Array(frame))).toEqual(
      order.map((frame) => FRAMES[frame].data),
    );
    expect(image.frames.map(({ delay }) => delay)).toEqual(order.map((frame) => WALKER.durations[frame]));
    expect(image.tabs.acTL.num_plays).toBe(loops ? 0 : 1);
  }
});

test('a sequence is numbered in playing order, and loses the frames that it no longer has', async () => {
  const sandbox = freshSandbox();
  const listed = () => fs.readdirSync(sandbox.path('out')).filter((name) => !name.startsWith('.'));
  await exportWalker(sandbox, 'png-sequence', 'out', '--joined');
  expect(listed()).toHaveLength(6);
  await exportWalker(sandbox, 'png-sequence', 'out', '--joined', '--animation', 'walk');
  expect(listed()).toEqual(['walker_0001.png', 'walker_0002.png', 'walker_0003.png']);
  await exportWalker(sandbox, 'png-sequence', 'out', '--animation', 'walk');
  expect((await decode(sandbox.read('out/walker_walk_0004.png'))).data).toEqual(FRAMES[1].data);
});

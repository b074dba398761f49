import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Bitmap, blit, createBitmap, crop, grownBy } from '../pixels/bitmap';
import { filledBitmap } from '../pixels/draw';
import { enlarge } from '../pixels/resample';
import { sharedPart } from '../rendering/surface';
import { bareSprite } from '../sprite/create';
import { settledOptions } from './catalogue';
import { reelOfSprite } from './from-sprite';
import { produce } from './produce';
import { Stills } from './stills';

const SIDE = 20;
const box = fc.record({
  x: fc.integer({ min: -4, max: SIDE }),
  y: fc.integer({ min: -4, max: SIDE }),
  width: fc.constantFrom(3, 9, 30),
  height: fc.constantFrom(4, 11, 30),
  red: fc.integer({ min: 1, max: 3 }),
});
const options = fc.record({
  scale: fc.integer({ min: 1, max: 2 }),
  trim: fc.boolean(),
  merge: fc.boolean(),
  padding: fc.integer({ min: 0, max: 3 }),
  extrude: fc.integer({ min: 0, max: 2 }),
  powerOfTwo: fc.boolean(),
  maxSize: fc.constantFrom(64, 100, 4096),
});

function frameOf({ x, y, width, height, red }) {
  const frame = createBitmap(SIDE, SIDE);
  const picture = filledBitmap(width, height, [red, 0, 0]);
  picture.data.forEach((_, at) => at % 4 === 1 && (picture.data[at] = at));
  blit(frame, picture, { x, y });
  return frame;
}

async function packed(frames, given, clips?) {
  const reel = reelOfSprite(
    's',
    bareSprite(
      SIDE,
      SIDE,
      frames.map(() => 100),
    ),
  );
  reel.clips = clips ?? reel.clips;
  const settled = settledOptions('pixi', given);
  const stills = new Stills(reel, settled.scale);
  frames.forEach((frame, index) => stills.add(index, frame));
  const pages: Bitmap[] = [];
  const codec = { png: async (page) => (pages.push(page), new Uint8Array()) };
  const order = { reel, target: 'pixi', options: settled, stem: 's', place: '' };
  const { files } = await produce(order, stills.all, { codec, checkpoint() {} });
  const atlases = files.filter(([name]) => name.endsWith('.json')).map(([, text]) => JSON.parse(text));
  return { pages, atlases };
}

const rectOf = ({ x, y, w, h }) => ({ x, y, width: w, height: h });
const bytesOf = ({ data }) => Buffer.from(data).toString('hex');

test('whatever the options, the atlas gives back every frame, and frames keep their distance', async () => {
  const holds = async (boxes, given) => {
    const frames = boxes.map(frameOf);
    const { pages, atlases } = await packed(frames, given);
    const rebuilt = atlases.flatMap((atlas, number) => {
      const page = pages[number];
      expect(Math.max(page.width, page.height)).toBeLessThanOrEqual(given.maxSize);
      if (given.powerOfTwo) expect([Math.log2(page.width) % 1, Math.log2(page.height) % 1]).toEqual([0, 0]);
      const entries = Object.values(atlas.frames);
      const places = [...new Set(entries.map(({ frame }) => JSON.stringify(frame)))].map((text) =>
        rectOf(JSON.parse(text)),
      );
      if (!given.merge) expect(places).toHaveLength(entries.length);
      for (const [index, place] of places.entries()) {
        const clear = grownBy(place, 2 * given.extrude + given.padding);
        expect(places.slice(0, index).filter((other) => sharedPart(clear, other))).toEqual([]);
        const corner = (by) =>
          bytesOf(crop(page, { x: place.x - by, y: place.y + place.height - 1 + by, width: 1, height: 1 }));
        expect(corner(given.extrude)).toBe(corner(0));
      }
      return entries.map(({ frame, spriteSourceSize, sourceSize }) => {
        const whole = createBitmap(sourceSize.w, sourceSize.h);
        blit(whole, crop(page, rectOf(frame)), spriteSourceSize);
        return bytesOf(whole);
      });
    });
    expect(rebuilt).toEqual(frames.map((frame) => bytesOf(enlarge(frame, given.scale))));
  };
  await fc.assert(fc.asyncProperty(fc.array(box, { minLength: 1, maxLength: 24 }), options, holds), {
    seed: 6,
    numRuns: 150,
  });
});

test('the same pixels are stored once, wherever they are in their frames', async () => {
  const frames = [2, 5, 2].map((x) => frameOf({ x, y: 3, width: 9, height: 4, red: 1 }));
  expect((await packed(frames, {})).pages.map(({ width, height }) => [width, height])).toEqual([[11, 6]]);
});

test('a page ends with an animation where it can', async () => {
  const frames = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((red) =>
    frameOf({ x: 0, y: 0, width: 30, height: 30, red }),
  );
  const clip = (name, from, to) => ({ name, from, to, direction: 'forward', repeats: 0 });
  const { atlases } = await packed(frames, { maxSize: 42 }, [
    clip('a', 0, 2),
    clip('b', 3, 5),
    clip('long', 6, 10),
  ]);
  expect(atlases.map(({ animations }) => Object.keys(animations))).toEqual([['a'], ['b'], [], []]);
  expect(atlases[0].meta.related_multi_packs).toEqual(['s.atlas-2.json', 's.atlas-3.json', 's.atlas-4.json']);
  expect(atlases[0].meta.spanningAnimations.long).toHaveLength(5);
  await expect(packed(frames, { maxSize: 19 })).rejects.toThrow('does not fit on a page of 19 px');
});

test('thousands of frames do not overlap', async () => {
  const boxes = fc.sample(box, { seed: 1, numRuns: 1500 });
  const frames = boxes.map(frameOf);
  const { pages, atlases } = await packed(frames, { merge: false, padding: 0 });
  const wrong = Object.values(atlases[0].frames).filter(
    ({ frame, spriteSourceSize }, index) =>
      bytesOf(crop(pages[0], rectOf(frame))) !== bytesOf(crop(frames[index], rectOf(spriteSourceSize))),
  );
  expect(wrong).toEqual([]);
});

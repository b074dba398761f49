import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARTISTS, cyclesBy, heldOutFrames } from '../../test-support/artists';
import { hasCorpus, NO_CORPUS } from '../../test-support/corpus';
import { isFound } from '../../test-support/lint-faults';
import { seededRandom } from '../../test-support/placement/random';
import { lint } from '../lint/lint';
import { LINT_RULES } from '../lint/rules';
import { shareOf, sum } from '../numbers';
import { bayerRank } from '../painting/dither';
import { encloses, readArea } from '../sprite/raster';
import { tween } from './tween';

const SEEDED = { seed: 7, numRuns: 60 };
const CANVAS = { x: 0, y: 0, width: 24, height: 16 };
const INKS = [0xff0000ff, 0xff00ff00, 0xff101010];
const unhurried = () => undefined;

const patchOf = (colours: number[]) =>
  fc
    .array(fc.constantFrom(...colours), { minLength: 25, maxLength: 25 })
    .map((values) => ({ width: 5, height: 5, values: Uint32Array.from(values) }));
const placed = (patch, x: number, y: number) => readArea({ ...patch, x, y }, CANVAS, 0);
const picture = fc
  .tuple(patchOf([0, ...INKS]), fc.nat(19), fc.nat(11))
  .map(([patch, x, y]) => placed(patch, x, y));

test('a tween has only the colours of its keys, and between equal keys it is the key', () => {
  fc.assert(
    fc.property(picture, picture, (one, other) => {
      const colours = new Set([0, ...one.values, ...other.values]);
      for (const frame of tween([one, other], 0, 3, 'ease_in_out', unhurried))
        expect(frame.values.every((value) => colours.has(value))).toBe(true);
      expect(tween([one, one], 0, 1, 'linear', unhurried)[0].values).toEqual(one.values);
    }),
    SEEDED,
  );
});

test('a body that only moves is whole and halfway', () => {
  fc.assert(
    fc.property(patchOf(INKS), fc.nat(9), fc.nat(5), (patch, x, y) => {
      const [between] = tween([placed(patch, 0, 0), placed(patch, 2 * x, 2 * y)], 0, 1, 'linear', unhurried);
      expect(between.values).toEqual(placed(patch, x, y).values);
    }),
    SEEDED,
  );
});

test('lint marks only what is on the canvas', () => {
  fc.assert(
    fc.property(picture, (frame) => lint(frame, 0).every(({ area }) => encloses(CANVAS, area))),
    SEEDED,
  );
});

test.each([2, 4, 8])('a Bayer matrix of %i holds each rank once', (size) => {
  const ranks = Array.from({ length: size * size }, (_, at) =>
    bayerRank(at % size, Math.floor(at / size), size),
  );
  expect(ranks.toSorted((a, b) => a - b)).toEqual([...ranks.keys()]);
});

test("on artists' sprites lint is quiet and finds seeded faults, and a tween beats a repeated key", ({
  skip,
}) => {
  skip(!hasCorpus, NO_CORPUS);
  const cycles = cyclesBy(ARTISTS);
  const frames = cycles.flat();
  const warnings = frames
    .flatMap((frame) => lint(frame, 0) ?? [])
    .filter(({ severity }) => severity === 'warning');
  expect(warnings.length / frames.length).toBeLessThan(2);
  const random = seededRandom(5);
  const trials = LINT_RULES.flatMap((rule) =>
    frames.map((frame) => isFound(rule, frame, () => random(0, 1))),
  );
  expect(
    shareOf(
      trials.filter((found) => found !== null),
      Boolean,
    ),
  ).toBeGreaterThan(0.9);
  const wrong = heldOutFrames(cycles).map((frame) => frame.wrong);
  expect(sum(wrong.map((each) => each.tween))).toBeLessThan(sum(wrong.map((each) => each.repeat)));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodeZlib } from '../../../src-main/engine/images/zlib';
import { arbitrarySprite } from '../../../test-support/sprites/arbitrary';
import { faultsOf } from '../../../test-support/sprites/faults';
import { normalised } from '../../../test-support/sprites/normalised';
import { noCompression } from '../../../test-support/sprites/stored';
import { StudioError } from '../../errors';
import { celBitmap, renderFrame } from '../../rendering/render';
import type { Zlib } from './format';
import { wholeTicks } from '../../timing';
import { readAseprite } from './read';
import { writeAseprite } from './write';

const seed = 20_260_117;

test('saving and opening gives the same document', () => {
  const property = fc.property(arbitrarySprite, (sprite) => {
    expect(faultsOf(sprite)).toEqual([]);
    const before = structuredClone(sprite);
    const reopened = readAseprite(writeAseprite(sprite, nodeZlib), nodeZlib);
    expect(sprite).toEqual(before);
    expect(faultsOf(reopened)).toEqual([]);
    expect(normalised(reopened)).toEqual(normalised(sprite));
  });
  fc.assert(property, { seed, numRuns: 200 });
});

test('rounded durations never drift by more than half a millisecond', () => {
  const durations = fc.array(fc.double({ min: 1, max: 500, noNaN: true }), { maxLength: 50 });
  const property = fc.property(durations, (exact) => {
    let drift = 0;
    for (const [index, whole] of wholeTicks(exact).entries()) {
      drift += whole - exact[index];
      expect(Number.isInteger(whole) && whole >= 1).toBe(true);
      expect(Math.abs(drift)).toBeLessThan(0.500001);
    }
  });
  fc.assert(property, { seed });
});

test('a file cut short anywhere is refused', () => {
  for (const sprite of fc.sample(arbitrarySprite, { seed, numRuns: 5 })) {
    const file = writeAseprite(sprite, nodeZlib);
    for (let length = 6; length < file.length; length++) {
      expect(() => readAseprite(file.subarray(0, length), nodeZlib)).toThrow(/cut short/);
    }
  }
});

/** Whether the file opened. What opens must be sound, and must render and save. */
function opensSoundly(file: Uint8Array, zlib: Zlib) {
  try {
    const sprite = readAseprite(file, zlib);
    expect(faultsOf(sprite)).toEqual([]);
    const area = { x: -4, y: -4, width: 24, height: 24 };
    for (const frame of sprite.frames.keys()) renderFrame(sprite, frame, { area, includeHidden: true });
    for (const cel of sprite.cels.values()) celBitmap(sprite, cel);
    expect(readAseprite(writeAseprite(sprite, noCompression), noCompression).cels.size).toBe(
      sprite.cels.size,
    );
    return true;
  } catch (error) {
    if (!(error instanceof StudioError)) throw error;
    expect(['invalid_file', 'too_large']).toContain(error.code);
    return false;
  }
}

test.each([
  ['compressed', nodeZlib],
  ['uncompressed', noCompression],
])('a mutated %s file opens soundly or is refused', (_, zlib) => {
  const files = fc
    .sample(arbitrarySprite, { seed, numRuns: 30 })
    .map((sprite) => writeAseprite(sprite, zlib));
  const value = fc.oneof(fc.constantFrom(0, 1, 2, 3, 0x20, 0x7f, 0x80, 0xff), fc.nat(255));
  const mutation = fc.record({ at: fc.noBias(fc.nat()), value, length: fc.constantFrom(1, 1, 2, 4) });
  const outcomes = new Set<boolean>();
  const mutations = fc.array(mutation, { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.nat(files.length - 1), mutations, (index, changes) => {
    const file = files[index].slice();
    for (const { at, value, length } of changes)
      file.fill(value, at % file.length, (at % file.length) + length);
    outcomes.add(opensSoundly(file, zlib));
  });
  fc.assert(property, { seed, numRuns: 1500 });
  expect(outcomes).toEqual(new Set([true, false]));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from './numbers';
import { commonTick, playableTiming, startsOf, wholeTicks } from './timing';

const durations = fc.array(
  fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom(1000 / 60, 1000 / 12)),
  { minLength: 1, maxLength: 40 },
);

test("a GIF's delays are all playable, and neither their total nor any frame's start drifts", () => {
  const holds = (exact) => {
    const shown = playableTiming(exact, 10, 20);
    const delays = shown.map(({ milliseconds }) => milliseconds);
    expect(delays.filter((delay) => delay < 20 || delay % 10 !== 0)).toEqual([]);
    expect(Math.abs(sum(delays) - Math.max(20, sum(exact)))).toBeLessThanOrEqual(5.001);
    shown.forEach(({ index }, at) =>
      expect(Math.abs(startsOf(delays)[at] - startsOf(exact)[index])).toBeLessThanOrEqual(25),
    );
    if (exact.every((duration) => duration >= 20)) expect(shown).toHaveLength(exact.length);
  };
  fc.assert(fc.property(durations, holds), { seed: 3 });
});

test('an engine with one rate plays every frame within a tick of its time', () => {
  expect(commonTick([100, 100])).toBe(100);
  expect(commonTick([100, 250])).toBe(50);
  expect(commonTick([1000 / 12, 250])).toBeCloseTo(1000 / 12);
  const holds = (exact) => {
    const tick = commonTick(exact);
    wholeTicks(exact, tick).forEach((ticks, index) =>
      expect(Math.abs(ticks * tick - exact[index])).toBeLessThanOrEqual(tick + 1e-6),
    );
    expect(Math.abs(sum(wholeTicks(exact, tick)) * tick - sum(exact))).toBeLessThanOrEqual(tick);
  };
  fc.assert(fc.property(durations, holds), { seed: 3 });
});

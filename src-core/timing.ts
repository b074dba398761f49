import { sum } from './numbers';

/** Each frame makes up for the rounding of those before it, so that the total stays exact. */
export function wholeTicks(durations: number[], tick = 1): number[] {
  let owed = 0;
  return durations.map((duration) => {
    const ticks = Math.max(1, Math.round((duration + owed) / tick));
    owed += duration - ticks * tick;
    return ticks;
  });
}

export interface Shown {
  index: number;
  milliseconds: number;
}

/**
 * For a format that counts in ticks and whose players stretch any frame below `shortest`. Frames that come too
 * quickly are dropped and their time goes to the one before, so that neither a frame's start nor the total drifts.
 */
export function playableTiming(durations: number[], tick: number, shortest: number): Shown[] {
  const onTick = (time: number): number => Math.round(time / tick) * tick;
  const total = Math.max(shortest, onTick(sum(durations)));
  const starts: { index: number; start: number }[] = [];
  let time = 0;
  for (const [index, duration] of durations.entries()) {
    const start = Math.max(onTick(time), (starts.at(-1)?.start ?? -shortest) + shortest);
    time += duration;
    const isTooLate = start >= time || start + shortest > total;
    if (!isTooLate) starts.push({ index, start });
  }
  return starts.map(({ index, start }, at) => ({
    index,
    milliseconds: (starts[at + 1]?.start ?? total) - start,
  }));
}

/** The duration that most frames have. */
export function usualDuration(durations: number[]): number {
  const counts = new Map<number, number>();
  for (const duration of durations) counts.set(duration, (counts.get(duration) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0][0];
}

const FINEST_TICK = 5;

/** The longest step in which every duration can be counted, for engines that have one rate for a clip. */
export function commonTick(durations: number[]): number {
  const shortest = durations.reduce((a, b) => Math.min(a, b));
  const distinct = [...new Set(durations)];
  const fits = (tick: number): boolean =>
    distinct.every((duration) => Math.abs(duration - Math.round(duration / tick) * tick) <= 0.5);
  for (let parts = 1; shortest / parts >= FINEST_TICK; parts++)
    if (fits(shortest / parts)) return shortest / parts;
  return Math.min(shortest, FINEST_TICK);
}

/** Past the end it is the last frame that takes any time. */
export function indexAtTime(durations: number[], time: number): number {
  let end = 0;
  const index = durations.findIndex((duration) => time < (end += duration));
  return index < 0 ? durations.findLastIndex((duration) => duration > 0) : index;
}

/** When each begins. */
export function startsOf(lengths: number[]): number[] {
  let end = 0;
  return lengths.map((length) => (end += length) - length);
}

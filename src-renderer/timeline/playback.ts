import { useLayoutEffect } from 'react';
import { numbersFrom, sum } from '../../src-core/numbers';
import { playingOrder, tagAround } from '../../src-core/sprite/playback';
import { indexAtTime } from '../../src-core/timing';
import { activeFrameIndex, editor, shownSprite, useEditor } from '../editor/state';

export interface Loop {
  /** Frame indexes. */
  order: number[];
  durations: number[];
}

/** A tag that repeats more often is played until it is stopped. */
const MOST_REPEATS = 1000;

/** The tag that holds the frame, or else the whole sprite. Without repeats, one round of it. */
export function loopAround(frameIndex: number, repeats = 0): Loop {
  const sprite = shownSprite();
  const span = tagAround(sprite, frameIndex);
  const order = span
    ? playingOrder(span.from, span.to, span.tag.direction, repeats)
    : numbersFrom(0, sprite.frames.length - 1);
  return { order, durations: order.map((index) => sprite.frames[index].duration) };
}

/** By the clock, so that a slow paint skips a frame instead of slowing the animation down. Gives the function that stops it. */
function play(): () => void {
  const first = activeFrameIndex();
  const { frames } = shownSprite();
  const repeats = tagAround(shownSprite(), first)?.tag.repeats ?? 0;
  const ends = repeats > 0 && repeats <= MOST_REPEATS;
  const { order, durations } = loopAround(first, ends ? repeats : 0);
  const ids = order.map((index) => frames[index].id);
  const total = sum(durations);
  const head = ends ? 0 : sum(durations.slice(0, order.indexOf(first)));
  let started: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    // A little into the first frame, so that a rate which is the screen's own does not sit on the edge between two.
    started ??= now - head - Math.min(durations[0], 1000 / 60) / 2;
    const elapsed = now - started;
    const frame = ids[indexAtTime(durations, ends ? elapsed : elapsed % total)];
    request = requestAnimationFrame(tick);
    if (ends && elapsed >= total) useEditor.setState({ frame, playing: false });
    else if (frame !== editor().frame) useEditor.setState({ frame });
  });
  return () => cancelAnimationFrame(request);
}

export function useTimelinePlayback(): void {
  const playing = useEditor((state) => state.playing);
  const structure = useEditor((state) => state.structure);
  useLayoutEffect(() => (playing ? play() : undefined), [playing, structure]);
}

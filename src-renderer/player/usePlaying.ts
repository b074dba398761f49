import { useEffect } from 'react';
import { traitsOf } from '../../src-core/assets/actions';
import { sum } from '../../src-core/numbers';
import { indexAtTime } from '../../src-core/timing';
import type { Subject } from '../state/subject';
import { usePlayback } from './playback';

/** An action that plays once rests on its last frame this long before it is shown again. */
const REST_MS = 600;

/** Advances by the clock, so that a slow paint skips a frame instead of slowing the animation down. */
export function usePlaying({ animation, frames }: Subject): void {
  const playing = usePlayback((state) => state.playing);
  // As text, so that playback starts anew only when it really differs. A frame that is not drawn takes no time.
  const timing = frames.map(({ address }, index) => (address ? animation?.durations[index] : 0)).join();
  const action = animation?.action;
  useEffect(() => {
    const durations = timing.split(',').map(Number);
    if (!playing || !action || sum(durations) === 0) return;
    const round = sum(durations) + (traitsOf(action).loops ? 0 : REST_MS);
    const started = performance.now() - sum(durations.slice(0, usePlayback.getState().index));
    let request = requestAnimationFrame(function tick() {
      const index = indexAtTime(durations, (performance.now() - started) % round);
      const state = usePlayback.getState();
      if (state.playing && index !== state.index) usePlayback.setState({ index });
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, action, timing]);
}

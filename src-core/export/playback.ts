import { rounded, sum } from '../numbers';
import type { Direction } from '../sprite/model';
import { type Clip, framesOf, loops, orderOf, type Reel } from './reel';

/** How a clip plays, in MCP-Aseprite's words. Frames count from 1. */
export interface Playback {
  tagName: string;
  fromFrame: number;
  toFrame: number;
  direction: Direction;
  repeats: number;
  loopsContinuously: boolean;
  frameNumbers: number[];
  frames: { frameNumber: number; durationMs: number }[];
  totalDurationMs: number;
  averageFps: number;
  variableTiming: boolean;
}

export function playbackOf(reel: Reel, clip: Clip): Playback {
  const durations = framesOf(reel, clip).map(({ duration }) => duration);
  const frameNumbers = orderOf(clip).map((index) => index + 1);
  return {
    tagName: clip.name,
    fromFrame: clip.from + 1,
    toFrame: clip.to + 1,
    direction: clip.direction,
    repeats: clip.repeats,
    loopsContinuously: loops(clip),
    frameNumbers,
    frames: frameNumbers.map((frameNumber, position) => ({
      frameNumber,
      durationMs: rounded(durations[position]),
    })),
    totalDurationMs: rounded(sum(durations)),
    averageFps: rounded((1000 * durations.length) / sum(durations)),
    variableTiming: new Set(durations).size > 1,
  };
}

// How keys drive a graph on the stage, which is by the names of its inputs.
import type { Point } from '../pixels/bitmap';
import type { Graph, InputType } from './model';

/** The values of an input named `facing`. Other directions follow, in the order declared. */
export const FACINGS = ['front', 'left', 'right', 'back'];
export const PACE = { walk: 1, run: 2 };

export interface Controls {
  speed?: string;
  facing?: string;
  /** The first is Space's. */
  triggers: string[];
}

export function controlsOf({ inputs }: Graph): Controls {
  const named = (wanted: InputType): string[] =>
    Object.keys(inputs).filter((name) => inputs[name].type === wanted);
  return {
    speed: named('number').find((name) => /speed|velocity|move/i.test(name)),
    facing: named('number').find((name) => /facing/i.test(name)),
    triggers: named('trigger'),
  };
}

/** Sideways wins on a diagonal. Undefined while standing still. */
export function facingOf({ x, y }: Point): number | undefined {
  if (x !== 0) return FACINGS.indexOf(x < 0 ? 'left' : 'right');
  return y === 0 ? undefined : FACINGS.indexOf(y < 0 ? 'back' : 'front');
}

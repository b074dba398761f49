import { sum } from '../numbers';
import { indexAtTime } from '../timing';
import {
  ANY_STATE,
  type Condition,
  type Graph,
  initialOf,
  type InputValue,
  startingValueOf,
  type Transition,
} from './model';

/** Where a graph is. A trigger's value is whether it is pending. */
export interface Playhead {
  state: string;
  /** Milliseconds into the state's clip. */
  time: number;
  /** Whether a clip that does not loop has reached its end. */
  completed: boolean;
  values: ReadonlyMap<string, InputValue>;
}

/** A graph without errors, and each animation's durations in milliseconds. */
export interface Machine {
  graph: Graph;
  durations: ReadonlyMap<string, number[]>;
}

export interface Step {
  playhead: Playhead;
  /** The transition that was taken. */
  taken?: Transition;
  /** The state whose clip ended in this step. Each run of a clip is reported once. */
  ended?: string;
}

export function start(graph: Graph): Playhead {
  const values = new Map(Object.entries(graph.inputs).map(([name, input]) => [name, startingValueOf(input)]));
  return { state: initialOf(graph), time: 0, completed: false, values };
}

/** A trigger is fired by setting it to true. */
export function withInput(playhead: Playhead, input: string, value: InputValue): Playhead {
  return { ...playhead, values: new Map(playhead.values).set(input, value) };
}

export function entering(playhead: Playhead, state: string): Playhead {
  return { ...playhead, state, time: 0, completed: false };
}

function holds({ input, op, value }: Condition, { values }: Playhead): boolean {
  const actual = values.get(input)!;
  switch (op) {
    case 'GreaterThan':
      return actual > value!;
    case 'LessThan':
      return actual < value!;
    case 'Equals':
      return actual === value;
    case 'NotEquals':
      return actual !== value;
    case 'Trigger':
      return actual === true;
  }
}

function triggersOf({ when = [] }: Transition): string[] {
  return when.filter(({ op }) => op === 'Trigger').map(({ input }) => input);
}

function transitionAt(playhead: Playhead, { transitions }: Graph): Transition | undefined {
  const isOpen = (transition: Transition): boolean =>
    (transition.from === playhead.state || transition.from === ANY_STATE) &&
    (transition.to !== playhead.state || triggersOf(transition).length > 0) &&
    (transition.when ?? []).every((condition) => holds(condition, playhead));
  return transitions.filter(isOpen).sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0))[0];
}

/** One update, which takes at most one transition. */
export function advance({ graph, durations }: Machine, playhead: Playhead, milliseconds: number): Step {
  const taken = transitionAt(playhead, graph);
  if (taken) {
    const spent = triggersOf(taken).reduce((before, trigger) => withInput(before, trigger, false), playhead);
    return { playhead: entering(spent, taken.to), taken };
  }
  const { animation, loop, speed = 1, onEnd } = graph.states[playhead.state];
  const total = sum(durations.get(animation)!);
  const time = playhead.time + milliseconds * speed;
  if (loop || time < total) return { playhead: { ...playhead, time: time % total } };
  if (playhead.completed) return { playhead };
  const held = { ...playhead, time: total, completed: true };
  return { playhead: onEnd === undefined ? held : entering(playhead, onEnd), ended: playhead.state };
}

/** In the state's animation, from 0. */
export function frameIndexAt({ graph, durations }: Machine, { state, time }: Playhead): number {
  return indexAtTime(durations.get(graph.states[state].animation)!, time);
}

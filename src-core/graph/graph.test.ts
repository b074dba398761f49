import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FACINGS } from './controls';
import { removeInputs, removeStates, renameInput, renameState } from './edit';
import { errorsOf, problemsOf } from './problems';
import { advance, frameIndexAt, start, withInput } from './runtime';
import { suggestGraph } from './suggest';

const fired = (input) => [{ input, op: 'Trigger' }];
const GRAPH = {
  inputs: { speed: { type: 'number' }, hit: { type: 'trigger' }, armed: { type: 'boolean', default: true } },
  states: {
    idle: { animation: 'a', loop: true },
    walk: { animation: 'a', loop: true, speed: 2 },
    attack: { animation: 'a', onEnd: 'idle' },
    dead: { animation: 'a' },
  },
  transitions: [
    { from: '*', to: 'walk', when: [{ input: 'speed', op: 'GreaterThan', value: 0 }] },
    { from: 'idle', to: 'dead', when: [{ input: 'speed', op: 'NotEquals', value: 0 }] },
    {
      from: '*',
      to: 'attack',
      priority: 1,
      when: [...fired('hit'), { input: 'armed', op: 'Equals', value: true }],
    },
  ],
};

function player(graph) {
  const machine = {
    graph,
    durations: new Map(Object.values(graph.states).map(({ animation }) => [animation, [100, 50, 150]])),
  };
  let playhead = start(graph);
  const ends = [];
  const play = (milliseconds, inputs = {}) => {
    for (const [name, value] of Object.entries(inputs)) playhead = withInput(playhead, name, value);
    const step = advance(machine, playhead, milliseconds);
    playhead = step.playhead;
    if (step.ended) ends.push(step.ended);
    return `${playhead.state} ${frameIndexAt(machine, playhead)}`;
  };
  return { play, ends };
}

test('the first state starts, frames follow their durations and speed, and a loop wraps', () => {
  const { play } = player(GRAPH);
  expect([play(99), play(1), play(50), play(160)]).toEqual(['idle 0', 'idle 1', 'idle 2', 'idle 0']);
  // File order decides between equals, leftover time is dropped, and a transition to the same state is skipped.
  expect([play(500, { speed: 1 }), play(50)]).toEqual(['walk 0', 'walk 1']);
});

test('priority wins, and a trigger waits until a transition uses it, which may restart the clip', () => {
  const { play } = player(GRAPH);
  expect(play(10, { hit: true, armed: false })).toBe('idle 0');
  expect(play(10, { armed: true, speed: 1 })).toBe('attack 0');
  expect([play(120, { speed: 0 }), play(10, { hit: true }), play(120)]).toEqual([
    'attack 1',
    'attack 0',
    'attack 1',
  ]);
});

test('a one-shot ends once, into onEnd in the same update or on its last frame', () => {
  const { play, ends } = player(GRAPH);
  expect([play(0, { hit: true }), play(300)]).toEqual(['attack 0', 'idle 0']);
  expect([play(0, { speed: -1 }), play(900), play(900)]).toEqual(['dead 0', 'dead 2', 'dead 2']);
  expect(ends).toEqual(['attack', 'dead']);
});

test('every dangling reference, wrong condition and unreachable state is named', () => {
  expect(problemsOf(GRAPH, ['a'])).toEqual([]);
  const broken = {
    inputs: { speed: { type: 'number', default: true }, go: { type: 'trigger' } },
    states: { idle: { animation: 'toString', loop: true, onEnd: 'constructor' }, lost: { animation: 'a' } },
    transitions: [
      { from: 'gone', to: 'idle', when: [{ input: 'valueOf', op: 'Trigger' }, ...fired('speed')] },
      {
        from: 'idle',
        to: '*',
        when: [
          { input: 'speed', op: 'Equals', value: true },
          { input: 'go', op: 'Trigger', value: 1 },
        ],
      },
    ],
    initial: 'nowhere',
  };
  expect(problemsOf(broken, ['a']).map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    'error: The default of speed does not suit a number.',
    'error: The initial state nowhere does not exist.',
    'error: The state idle plays toString, which is not a declared animation.',
    'error: The state idle ends in constructor, which is not a state.',
    'error: The state idle loops, so it cannot have onEnd.',
    'error: The transition from gone to idle names gone, which is not a state.',
    'error: The transition from gone to idle tests valueOf, which is not an input.',
    'error: The transition from gone to idle cannot test the number speed with Trigger.',
    'error: The transition from idle to * names *, which is not a state.',
    'error: The transition from idle to * must compare speed with a number.',
    'error: The transition from idle to * gives the trigger go a value.',
    'warning: Nothing leads to the state idle.',
    'warning: Nothing leads to the state lost.',
  ]);
});

const named = (action, direction = '') => ({
  name: direction ? `${action}_${direction}` : action,
  action,
  direction,
});
const ACTIONS =
  'idle waiting walk run fly jump attack hurt die explode spawn open close burn speed constructor'.split(' ');
const animations = fc.uniqueArray(
  fc
    .tuple(fc.constantFrom(...ACTIONS), fc.constantFrom('', 'up', ...FACINGS))
    .map(([action, direction]) => named(action, direction)),
  { minLength: 1, maxLength: 14, selector: ({ name }) => name },
);

test('a suggested graph has no problem, and keeps clear of errors through renames and removals', () => {
  const holds = (declared, pick) => {
    const names = declared.map(({ name }) => name);
    const graph = suggestGraph(declared);
    expect(problemsOf(graph, names)).toEqual([]);
    const [state, input] = [graph.states, graph.inputs].map(
      (all) => Object.keys(all)[pick % Object.keys(all).length],
    );
    expect(problemsOf(renameInput(renameState(graph, state, 'new'), input, 'new'), names)).toEqual([]);
    if (names.length > 1)
      expect(errorsOf(removeInputs(removeStates(graph, [state]), [input]), names)).toEqual([]);
  };
  fc.assert(fc.property(animations, fc.nat(), holds), { seed: 9, numRuns: 400 });
});

test('the suggestion for four directions walks, turns, attacks the way it faces, and stays dead', () => {
  const { play } = player(
    suggestGraph([
      ...['idle', 'walk', 'attack'].flatMap((action) => FACINGS.map((way) => named(action, way))),
      named('hurt'),
      named('die'),
    ]),
  );
  const settled = (inputs) => [play(0, inputs), play(0), play(0)].at(-1);
  expect(settled({ speed: 1, facing: 2 })).toBe('walk_right 0');
  expect(settled({ speed: 0, facing: 3 })).toBe('idle_back 0');
  expect([settled({ attack: true }), play(300)]).toEqual(['attack_back 0', 'idle_back 0']);
  expect([settled({ die: true }), play(900), settled({ hurt: true, speed: 1 })]).toEqual([
    'die 0',
    'die 2',
    'die 2',
  ]);
});

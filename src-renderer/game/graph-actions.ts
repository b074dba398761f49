import { distinctNames } from '../../src-core/free-name';
import { loops, type Reel } from '../../src-core/export/reel';
import { removeStates } from '../../src-core/graph/edit';
import {
  type Condition,
  EMPTY_GRAPH,
  type Graph,
  type Input,
  type InputType,
  OPERATORS_FOR,
  type State,
  type Transition,
} from '../../src-core/graph/model';
import type { Game } from './game';

function freeKey(wanted: string, record: object): string {
  return distinctNames([...Object.keys(record), wanted]).at(-1)!;
}

/** For the first animation that has none. */
export function addState(game: Game, { clips }: Reel, before: Graph | null): void {
  const graph = before ?? EMPTY_GRAPH;
  const played = Object.values(graph.states).map(({ animation }) => animation);
  const clip = clips.find(({ name }) => !played.includes(name)) ?? clips[0];
  const state = freeKey(clip.name, graph.states);
  game.edit(
    { ...graph, states: { ...graph.states, [state]: { animation: clip.name, loop: loops(clip) } } },
    { state },
  );
}

export function changeState(game: Game, graph: Graph, name: string, changes: Partial<State>): void {
  game.edit({ ...graph, states: { ...graph.states, [name]: { ...graph.states[name], ...changes } } });
}

export function conditionOn(input: string, { type }: Input): Condition {
  const values = { number: 0, boolean: true, trigger: undefined };
  return { input, op: OPERATORS_FOR[type][0], value: values[type] };
}

/** Without a condition it would be taken at once, so it starts with a new trigger. */
export function addTransition(game: Game, graph: Graph, from: string, to: string): void {
  const input = graph.inputs[to]?.type === 'trigger' ? to : freeKey(to, graph.inputs);
  const inputs = { ...graph.inputs, [input]: { type: 'trigger' as const } };
  const transitions = [...graph.transitions, { from, to, when: [conditionOn(input, inputs[input])] }];
  game.edit({ ...graph, inputs, transitions }, { transition: transitions.length - 1 });
}

export function changeTransition(
  game: Game,
  graph: Graph,
  index: number,
  changes: Partial<Transition>,
): void {
  game.edit({
    ...graph,
    transitions: graph.transitions.with(index, { ...graph.transitions[index], ...changes }),
  });
}

export function addInput(game: Game, graph: Graph): void {
  const name = freeKey(Object.keys(graph.inputs).length === 0 ? 'speed' : 'input', graph.inputs);
  game.edit({ ...graph, inputs: { ...graph.inputs, [name]: { type: 'number' } } });
}

/** Its conditions become ones that suit the type. */
export function retypeInput(game: Game, graph: Graph, name: string, type: InputType): void {
  const transitions = graph.transitions.map((transition) => ({
    ...transition,
    when: transition.when?.map((condition) =>
      condition.input === name ? conditionOn(name, { type }) : condition,
    ),
  }));
  game.edit({ ...graph, inputs: { ...graph.inputs, [name]: { type } }, transitions });
}

export function removeSelected(game: Game): void {
  const { graph, selection } = game.store.getState();
  if (!graph || !selection) return;
  if ('state' in selection) game.edit(removeStates(graph, [selection.state]), null);
  else game.edit({ ...graph, transitions: graph.transitions.toSpliced(selection.transition, 1) }, null);
}

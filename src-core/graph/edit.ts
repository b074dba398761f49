// Changes that must follow a name through the whole graph. Each gives a new graph.
import type { Graph, State } from './model';

function without<Value>(record: Record<string, Value>, names: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

function withKeys<Value>(
  record: Record<string, Value>,
  keyOf: (key: string) => string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [keyOf(key), value]));
}

export function mapStates(states: Graph['states'], change: (state: State) => State): Graph['states'] {
  return Object.fromEntries(Object.entries(states).map(([name, state]) => [name, change(state)]));
}

/** With their transitions. A state that ended in one of them holds its last frame instead. */
export function removeStates(graph: Graph, names: string[]): Graph {
  const unlessRemoved = (name?: string): string | undefined =>
    names.includes(name ?? '') ? undefined : name;
  return {
    ...graph,
    states: mapStates(without(graph.states, names), (state) => ({
      ...state,
      onEnd: unlessRemoved(state.onEnd),
    })),
    transitions: graph.transitions.filter(({ from, to }) => !names.includes(from) && !names.includes(to)),
    initial: unlessRemoved(graph.initial),
  };
}

/** With the transitions that test them, which would otherwise be taken at once. */
export function removeInputs(graph: Graph, names: string[]): Graph {
  return {
    ...graph,
    inputs: without(graph.inputs, names),
    transitions: graph.transitions.filter(({ when }) => !when?.some(({ input }) => names.includes(input))),
  };
}

export function renameState(graph: Graph, before: string, after: string): Graph {
  const renamed = (name: string): string => (name === before ? after : name);
  return {
    ...graph,
    states: mapStates(withKeys(graph.states, renamed), (state) => ({
      ...state,
      onEnd: state.onEnd && renamed(state.onEnd),
    })),
    transitions: graph.transitions.map((each) => ({
      ...each,
      from: renamed(each.from),
      to: renamed(each.to),
    })),
    initial: graph.initial && renamed(graph.initial),
  };
}

export function renameInput(graph: Graph, before: string, after: string): Graph {
  const renamed = (name: string): string => (name === before ? after : name);
  return {
    ...graph,
    inputs: withKeys(graph.inputs, renamed),
    transitions: graph.transitions.map((transition) => ({
      ...transition,
      when: transition.when?.map((condition) => ({ ...condition, input: renamed(condition.input) })),
    })),
  };
}

/** The part that plays only these animations. Null when no state is left. */
export function partPlaying(graph: Graph, animations: string[]): Graph | null {
  const names = Object.keys(graph.states);
  const others = names.filter((name) => !animations.includes(graph.states[name].animation));
  if (others.length === 0) return graph;
  return others.length < names.length ? removeStates(graph, others) : null;
}

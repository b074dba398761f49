import {
  ANY_STATE,
  type Condition,
  entryOf,
  type Graph,
  initialOf,
  OPERATORS_FOR,
  type State,
  type Transition,
} from './model';

/** An error keeps the graph from running and from being exported. */
export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  state?: string;
  /** Its index. */
  transition?: number;
}

function faultsOfState({ animation, loop, onEnd }: State, graph: Graph, animations: string[]): string[] {
  const faults: string[] = [];
  if (!animations.includes(animation)) faults.push(`plays ${animation}, which is not a declared animation`);
  if (onEnd !== undefined && !entryOf(graph.states, onEnd))
    faults.push(`ends in ${onEnd}, which is not a state`);
  if (onEnd !== undefined && loop) faults.push('loops, so it cannot have onEnd');
  return faults;
}

function faultsOfCondition({ input, op, value }: Condition, { inputs }: Graph): string[] {
  const type = entryOf(inputs, input)?.type;
  if (!type) return [`tests ${input}, which is not an input`];
  if (!OPERATORS_FOR[type].includes(op)) return [`cannot test the ${type} ${input} with ${op}`];
  if (type === 'trigger') return value === undefined ? [] : [`gives the trigger ${input} a value`];
  return typeof value === type ? [] : [`must compare ${input} with a ${type}`];
}

function faultsOfTransition({ from, to, when = [] }: Transition, graph: Graph): string[] {
  const missing = [...(from === ANY_STATE ? [] : [from]), to].filter((end) => !entryOf(graph.states, end));
  return [
    ...missing.map((end) => `names ${end}, which is not a state`),
    ...when.flatMap((condition) => faultsOfCondition(condition, graph)),
  ];
}

function faultsOfWhole({ inputs, states, initial }: Graph): string[] {
  const faults = Object.entries(inputs)
    .filter(([, input]) => input.default !== undefined && typeof input.default !== input.type)
    .map(([name, { type }]) => `The default of ${name} does not suit a ${type}.`);
  if (Object.keys(states).length === 0) faults.push('The graph has no state.');
  if (entryOf(states, ANY_STATE)) faults.push(`${ANY_STATE} means any state, and cannot be one's name.`);
  if (initial !== undefined && !entryOf(states, initial))
    faults.push(`The initial state ${initial} does not exist.`);
  return faults;
}

function unreachableStates(graph: Graph): string[] {
  const reached = new Set([initialOf(graph), ANY_STATE]);
  for (const state of reached) {
    for (const { from, to } of graph.transitions) if (from === state) reached.add(to);
    reached.add(entryOf(graph.states, state)?.onEnd ?? state);
  }
  return Object.keys(graph.states).filter((state) => !reached.has(state));
}

/** Errors first. */
export function problemsOf(graph: Graph, animations: string[]): Problem[] {
  const errors = [
    ...faultsOfWhole(graph).map((message) => ({ message })),
    ...Object.entries(graph.states).flatMap(([state, fields]) =>
      faultsOfState(fields, graph, animations).map((fault) => ({
        message: `The state ${state} ${fault}.`,
        state,
      })),
    ),
    ...graph.transitions.flatMap((fields, transition) =>
      faultsOfTransition(fields, graph).map((fault) => ({
        message: `The transition from ${fields.from} to ${fields.to} ${fault}.`,
        transition,
      })),
    ),
  ];
  const warnings = unreachableStates(graph).map((state) => ({
    message: `Nothing leads to the state ${state}.`,
    state,
  }));
  return [
    ...errors.map((error): Problem => ({ severity: 'error', ...error })),
    ...warnings.map((warning): Problem => ({ severity: 'warning', ...warning })),
  ];
}

export function errorsOf(graph: Graph, animations: string[]): Problem[] {
  return problemsOf(graph, animations).filter(({ severity }) => severity === 'error');
}

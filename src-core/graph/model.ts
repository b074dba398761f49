// The state graph, as `atlas.json` holds it. Omitted fields stay omitted, so that a graph comes back as it was given.

export const INPUT_TYPES = ['number', 'boolean', 'trigger'] as const;
export type InputType = (typeof INPUT_TYPES)[number];

export const OPERATORS = ['GreaterThan', 'LessThan', 'Equals', 'NotEquals', 'Trigger'] as const;
export type Operator = (typeof OPERATORS)[number];

export const OPERATORS_FOR: Record<InputType, Operator[]> = {
  number: ['GreaterThan', 'LessThan', 'Equals', 'NotEquals'],
  boolean: ['Equals', 'NotEquals'],
  trigger: ['Trigger'],
};

/** As a transition's `from`. */
export const ANY_STATE = '*';

export type InputValue = number | boolean;

export interface Input {
  type: InputType;
  default?: InputValue;
}

export interface State {
  animation: string;
  loop?: boolean;
  speed?: number;
  /** The state that follows a clip that does not loop. */
  onEnd?: string;
}

export interface Condition {
  input: string;
  op: Operator;
  value?: InputValue;
}

export interface Transition {
  from: string;
  to: string;
  priority?: number;
  when?: Condition[];
}

export interface Graph {
  inputs: Record<string, Input>;
  states: Record<string, State>;
  transitions: Transition[];
  initial?: string;
}

export const EMPTY_GRAPH: Graph = { inputs: {}, states: {}, transitions: [] };

/** Any word is a legal name, `constructor` too. */
export function entryOf<Value>(record: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

export function initialOf({ initial, states }: Graph): string {
  return initial ?? Object.keys(states)[0];
}

export function startingValueOf(input: Input): InputValue {
  return input.default ?? (input.type === 'number' ? 0 : false);
}

export const SIGNS: Record<Operator, string> = {
  GreaterThan: '>',
  LessThan: '<',
  Equals: '=',
  NotEquals: '≠',
  Trigger: 'fires',
};

export function conditionsText({ when = [] }: Transition): string {
  const texts = when.map(({ input, op, value }) =>
    op === 'Trigger' ? input : `${input} ${SIGNS[op]} ${value}`,
  );
  return texts.join(' and ') || 'always';
}

/** From an atlas, or from what is carried into one. */
export function graphIn({ inputs = {}, states, transitions = [], initial }: Partial<Graph>): Graph | null {
  return states ? { inputs, states, transitions, initial } : null;
}

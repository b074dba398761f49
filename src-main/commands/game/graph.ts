import { z } from 'zod';
import { type Tuning, withGraph } from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { removeInputs, removeStates } from '../../../src-core/graph/edit';
import { EMPTY_GRAPH, entryOf, type Graph, graphIn, initialOf } from '../../../src-core/graph/model';
import { type Problem, problemsOf } from '../../../src-core/graph/problems';
import {
  GRAPH_LIMITS,
  graphName,
  graphSchema,
  inputFields,
  stateFields,
  transitionSchema,
} from '../../../src-core/graph/schema';
import { suggestGraph } from '../../../src-core/graph/suggest';
import { Asset, LEDGER_FILE } from '../../engine/assets/asset';
import { tuningOf } from '../../engine/assets/packing';
import { replaceFiles } from '../../engine/assets/takes';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument } from '../arguments';
import { exportsAfterwards } from '../exports/asset';
import { firstPage } from '../paging';
import { offset } from '../sprites/arguments';
import { pageOf } from '../sprites/pages';

const BYTES = { problems: 1500, parts: 6000 };

function problemsIn(asset: Asset, graph: Graph | null): Problem[] {
  return graph
    ? problemsOf(
        graph,
        asset.animations.map(({ name }) => name),
      )
    : [];
}

function verdictOn(asset: Asset, graph: Graph | null): object {
  const problems = problemsIn(asset, graph);
  return { problems: firstPage(problems, BYTES.problems), problemCount: problems.length };
}

/** Inputs, states and transitions are paged as one list. */
function describe(graph: Graph, from: number): object {
  const named = (kind: string, record: object): object[] =>
    Object.entries(record).map(([name, fields]) => ({ [kind]: { name, ...fields } }));
  const parts = [
    ...named('inputs', graph.inputs),
    ...named('states', graph.states),
    ...graph.transitions.map((transition, index) => ({ transitions: { index, ...transition } })),
  ];
  const { entries, nextOffset } = pageOf(parts, from, (part) => part, BYTES.parts);
  const lists = ['inputs', 'states', 'transitions'].map((kind) => [
    kind,
    entries.filter((part) => kind in part).flatMap(Object.values),
  ]);
  return { initial: initialOf(graph), ...Object.fromEntries(lists), nextOffset };
}

/** A graph without states is no graph. Gives what is stored. */
export function storeGraph(asset: Asset, tuning: Tuning, graph: Graph | null): Graph | null {
  const checked = graph && Object.keys(graph.states).length > 0 ? graphSchema.safeParse(graph) : null;
  if (checked?.error) {
    const [{ path, message }] = checked.error.issues;
    throw new StudioError('too_large', `The graph's ${path.join('.')}: ${message}.`, 'Remove some.');
  }
  asset.saveLedger({ tuning: { ...tuning, graph: withGraph(tuning.graph, checked?.data ?? null) } });
  return checked?.data ?? null;
}

export const getGraph = defineCommand({
  name: 'aisprite_studio_get_graph',
  title: 'Read the state graph',
  toolset: 'assets',
  effect: 'reads',
  description:
    "An asset's state graph (state machine), with its unreachable states and dangling references. For an asset without one, the graph that its animations' names suggest.",
  input: z.strictObject({ asset: assetArgument, offset }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const stored = graphIn((await tuningOf(asset)).graph);
    const graph = stored ?? suggestGraph(asset.animations);
    return {
      asset: asset.name,
      stored: stored !== null,
      ...verdictOn(asset, graph),
      ...describe(graph, args.offset),
    };
  },
});

const listOf = <Item extends z.ZodType>(item: Item, most: number): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(most).default([]);

const editInput = z.strictObject({
  asset: assetArgument,
  start: z
    .enum(['current', 'suggested', 'empty'])
    .default('current')
    .describe('The graph to edit. empty alone removes it. Default current.'),
  remove_transitions: listOf(z.number().int().min(0), GRAPH_LIMITS.transitions).describe(
    'By index, before the other changes.',
  ),
  remove_states: listOf(graphName, GRAPH_LIMITS.states).describe('With their transitions.'),
  remove_inputs: listOf(graphName, GRAPH_LIMITS.inputs).describe('With the transitions that test them.'),
  inputs: listOf(z.strictObject({ name: graphName, ...inputFields }), GRAPH_LIMITS.inputs).describe(
    'Added, or replaced by name.',
  ),
  states: listOf(z.strictObject({ name: graphName, ...stateFields }), GRAPH_LIMITS.states).describe(
    'Added, or replaced by name. onEnd is the state that follows one that does not loop.',
  ),
  transitions: listOf(transitionSchema, GRAPH_LIMITS.transitions).describe(
    'Added. from may be * for any state. All of when must hold, and the highest priority wins.',
  ),
  initial: graphName.optional(),
});

function edited(start: Graph, args: z.output<typeof editInput>): Graph {
  const unknown = [
    ...args.remove_transitions
      .filter((index) => index >= start.transitions.length)
      .map((index) => `transition ${index}`),
    ...args.remove_states.filter((name) => !entryOf(start.states, name)).map((name) => `state ${name}`),
    ...args.remove_inputs.filter((name) => !entryOf(start.inputs, name)).map((name) => `input ${name}`),
  ];
  if (unknown.length > 0)
    throw new StudioError(
      'not_found',
      `The graph has no ${unknown[0]}.`,
      'Read it with aisprite_studio_get_graph.',
    );
  const transitions = start.transitions.filter((_, index) => !args.remove_transitions.includes(index));
  const rest = removeInputs(removeStates({ ...start, transitions }, args.remove_states), args.remove_inputs);
  return {
    inputs: {
      ...rest.inputs,
      ...Object.fromEntries(args.inputs.map(({ name, ...fields }) => [name, fields])),
    },
    states: {
      ...rest.states,
      ...Object.fromEntries(args.states.map(({ name, ...fields }) => [name, fields])),
    },
    transitions: [...rest.transitions, ...args.transitions],
    initial: args.initial ?? rest.initial,
  };
}

export const editGraph = defineCommand({
  name: 'aisprite_studio_edit_graph',
  title: 'Edit the state graph',
  toolset: 'assets',
  effect: 'destroys',
  description:
    "Changes an asset's state graph (state machine): its inputs, states and transitions. It names what is wrong with the result; a graph with errors is stored, but not exported.",
  input: editInput,
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const tuning = await tuningOf(asset);
    const before = graphIn(tuning.graph);
    const starts = {
      current: before ?? EMPTY_GRAPH,
      suggested: suggestGraph(asset.animations),
      empty: EMPTY_GRAPH,
    };
    const after = edited(starts[args.start], args);
    if (Object.keys(after.states).length === 0 && args.inputs.length + args.transitions.length > 0)
      throw new StudioError(
        'invalid_arguments',
        'The graph would have no state.',
        'Add states in the same call, or start from the suggested graph.',
      );
    const removes =
      args.remove_transitions.length + args.remove_states.length + args.remove_inputs.length > 0;
    const replaces =
      args.start !== 'current' || args.states.some(({ name }) => entryOf(starts.current.states, name));
    const take =
      before && (removes || replaces)
        ? await replaceFiles(asset, { kind: 'graph' }, new Map([[LEDGER_FILE, null]]))
        : null;
    const graph = storeGraph(asset, tuning, after);
    return {
      asset: asset.name,
      stored: graph !== null,
      states: Object.keys(graph?.states ?? {}).length,
      transitions: graph?.transitions.length ?? 0,
      ...verdictOn(asset, graph),
      take,
      exported: exportsAfterwards(asset),
    };
  },
});

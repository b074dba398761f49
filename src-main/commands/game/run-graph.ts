import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { entryOf, type Graph, graphIn, type InputValue } from '../../../src-core/graph/model';
import { advance, frameIndexAt, type Playhead, start, withInput } from '../../../src-core/graph/runtime';
import { graphName } from '../../../src-core/graph/schema';
import { suggestGraph } from '../../../src-core/graph/suggest';
import { Asset } from '../../engine/assets/asset';
import { layoutOf } from '../../engine/assets/open-sprite';
import { tuningOf } from '../../engine/assets/packing';
import { checkGraph } from '../../engine/assets/release';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument } from '../arguments';
import { firstPage } from '../paging';

const UPDATE_MS = 10;
const STATES_LISTED = 8;

function given(playhead: Playhead, { inputs }: Graph, input: string, value: InputValue): Playhead {
  const type = entryOf(inputs, input)?.type;
  if (type === typeof value || (type === 'trigger' && value === true))
    return withInput(playhead, input, value);
  const known = Object.entries(inputs)
    .slice(0, 30)
    .map(([name, each]) => `${name} (${each.type})`);
  throw new StudioError(
    'invalid_arguments',
    `No input ${input} takes ${value}.`,
    `There are: ${known.join(', ')}.`,
  );
}

export const runGraph = defineCommand({
  name: 'aisprite_studio_run_graph',
  title: 'Try the state graph',
  toolset: 'assets',
  effect: 'reads',
  description:
    "Plays an asset's state graph from its start, in updates of 10 ms, and says which states each step went through.",
  input: z.strictObject({
    asset: assetArgument,
    steps: z
      .array(
        z.strictObject({
          input: graphName.optional(),
          value: z
            .union([z.number(), z.boolean()])
            .default(true)
            .describe('Default true, which fires a trigger.'),
          milliseconds: z.number().min(0).max(10_000).default(100).describe('To play afterwards.'),
        }),
      )
      .min(1)
      .max(40),
  }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const tuning = await tuningOf(asset);
    checkGraph(asset, tuning);
    const graph = graphIn(tuning.graph) ?? suggestGraph(asset.animations);
    const timed = layoutOf(asset, tuning).animations;
    const machine = {
      graph,
      durations: new Map(timed.map(({ name, frames }) => [name, frames.map(({ duration }) => duration)])),
    };
    let playhead = start(graph);
    const steps = args.steps.map(({ input, value, milliseconds }) => {
      if (input !== undefined) playhead = given(playhead, graph, input, value);
      const entered: string[] = [];
      for (let left = milliseconds; left > 0; left -= UPDATE_MS) {
        const step = advance(machine, playhead, Math.min(left, UPDATE_MS));
        if (step.taken || step.playhead.state !== playhead.state) entered.push(step.playhead.state);
        playhead = step.playhead;
      }
      const { state, completed } = playhead;
      return {
        entered: entered.slice(0, STATES_LISTED),
        state,
        frame: frameIndexAt(machine, playhead),
        completed,
      };
    });
    return { steps: firstPage(steps) };
  },
});

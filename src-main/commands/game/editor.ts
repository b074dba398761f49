// The editor's own view of an asset's graph and tuning, and its way to store a graph whole.
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { type Graph, graphIn } from '../../../src-core/graph/model';
import { graphSchema } from '../../../src-core/graph/schema';
import { Asset } from '../../engine/assets/asset';
import { tuningOf } from '../../engine/assets/packing';
import { defineCommand } from '../../engine/dispatch/command';
import { hashOf } from '../../engine/hash';
import { assetArgument } from '../arguments';
import { exportsAfterwards } from '../exports/asset';
import { storeGraph } from './graph';
import { reelOf } from './tuning';

function revisionOf(graph: Graph | null): string {
  return hashOf(JSON.stringify(graph && graphSchema.parse(graph)));
}

export const gameView = defineCommand({
  name: 'view_game',
  title: 'View an asset as a game plays it',
  toolset: 'person',
  effect: 'reads',
  description: "An asset's timing, anchors, events, graph and remembered exports.",
  input: z.strictObject({ asset: assetArgument }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const tuning = await tuningOf(asset);
    const graph = graphIn(tuning.graph);
    return {
      reel: await reelOf(asset, tuning),
      graph,
      revision: revisionOf(graph),
      exports: asset.ledger.exports ?? [],
    };
  },
});

export const replaceGraph = defineCommand({
  name: 'replace_graph',
  title: 'Replace the state graph',
  toolset: 'person',
  effect: 'writes',
  description: 'Stores a graph in place of the one that the person saw.',
  input: z.strictObject({ asset: assetArgument, graph: graphSchema.nullable(), revision: z.string() }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const tuning = await tuningOf(asset);
    if (revisionOf(graphIn(tuning.graph)) !== args.revision)
      throw new StudioError(
        'changed_meanwhile',
        'Somebody else has just changed the graph. Your change was not stored.',
        'Make it again.',
      );
    return {
      revision: revisionOf(storeGraph(asset, tuning, args.graph)),
      exported: exportsAfterwards(asset),
    };
  },
});

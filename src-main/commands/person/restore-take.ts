import { z } from 'zod';
import { ledgerSchema } from '../../../src-core/assets/ledger';
import { withGraph } from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { formatJsonFile, parseJsonFile } from '../../../src-core/formats/json-file';
import { graphIn } from '../../../src-core/graph/model';
import { Asset, cutFile, frameFile, LEDGER_FILE, rawFile } from '../../engine/assets/asset';
import { tuningOf } from '../../engine/assets/packing';
import { type FileChanges, homeOf, readTake, replaceFiles, takeFile } from '../../engine/assets/takes';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument } from '../arguments';
import { withFrameCount } from '../generation/row';

/** The take is of the whole ledger, but approvals given since must not go back with the graph. */
async function ledgerWithGraphOf(asset: Asset, bytes: Uint8Array): Promise<string> {
  const earlier = parseJsonFile(LEDGER_FILE, new TextDecoder().decode(bytes), ledgerSchema);
  const tuning = await tuningOf(asset);
  const graph = withGraph(tuning.graph, graphIn(earlier.tuning?.graph ?? {}));
  return formatJsonFile({ ...asset.ledger, tuning: { ...tuning, graph } });
}

export const restoreTake = defineCommand({
  name: 'restore_take',
  title: 'Restore a take',
  toolset: 'person',
  effect: 'destroys',
  description: 'Puts the files of an earlier take back. What they replace becomes a take in turn.',
  input: z.strictObject({ asset: assetArgument, take: z.string().regex(/^[\w-]+$/) }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const take = await readTake(asset, args.take);
    const name = take.renamedTo ?? take.animation;
    const animation = name === undefined ? undefined : asset.animation(name);
    const changes: FileChanges = new Map();
    if (animation && take.count) {
      // A whole row comes back as it was: nothing of the present one stays mixed in.
      withFrameCount(asset, animation, take.count);
      for (const file of [
        ...animation.frames.map(frameFile),
        rawFile(animation.name),
        cutFile(animation.name),
      ])
        changes.set(file, null);
    }
    for (const file of take.files) {
      const bytes = await asset.read(takeFile(take.id, file));
      if (!bytes)
        throw new StudioError(
          'not_found',
          `The take has lost its file ${file}.`,
          'Restore it from version control.',
        );
      changes.set(homeOf(take, file), take.kind === 'graph' ? await ledgerWithGraphOf(asset, bytes) : bytes);
    }
    const subject = { kind: take.kind, animation: name, count: take.count && animation?.frames.length };
    return { take: await replaceFiles(asset, subject, changes) };
  },
});

import { z } from 'zod';
import { NO_TUNING, type Tuning } from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { settledOptions, withOptions } from '../../../src-core/export/catalogue';
import type { Files } from '../../../src-core/export/job';
import { packingSchema } from '../../../src-core/export/options';
import { Asset, LEDGER_FILE } from '../../engine/assets/asset';
import { ATLAS_FILE, packInputsHash, tuningOf } from '../../engine/assets/packing';
import { release } from '../../engine/assets/release';
import { type FileChanges, replaceFiles } from '../../engine/assets/takes';
import { defineCommand } from '../../engine/dispatch/command';
import { hashOf } from '../../engine/hash';
import { assetArgument } from '../arguments';
import { saveReport } from '../generation/qa';

const START_AFRESH =
  'Correct that, or pack with fresh, which drops tuned anchors, durations and the graph and keeps them as a take.';

function usableTuning(asset: Asset): Promise<Tuning> {
  return tuningOf(asset).catch((error: unknown) => {
    throw error instanceof StudioError ? new StudioError(error.code, error.message, START_AFRESH) : error;
  });
}

/** Our own output is derived, and simply overwritten or removed. Anything else that is in the way is kept as a take. */
async function writeOutput(asset: Asset, files: Files, dropsTuning: boolean): Promise<void> {
  const changes: FileChanges = new Map(files.map(([name, content]) => [`output/${name}`, content]));
  let foreign = false;
  for (const entry of asset.context.workspace.list(asset.path('output'))) {
    if (!entry.isFile() || !/^[\w-]+\.(png|json)$/.test(entry.name)) continue;
    const file = `output/${entry.name}`;
    const isOurs = asset.ledger.packed?.files.includes(hashOf(entry.name, (await asset.read(file))!));
    foreign ||= !isOurs && changes.has(file);
    if (isOurs) asset.context.transaction.remove(asset.path(file));
  }
  if (foreign || dropsTuning) {
    await replaceFiles(
      asset,
      { kind: 'output' },
      dropsTuning ? new Map([...changes, [LEDGER_FILE, null]]) : changes,
    );
  }
  for (const [file, content] of changes) asset.write(file, content!);
}

export const pack = defineCommand({
  name: 'aisprite_studio_pack',
  title: 'Pack the atlas',
  toolset: 'assets',
  prominent: true,
  effect: 'writes',
  idempotent: true,
  description:
    "Writes output/atlas.json (a PixiJS spritesheet) and its PNG. Needs every frame, passing QA and the user's approval of those frames. Other engines, GIF: aisprite_studio_export.",
  input: z.strictObject({
    asset: assetArgument,
    fresh: z.boolean().default(false).describe('Drops tuning and the state graph. Default false.'),
    // Spelt out, these would not fit the short list of tools.
    options: z
      .record(z.string(), z.unknown())
      .pipe(packingSchema)
      .optional()
      .describe('Remembered: scale, padding, extrude, maxSize, trim, merge, powerOfTwo.'),
  }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const tuning = args.fresh ? NO_TUNING : await usableTuning(asset);
    const packing = withOptions(asset.ledger.packing ?? {}, args.options ?? {});
    const { reel, inspected, render } = await release(asset, { tuning, isDraft: false });
    const options = settledOptions('pixi', packing);
    const order = { reel, options, stem: asset.name, atlasStem: 'atlas', place: '' };
    const { files, pages, warnings } = await render({ ...order, target: 'pixi' });

    const hadTuning = JSON.stringify(asset.ledger.tuning ?? NO_TUNING) !== JSON.stringify(NO_TUNING);
    await writeOutput(asset, files, args.fresh && hadTuning);
    asset.saveLedger({ tuning, packing });
    const inputs = packInputsHash(
      asset,
      inspected.map(({ pixels }) => pixels),
    );
    asset.saveLedger({ packed: { inputs, files: files.map(([name, content]) => hashOf(name, content)) } });
    await saveReport(asset, inspected);

    const [{ image, width, height, fill }] = pages;
    return {
      atlas: asset.path(ATLAS_FILE),
      image: asset.path(`output/${image}`),
      width,
      height,
      fill,
      pages: pages.length,
      frames: reel.frames.length,
      warnings,
    };
  },
});

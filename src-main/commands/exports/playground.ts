import { readdir, readFile } from 'node:fs/promises';
import { z } from 'zod';
import { settledOptions } from '../../../src-core/export/catalogue';
import type { Files } from '../../../src-core/export/job';
import { draftStemOf } from '../../../src-core/export/names';
import {
  type Exhibit,
  EXHIBITION_FILE,
  exhibitionScript,
  originSchema,
} from '../../../src-core/export/playground';
import type { Atlas } from '../../../src-core/export/targets/pixi';
import { Asset } from '../../engine/assets/asset';
import { tuningOf } from '../../engine/assets/packing';
import { release } from '../../engine/assets/release';
import { defineCommand } from '../../engine/dispatch/command';
import { deliver } from '../../engine/exports/game-folder';
import { hashOf } from '../../engine/hash';
import { installPath } from '../../engine/install';
import { assetArgument } from '../arguments';
import { draftArgument } from './asset';
import { folderArgument, keepOutOfOutput, overwriteArgument } from './common';

const MAX_ASSETS = 100;
/** Every browser takes a picture of this side, on a phone too. */
const PAGE_SIDE = 4096;

async function pageFiles(): Promise<Files> {
  const names = await readdir(installPath('out/playground'));
  return Promise.all(
    names.map(async (name): Promise<Files[number]> => [
      name,
      await readFile(installPath('out/playground', name)),
    ]),
  );
}

/** The page plays the very atlas that a game would get. */
async function exhibitOf(
  asset: Asset,
  isDraft: boolean,
): Promise<{ exhibit: Exhibit; pictures: Files; warnings: string[] }> {
  const { reel, render, warnings } = await release(asset, { tuning: await tuningOf(asset), isDraft });
  const stem = isDraft ? draftStemOf(asset.name) : asset.name;
  const options = settledOptions('pixi', { maxSize: PAGE_SIDE });
  // No asset's name has a dot, so no page's file can be another asset's.
  const { files } = await render({ reel, target: 'pixi', options, stem: `${stem}.sheet`, place: '' });
  const pictures = files.filter(([name]) => name.endsWith('.png'));
  const pages = files.flatMap(([, content]) =>
    typeof content === 'string' ? (JSON.parse(content) as Atlas) : [],
  );
  const version = hashOf(...pictures.map(([, content]) => content));
  return {
    exhibit: { name: asset.name, isDraft, pixelArt: reel.pixelArt, version, pages },
    pictures,
    warnings,
  };
}

export const exportPlayground = defineCommand({
  name: 'aisprite_studio_export_playground',
  title: 'Export a playground',
  toolset: 'assets',
  effect: 'destroys',
  idempotent: true,
  description:
    'Writes a static, read-only web page that plays assets with their state graphs, to share or embed. Needs their approval, unless it is a draft.',
  input: z.strictObject({
    assets: z.array(assetArgument).min(1).max(MAX_ASSETS),
    folder: folderArgument.describe('Absolute, or relative to the workspace.'),
    embed_origin: originSchema
      .optional()
      .describe("The one origin whose pages may talk to it. Default: the page's own."),
    draft: draftArgument,
    overwrite: overwriteArgument,
  }),
  paths: { folder: 'file' },
  async run({ assets, folder, embed_origin, draft, overwrite }, context) {
    const { workspace } = context;
    if (draft) keepOutOfOutput(workspace, folder);
    const made = [];
    for (const name of new Set(assets)) made.push(await exhibitOf(await Asset.open(context, name), draft));
    const exhibits = made.map(({ exhibit }) => exhibit);
    const files: Files = [
      ...(await pageFiles()),
      ...made.flatMap(({ pictures }) => pictures),
      [EXHIBITION_FILE, exhibitionScript({ exhibits, embedOrigin: embed_origin ?? null })],
    ];
    await deliver({ folder, key: 'playground', files, overwrite, isWhole: true }, workspace, () =>
      context.checkpoint(1),
    );
    return {
      folder,
      page: 'index.html',
      assets: exhibits.map(({ name }) => name),
      draft,
      warnings: made.flatMap(({ warnings }) => warnings),
    };
  },
});

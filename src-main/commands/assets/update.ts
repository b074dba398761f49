import { z } from 'zod';
import { type AssetRequest, MAX_ANIMATIONS } from '../../../src-core/assets/request';
import { editRequest, type RequestEdit } from '../../../src-core/assets/request-edit';
import { Asset, REQUEST_FILE } from '../../engine/assets/asset';
import { replaceFiles } from '../../engine/assets/takes';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument, longId, replaceArgument } from '../arguments';
import { exportsAfterwards } from '../exports/asset';
import { animationArguments, animationsArgument, settingArguments } from './declare';
import { type Fate, fileChanges, followRenames } from './fates';

interface Updated {
  asset: string;
  request: AssetRequest;
  animations: string[];
  take: string | null;
  exported: ReturnType<typeof exportsAfterwards>;
}

export async function applyRequestEdit(asset: Asset, edit: RequestEdit, replace: boolean): Promise<Updated> {
  const { text, request } = editRequest(asset.requestText, edit);
  const edited = new Asset(asset.context, asset.name, request, text);
  const kept = asset.animations.filter(({ name }) => !edit.remove?.includes(name));
  const fates = asset.animations.map((animation): Fate => [
    animation,
    edited.animations[kept.indexOf(animation)] ?? null,
  ]);

  const changes = await fileChanges(asset, edited, fates, replace);
  await followRenames(asset, fates, changes);
  const take = await replaceFiles(asset, { kind: 'request' }, changes.set(REQUEST_FILE, text));
  const animations = edited.animations.map(({ name }) => name);
  return { asset: asset.name, request, animations, take, exported: exportsAfterwards(asset) };
}

export const updateAsset = defineCommand({
  name: 'aisprite_studio_update_asset',
  title: 'Update an asset',
  toolset: 'assets',
  effect: 'destroys',
  description:
    "Changes an asset's settings, and adds, changes or removes animations. Frames follow a renamed animation. Removing or resizing drawn frames needs replace.",
  input: z.strictObject({
    asset: assetArgument,
    ...settingArguments,
    add: animationsArgument.optional(),
    change: z
      .array(
        z.strictObject({
          animation: longId.describe('Its present name.'),
          ...animationArguments,
          action: animationArguments.action.optional(),
        }),
      )
      .max(MAX_ANIMATIONS)
      .optional(),
    remove: z.array(longId).max(MAX_ANIMATIONS).optional().describe('Animation names.'),
    replace: replaceArgument,
  }),
  async run({ asset, add, change, remove, replace, ...set }, context) {
    return applyRequestEdit(await Asset.open(context, asset), { set, add, change, remove }, replace);
  },
});

// The host's half of opening and saving an asset as a sprite.
import { z } from 'zod';
import { declarationOf, rateOf } from '../../../src-core/assets/from-sprite';
import { DEFAULT_FPS } from '../../../src-core/assets/request';
import { editRequest, type RequestEdit } from '../../../src-core/assets/request-edit';
import { isTuned, tunedDuration, type Tuning } from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { Asset, frameFile, LAYERS_FILE, REQUEST_FILE } from '../../engine/assets/asset';
import { contentsOf, layoutOf } from '../../engine/assets/open-sprite';
import { tuningOf } from '../../engine/assets/packing';
import { replaceFiles } from '../../engine/assets/takes';
import { type CommandContext, defineCommand } from '../../engine/dispatch/command';
import { hashOfFile } from '../../engine/documents/asset-sprite';
import { isUpToDate } from '../../engine/documents/follow-asset';
import { assetArgument } from '../arguments';
import { type Fate, fileChanges, followRenames } from '../assets/fates';
import { exportsAfterwards } from '../exports/asset';
import { type AssetPlan, markAssetSaved, showAsset } from './asset-tasks';

export const openAsset = defineCommand({
  name: 'open_asset',
  title: 'Open asset',
  toolset: 'files',
  effect: 'reads',
  usesFocus: true,
  description:
    "Opens a workspace asset as your active sprite, with a tag for each animation, to retouch its frames. save_sprite writes them back, and a changed animation then needs a person's approval again.",
  input: z.strictObject({ asset: assetArgument }),
  run: async (args, context) =>
    context.onSprites(showAsset, await contentsOf(await Asset.open(context, args.asset))),
});

/** For each of the plan's animations, the declared one that it continues. */
function predecessorsIn(asset: Asset, plan: AssetPlan): (Asset['animations'][number] | undefined)[] {
  const continued = plan.animations.map(({ was }) => was);
  return plan.animations.map(({ was, name }) =>
    asset.animations.find((declared) => declared.name === (was ?? (continued.includes(name) ? null : name))),
  );
}

function requestEditFor(asset: Asset, plan: AssetPlan): RequestEdit {
  const predecessors = predecessorsIn(asset, plan);
  const edit: Required<RequestEdit> = {
    set: plan.frameSize === asset.request.frame_size ? {} : { frame_size: plan.frameSize },
    add: [],
    change: [],
    remove: asset.animations.filter((declared) => !predecessors.includes(declared)).map(({ name }) => name),
    order: plan.animations.map(({ name }) => name),
  };
  plan.animations.forEach(({ name, frames }, index) => {
    const before = predecessors[index];
    const rate = rateOf(frames.map(({ duration }) => duration));
    const fps = rate === (before?.fps ?? DEFAULT_FPS) ? undefined : rate;
    if (!before) return void edit.add.push({ ...declarationOf(name), frames: frames.length, fps });
    const naming = name === before.name ? {} : declarationOf(name, before.direction);
    edit.change.push({
      animation: before.name,
      ...naming,
      frames: frames.length === before.frames.length ? undefined : frames.length,
      fps,
    });
  });
  return edit;
}

/** Anchors and events follow their frames. Durations that the rate gives are not kept. */
function tunedFrames(edited: Asset, plan: AssetPlan, before: Tuning): Tuning['frames'] {
  const earlier = new Map(before.frames.map((tuned) => [tuned.frame, tuned]));
  return plan.animations.flatMap(({ frames }, index) => {
    const { fps, frames: names } = edited.animations[index];
    return frames
      .map(({ was, duration }, position) => ({
        ...earlier.get(was ?? ''),
        frame: names[position],
        duration: tunedDuration(fps, duration),
      }))
      .filter(isTuned);
  });
}

export async function storeAsset(plan: AssetPlan, context: CommandContext): Promise<object> {
  const asset = await Asset.open(context, plan.source.asset);
  const contents = await contentsOf(asset);
  if (!plan.overwrite && !isUpToDate(plan.source, contents)) {
    const hint =
      'Pass overwrite: true to replace that, which is kept as a take, or close_sprite with discard and open it again.';
    throw new StudioError(
      'changed_on_disk',
      `The asset ${asset.name} has changed since it was opened.`,
      hint,
    );
  }
  const { text, request } = editRequest(asset.requestText, requestEditFor(asset, plan));
  const edited = new Asset(context, asset.name, request, text);
  const predecessors = predecessorsIn(asset, plan);
  const fates = asset.animations.map((declared): Fate => [
    declared,
    edited.animations[predecessors.indexOf(declared)] ?? null,
  ]);
  const tuningBefore = await tuningOf(asset);
  const changes = await fileChanges(asset, edited, fates, true);
  await followRenames(asset, fates, changes);

  const names = edited.animations.flatMap(({ frames }) => frames);
  const frames = plan.animations
    .flatMap((animation) => animation.frames)
    .map(({ id, look, was, png }, index) => {
      const name = names[index];
      const bytes = png === 'kept' ? (contents.files.get(was!) ?? null) : png;
      if (png !== 'kept' || was !== name) changes.set(frameFile(name), bytes);
      return { id, name, look, file: hashOfFile(bytes) };
    });
  const tuning = {
    ...(asset.ledger.tuning ?? tuningBefore),
    frames: tunedFrames(edited, plan, tuningBefore),
  };
  if (JSON.stringify(tuning) !== JSON.stringify(asset.ledger.tuning ?? tuningBefore))
    asset.saveLedger({ tuning });
  const isRedeclared = JSON.stringify(request) !== JSON.stringify(asset.request);
  changes.set(REQUEST_FILE, isRedeclared ? text : asset.requestText).set(LAYERS_FILE, plan.layers);
  const take = await replaceFiles(asset, { kind: 'sprite' }, changes);

  const tags = plan.animations.map(({ id, name }) => ({ id, name }));
  const source = {
    ...plan.source,
    layout: layoutOf(edited, tuning).layout,
    layers: hashOfFile(plan.layers),
    tags,
    frames,
  };
  context.transaction.afterwards.push(() =>
    context.onSprites(markAssetSaved, { sprite: plan.sprite, revision: plan.revision, source }),
  );
  const framesWritten = names.filter((name) => changes.get(frameFile(name))).length;
  return {
    success: true,
    asset: asset.name,
    animations: tags.map(({ name }) => name),
    framesWritten,
    take,
    exported: exportsAfterwards(asset),
    revision: plan.revision,
  };
}

import pMap from 'p-map';
import type { Tuning } from '../../../src-core/assets/tuning';
import type { CommandContext } from '../dispatch/command';
import { openSprites, showsAsset } from '../documents/about';
import type { AssetContents } from '../documents/asset-sprite';
import { followAsset } from '../documents/follow-asset';
import { hashOf } from '../hash';
import { Asset, frameFile, LAYERS_FILE, REQUEST_FILE } from './asset';
import { FILES_AT_ONCE } from './inspection';
import { tuningOf } from './packing';

/** The animations with each frame's duration, and a hash of that and the size. */
export function layoutOf(
  { request, animations }: Asset,
  tuning: Tuning,
): Pick<AssetContents, 'animations' | 'layout'> {
  const tuned = new Map(tuning.frames.map(({ frame, duration }) => [frame, duration]));
  const timed = animations.map(({ name, fps, frames }) => ({
    name,
    frames: frames.map((frame) => ({ name: frame, duration: tuned.get(frame) ?? 1000 / fps })),
  }));
  return { animations: timed, layout: hashOf(JSON.stringify([request.frame_size, timed])) };
}

/** All that an asset's sprite is made from. */
export async function contentsOf(asset: Asset): Promise<AssetContents> {
  const names = asset.animations.flatMap(({ frames }) => frames);
  const files = await pMap(names, async (name) => [name, await asset.read(frameFile(name))] as const, {
    concurrency: FILES_AT_ONCE,
  });
  return {
    asset: asset.name,
    stage: asset.stage,
    ...layoutOf(asset, await tuningOf(asset)),
    files: new Map(files),
    layers: await asset.read(LAYERS_FILE),
  };
}

/** After a commit: frames that it replaced reach the asset's open sprite as an ordinary change. */
export async function updateOpenSprite(context: CommandContext, asset: string): Promise<void> {
  const touches = (file: string): boolean =>
    context.transaction.steps.some(({ path }) => path.startsWith(`assets/${asset}/${file}`));
  if (!touches('frames/') && !touches(REQUEST_FILE)) return;
  if (!openSprites(context.workspace).some((about) => showsAsset(about, asset))) return;
  try {
    await context.onSprites(followAsset, await contentsOf(await Asset.open(context, asset)));
  } catch {
    // The files are stored, so the call has succeeded. A sprite that lags behind them refuses to be saved over them.
  }
}

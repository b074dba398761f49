import pMap from 'p-map';
import type { AssetType } from '../../../src-core/assets/asset-type';
import type { ReviewState } from '../../../src-core/assets/review';
import { type Failure, toFailure } from '../../../src-core/errors';
import type { CommandContext } from '../dispatch/command';
import { Asset, frameFile } from './asset';
import { animationReview, FILES_AT_ONCE, referenceReview } from './inspection';
import { ATLAS_FILE, packInputsHash } from './packing';

/** What an asset is waiting for. */
export type Progress = 'needs_reference' | 'drawing' | 'rejected' | 'in_review' | 'approved' | 'packed';

/** A picture in the workspace. `version` changes with the file. */
export interface PictureRef {
  path: string;
  version: string;
}

export interface AssetSummary {
  name: string;
  assetType: AssetType;
  frameSize: number;
  expected: number;
  drawn: number;
  progress: Progress;
  reference: ReviewState['status'] | 'missing';
  thumbnail: PictureRef | null;
}

/** An asset that cannot be opened is listed all the same, with the cause. */
export interface BrokenAsset {
  name: string;
  failure: Failure;
}

export function pictureRef(asset: Asset, file: string | null): PictureRef | null {
  const version = file && asset.version(file);
  return version ? { path: asset.path(file), version } : null;
}

async function progressOf(
  asset: Asset,
  missing: number,
  reference: AssetSummary['reference'],
): Promise<Progress> {
  const statuses: ReviewState['status'][] = [];
  for (const animation of asset.animations) statuses.push((await animationReview(asset, animation)).status);
  if (statuses.includes('rejected')) return 'rejected';
  if (missing > 0 && reference === 'rejected') return 'rejected';
  if (missing > 0) return reference === 'missing' ? 'needs_reference' : 'drawing';
  if (statuses.some((status) => status !== 'approved')) return 'in_review';

  const { reviews, packed } = asset.ledger;
  const pixels = asset.animations.map(
    ({ name }) => reviews.find(({ animation }) => animation === name)?.pixels ?? [],
  );
  return asset.has(ATLAS_FILE) && packed?.inputs === packInputsHash(asset, pixels) ? 'packed' : 'approved';
}

export async function summarise(asset: Asset): Promise<AssetSummary> {
  const frames = asset.animations.flatMap((animation) => animation.frames);
  const files = new Set(
    asset.context.workspace.list(asset.path('frames')).map(({ name }) => `frames/${name}`),
  );
  const drawn = frames.map(frameFile).filter((file) => files.has(file));
  const { referenceFile } = asset;
  const reference = referenceFile ? (await referenceReview(asset)).status : 'missing';
  return {
    name: asset.name,
    assetType: asset.request.asset_type,
    frameSize: asset.request.frame_size,
    expected: frames.length,
    drawn: drawn.length,
    progress: await progressOf(asset, frames.length - drawn.length, reference),
    reference,
    thumbnail: pictureRef(asset, referenceFile ?? drawn[0] ?? null),
  };
}

export function summariseAll(
  context: CommandContext,
  names: string[],
): Promise<(AssetSummary | BrokenAsset)[]> {
  const summariseOne = (name: string): Promise<AssetSummary | BrokenAsset> =>
    Asset.open(context, name)
      .then(summarise)
      .catch((error: unknown) => ({ name, failure: toFailure(error) }));
  return pMap(names, summariseOne, { concurrency: FILES_AT_ONCE });
}

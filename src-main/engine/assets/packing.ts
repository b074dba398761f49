import { ledgerSchema } from '../../../src-core/assets/ledger';
import { parseJsonFile } from '../../../src-core/formats/json-file';
import {
  existingAtlasSchema,
  NO_TUNING,
  type Tuning,
  tuningFromAtlas,
} from '../../../src-core/assets/tuning';
import { hashOf } from '../hash';
import type { Asset } from './asset';

export const ATLAS_FILE = 'output/atlas.json';

/** Ours once the asset has been packed here; until then, whatever an atlas from elsewhere holds. */
export async function tuningOf(asset: Asset): Promise<Tuning> {
  if (asset.ledger.tuning) return asset.ledger.tuning;
  for (const file of [ATLAS_FILE, 'atlas.json']) {
    const text = await asset.readText(file);
    if (text !== null)
      return tuningFromAtlas(parseJsonFile(asset.path(file), text, existingAtlasSchema), asset.animations);
  }
  return NO_TUNING;
}

/** Of all that an atlas is made from, with keys in the order of a ledger just read. `pixels` is by animation. */
export function packInputsHash(asset: Asset, pixels: (string | null)[][]): string {
  const { frame_size, asset_type } = asset.request;
  const { tuning, packing } = ledgerSchema.parse(asset.ledger);
  return hashOf(
    JSON.stringify([asset.name, frame_size, asset_type, asset.animations, pixels, tuning, packing]),
  );
}

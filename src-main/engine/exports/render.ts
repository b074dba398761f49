// The pipeline with Node's codec, fed from a sprite or from an asset's files.
import { crc32 } from 'node:zlib';
import pMap from 'p-map';
import type { Codec } from '../../../src-core/export/job';
import { type Order, produce, type Product, type Writer } from '../../../src-core/export/produce';
import { Stills } from '../../../src-core/export/stills';
import { writePixi } from '../../../src-core/export/targets/pixi';
import type { Stage } from '../../../src-core/placement/place';
import type { Checkpoint } from '../../../src-core/progress';
import { renderFrame, type RenderOptions } from '../../../src-core/rendering/render';
import type { Sprite } from '../../../src-core/sprite/model';
import { hashOf } from '../hash';
import { encodeGif, encodeWebp } from '../images/animated';
import { encodePng } from '../images/codec';
import { nodeZlib } from '../images/zlib';
import { decodeKeyed } from '../workers/jobs/examine';
import { toFrameSize } from '../workers/jobs/fit';

const GATHERING_SHARE = 0.4;
const CODEC: Codec = {
  png: encodePng,
  gif: encodeGif,
  webp: encodeWebp,
  zlib: nodeZlib,
  crc32,
  hash: hashOf,
};

function finish(order: Order, stills: Stills, checkpoint: Checkpoint, writer?: Writer): Promise<Product> {
  const rest: Checkpoint = (done) => checkpoint(GATHERING_SHARE + done * (1 - GATHERING_SHARE));
  return produce(order, stills.all, { codec: CODEC, checkpoint: rest, writer });
}

/** Every frame is drawn before anything is awaited, so the export is of one moment whoever edits meanwhile. */
export function renderSprite(
  sprite: Sprite,
  order: Order,
  checkpoint: Checkpoint,
  { layers, writer }: Pick<RenderOptions, 'layers'> & { writer?: Writer } = {},
): Promise<Product> {
  const stills = new Stills(order.reel, order.options.scale);
  const { sources } = stills;
  for (const [done, source] of sources.entries()) {
    checkpoint((GATHERING_SHARE * done) / sources.length);
    stills.add(source, renderFrame(sprite, source, { layers }));
  }
  return finish(order, stills, checkpoint, writer);
}

export interface AssetOrder extends Order {
  /** By the frames' `source`. */
  files: Map<number, Uint8Array>;
  stage: Stage;
  /** Writes the contract's atlas under this name. */
  atlasStem?: string;
}

export async function renderAsset(
  { files, stage, atlasStem, ...order }: AssetOrder,
  checkpoint: Checkpoint,
): Promise<Product> {
  const stills = new Stills(order.reel, order.options.scale);
  const add = async ([source, bytes]: [number, Uint8Array], done: number): Promise<void> => {
    checkpoint((GATHERING_SHARE * done) / files.size);
    stills.add(source, toFrameSize(await decodeKeyed(bytes), stage));
  };
  await pMap(files, add, { concurrency: 2 });
  return finish(
    order,
    stills,
    checkpoint,
    atlasStem ? { sheet: (job, sheet) => writePixi(job, sheet, atlasStem) } : undefined,
  );
}

import { readFileSync } from 'node:fs';
import { frameName } from '../src-core/assets/request';
import type { Bitmap } from '../src-core/pixels/bitmap';
import { resize } from '../src-core/pixels/resample';
import { decode, encodePng } from '../src-main/engine/images/codec';
import { installPath } from '../src-main/engine/install';
import { knightFrames } from '../test-support/model-pictures';
import { type Engine, withEngine } from './engine';
import { decodeAlone, fromPixels } from './floors/codec';
import { cpuOf, type Figure, medians, wallOf } from './measure';

const SIZE = 512;
/** The targets are for a running engine, whose pixel loops are compiled already. */
const WARM_UP_ROUNDS = 3;
const CYCLE = [0, 1, 2, 3, 4, 5, 6, 7];
const ANIMATIONS = CYCLE.map((number) => ({ action: 'walk', direction: `v${number}`, frames: CYCLE.length }));

let assets = 0;

/** 64 frames that no cache has seen: each has one pixel of its own. */
export async function largeAsset({ call, sandbox }: Engine): Promise<{ asset: string; files: Uint8Array[] }> {
  const asset = `large${assets++}`;
  const poses: Bitmap[] = [];
  for (const file of knightFrames('walk', CYCLE)) {
    poses.push(resize(await decode(readFileSync(installPath('assets/knight', file))), SIZE, SIZE));
  }
  await call('aisprite_studio_create_asset', { asset, frame_size: SIZE, animations: ANIMATIONS });
  const files: Uint8Array[] = [];
  for (const { action, direction } of ANIMATIONS) {
    for (const [index, pose] of poses.entries()) {
      pose.data.set([assets, files.length], ((SIZE / 2) * SIZE + SIZE / 2) * 4);
      files.push(await encodePng(pose));
      sandbox.write(
        `assets/${asset}/frames/${frameName(`${action}_${direction}`, index)}.png`,
        files.at(-1)!,
      );
    }
  }
  return { asset, files };
}

export async function approveAll({ call }: Engine, asset: string): Promise<void> {
  const { animations } = await call('inspect_asset', { asset });
  await call('review', { asset, animations: animations.map(({ name, pixels }) => ({ name, pixels })) });
}

async function decodeAll(files: Uint8Array[]): Promise<void> {
  for (const file of files) await decodeAlone(file);
}

export function packing(): Promise<Figure[]> {
  return withEngine(async (engine) => {
    let { asset, files } = await largeAsset(engine);
    const check = (): Promise<unknown> => engine.call('aisprite_studio_run_deterministic_qa', { asset });
    for (let round = 0; round < WARM_UP_ROUNDS; round++) {
      if (round > 0) ({ asset, files } = await largeAsset(engine));
      await check();
    }
    const [qa, again, qaFloor, pack, packFloor] = await medians(
      5,
      async () => {
        ({ asset, files } = await largeAsset(engine));
        return cpuOf(check);
      },
      // Before the floor, whose garbage would be collected in its time.
      () => wallOf(check),
      () => cpuOf(() => decodeAll(files)),
      async () => {
        await approveAll(engine, asset);
        return cpuOf(() => engine.call('aisprite_studio_pack', { asset }));
      },
      async () => {
        const sheet = await decodeAlone(engine.sandbox.read(`assets/${asset}/output/${asset}.png`));
        return cpuOf(() => decodeAll(files).then(() => fromPixels(sheet).png().toBuffer()));
      },
    );
    return [
      { what: 'QA of 64 frames of 512 px (CPU)', measured: qa, floor: qaFloor, target: 2 },
      { what: 'QA again, with nothing changed', measured: again, target: 50 },
      { what: 'Pack them (CPU)', measured: pack, floor: packFloor, target: 1.3 },
    ];
  });
}

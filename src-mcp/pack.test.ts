import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cliJson, runCli } from '../test-support/cli';
import { HERO, HERO_WALK, heroWorkspace } from '../test-support/fixtures';
import { modelPicture, OTHER_WALK } from '../test-support/model-pictures';
import { framesThatDiffer, framesThroughPixi } from '../test-support/pixi';

const FRAME = 'assets/hero/frames/walk_right_01.png';
const approve = (sandbox, ...options) => runCli(sandbox, 'approve', 'hero', '--yes', ...options);
const atlasOf = (sandbox) => sandbox.readJson('assets/hero/output/atlas.json');

test('packing needs every frame, and then approval of exactly those pixels', async () => {
  const { sandbox, agent } = await heroWorkspace();
  expect((await agent.refusal('pack', HERO)).code).toBe('frames_missing');
  await agent.call('submit_generated_row', { ...HERO_WALK, image_path: 'walk.png' });
  sandbox.write(
    'assets/hero/qa-report.json',
    JSON.stringify({ overall: 'pass', visual_qa: { status: 'pass' } }),
  );
  const refusal = await agent.refusal('pack', HERO);
  expect(refusal).toMatchObject({ code: 'approval_required', animations: ['walk_right'] });
  expect(JSON.stringify(refusal)).not.toContain('--yes');
  expect(sandbox.exists('assets/hero/output')).toBe(false);

  await approve(sandbox);
  expect(sandbox.readJson('assets/hero/studio.json')).toMatchObject({
    format: 1,
    reviews: [{ verdict: 'approved', via: 'script' }],
  });
  expect(await agent.call('pack', HERO)).toMatchObject({ atlas: 'assets/hero/output/atlas.json', frames: 4 });
  expect((await agent.call('list_assets')).items[0]).toMatchObject({ status: 'packed', qa_status: 'pass' });

  sandbox.write(
    FRAME,
    await sharp(sandbox.read(FRAME)).png({ compressionLevel: 1, progressive: true }).toBuffer(),
  );
  await agent.call('pack', HERO);

  const pixels = await sharp(sandbox.read(FRAME)).raw().toBuffer();
  pixels[(80 * 128 + 64) * 4] ^= 1;
  sandbox.write(
    FRAME,
    await sharp(pixels, { raw: { width: 128, height: 128, channels: 4 } })
      .png()
      .toBuffer(),
  );
  expect((await agent.refusal('pack', HERO)).code).toBe('approval_required');
  expect((await agent.call('list_assets')).items[0].status).toBe('in_review');
});

test("the atlas has the contract's shape, and PixiJS rebuilds the frames from it", async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  await agent.call('update_asset', { ...HERO, change: [{ animation: 'walk_right', fps: 16 }] });
  await approve(sandbox);
  await agent.call('pack', HERO);
  const atlas = atlasOf(sandbox);
  expect(Object.keys(atlas)).toEqual(['meta', 'assetType', 'frames', 'animations', 'animationConfig']);
  expect(atlas.meta).toMatchObject({
    image: 'hero.png',
    scale: '1',
    frameTags: [{ name: 'walk_right', from: 0, to: 3, direction: 'forward' }],
  });
  const frame = atlas.frames.walk_right_00;
  expect(Object.keys(frame)).toEqual([
    'frame',
    'rotated',
    'trimmed',
    'spriteSourceSize',
    'sourceSize',
    'anchor',
    'duration',
  ]);
  expect(frame.duration).toBe(62);
  expect(frame.anchor.y).toBeCloseTo(0.92, 1);
  const animations = await framesThroughPixi(sandbox, 'hero');
  expect(animations.get('walk_right')).toHaveLength(4);
  expect(await framesThatDiffer(sandbox, 'hero', animations)).toEqual([]);
});

test('a waiver lets one finding pass, until the frame changes', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  sandbox.write('assets/hero/frames/walk_right_02.png', sandbox.read(FRAME));
  await approve(sandbox);
  expect((await agent.refusal('pack', HERO)).code).toBe('qa_failed');

  const checks = (await cliJson(sandbox, 'status', 'hero')).animations[0].findings.map(({ check }) => check);
  await approve(sandbox, '--waive', checks.join(), '--reason', 'A held pose');
  await agent.call('pack', HERO);
  expect(
    sandbox.readJson('assets/hero/qa-report.json').frames.walk_right_02.checks.duplicate_frame,
  ).toMatchObject({ pass: true, waived: 'A held pose' });
  expect(atlasOf(sandbox).frames.walk_right_02.frame).toEqual(atlasOf(sandbox).frames.walk_right_01.frame);

  await agent.call('submit_generated_row', {
    ...HERO_WALK,
    replace: true,
    image_path: sandbox.write('other.png', await modelPicture(OTHER_WALK)),
  });
  sandbox.write('assets/hero/frames/walk_right_02.png', sandbox.read(FRAME));
  await approve(sandbox);
  expect((await agent.refusal('pack', HERO)).code).toBe('qa_failed');
});

test("an earlier atlas's tuning and graph are kept, while a changed fps still counts", async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  const graph = {
    inputs: {},
    states: { go: { animation: 'walk_right', loop: true } },
    transitions: [],
    initial: 'go',
  };
  const frames = {
    walk_right_00: { anchor: { x: 0.4, y: 0.8 }, duration: 300 },
    walk_right_01: { duration: 125 },
  };
  const earlier = `\uFEFF${JSON.stringify({ meta: {}, frames, ...graph })}`;
  sandbox.write('assets/hero/output/atlas.json', earlier);
  await approve(sandbox);
  await agent.call('pack', HERO);
  expect(
    Object.keys(sandbox.snapshot('assets/hero/takes')).map((file) =>
      sandbox.read(`assets/hero/takes/${file}`).toString(),
    ),
  ).toContain(earlier);

  await agent.call('update_asset', {
    ...HERO,
    change: [{ animation: 'walk_right', action: 'march', fps: 10 }],
  });
  await agent.call('pack', HERO);
  expect(atlasOf(sandbox)).toMatchObject({
    ...graph,
    states: { go: { animation: 'march_right' } },
    frames: { march_right_00: frames.walk_right_00, march_right_01: { duration: 100 } },
  });

  await agent.call('pack', { ...HERO, fresh: true });
  expect(atlasOf(sandbox).states).toBeUndefined();
  expect(atlasOf(sandbox).frames.march_right_00.duration).toBe(100);
});

test('frames that are still on their colour screen are keyed as they are packed', async () => {
  const { sandbox, agent } = await heroWorkspace();
  for (const [index, file] of OTHER_WALK.entries())
    sandbox.write(`assets/hero/frames/walk_right_0${index}.png`, await modelPicture([file], { cell: 128 }));
  await runCli(sandbox, 'approve', 'hero', '--yes');
  await agent.call('pack', HERO);
  expect(atlasOf(sandbox).frames.walk_right_00.frame.w).toBeLessThan(100);
});

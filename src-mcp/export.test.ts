import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cliJson } from '../test-support/cli';
import { hasCorpus, NO_CORPUS } from '../test-support/corpus';
import { DACHSHUND } from '../test-support/dachshund';
import { connectAgent, freshSandbox, HERO, HERO_WALK, heroWorkspace } from '../test-support/fixtures';

const approve = (sandbox, ...flags) => cliJson(sandbox, 'approve', 'hero', '--yes', ...flags);
const atlasOf = (sandbox) => sandbox.readJson('assets/hero/output/atlas.json');
const IDLE = [{ action: 'idle', frames: 2 }];

test('an asset reaches a game only through the gate, or named as a draft', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true, more: IDLE });
  const request = { ...HERO, target: 'phaser', folder: 'game' };
  expect((await agent.refusal('export', request)).code).toBe('frames_missing');
  const walkOnly = { ...request, options: { animations: ['walk_right'] } };
  expect((await agent.refusal('export', walkOnly)).code).toBe('approval_required');
  expect((await agent.refusal('export_playground', { assets: ['hero'], folder: 'game' })).code).toBe(
    'frames_missing',
  );
  expect(
    (await agent.refusal('export', { ...request, draft: true, folder: 'assets/hero/output' })).code,
  ).toBe('approval_required');
  expect(sandbox.exists('game')).toBe(false);

  expect(await agent.call('export', { ...request, draft: true })).toMatchObject({
    draft: true,
    files: ['hero_draft.png', 'hero_draft.json', 'hero_draft.anims.json'],
    warnings: ['Left out, as not wholly drawn: idle.'],
  });
  await agent.call('open_asset', HERO);
  expect((await agent.call('export_sprite', { target: 'sheet', folder: 'copy' })).files).toEqual([
    'hero_draft.png',
  ]);
  expect(
    (await agent.refusal('export_engine_assets', { outputDirectory: 'copy', baseName: 'hero' })).code,
  ).toBe('approval_required');
  expect((await agent.refusal('export_png', { outputPath: 'assets/hero/output/hero.png' })).code).toBe(
    'approval_required',
  );
  expect(sandbox.exists('assets/hero/output')).toBe(false);

  await approve(sandbox, '--animation', 'walk_right');
  expect((await agent.call('export', walkOnly)).files).toContain('hero.png');
  expect((await agent.refusal('export', { ...walkOnly, folder: '../elsewhere' })).code).toBe(
    'path_not_allowed',
  );
});

test('settings are remembered, and an automatic export follows approvals and saves', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  const atlas = () => sandbox.readJson('../game/hero.atlas.json');
  await cliJson(
    sandbox,
    'export',
    'hero',
    '--target',
    'pixi',
    '--out',
    '../game',
    '--scale',
    '2',
    '--draft',
    '--automatic',
  );
  expect(sandbox.readJson('assets/hero/studio.json').exports).toEqual([
    { target: 'pixi', folder: '../game', automatic: true, options: { scale: 2 } },
  ]);
  expect((await approve(sandbox)).exported).toEqual([{ target: 'pixi', folder: '../game', written: true }]);
  expect(atlas().frames.walk_right_00.sourceSize.w).toBe(256);

  // An agent's change goes only where the agent may write.
  const { exported } = await agent.call('tune', { ...HERO_WALK, duration: 40 });
  expect(exported).toMatchObject([{ written: false, cause: expect.stringContaining('outside') }]);
  const trusted = await connectAgent(sandbox, { AISPRITE_STUDIO_ALLOWED_PATHS: sandbox.home });
  await trusted.call('open_asset', HERO);
  await trusted.call('set_frame_duration', { frameNumber: 1, durationMs: 300 });
  expect((await trusted.call('save_sprite')).exported).toMatchObject([{ written: true }]);
  expect(atlas().frames.walk_right_00.duration).toBe(300);

  const approved = sandbox.snapshot('../game');
  await trusted.call('set_pixel', { x: 64, y: 64, color: '#123456' });
  expect((await trusted.call('save_sprite')).exported).toEqual([]);
  expect(sandbox.snapshot('../game')).toEqual(approved);

  await agent.call('export', { ...HERO, target: 'pixi', folder: 'mine', draft: true });
  fs.rmSync(sandbox.path('../game'), { recursive: true });
  expect((await approve(sandbox)).exported).toMatchObject([{ folder: '../game', written: false }]);
  expect(sandbox.exists('../game')).toBe(false);
});

test('tuning outlasts a repack, a changed fps still counts, and approval stays', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  await approve(sandbox);
  const events = [{ name: 'step', payload: 'left' }];
  await agent.call('tune', {
    ...HERO_WALK,
    anchor: { x: 0.4, y: 0.9 },
    loop: false,
    frames: [{ index: 1, duration: 300, events }],
  });
  await agent.call('update_asset', { ...HERO, change: [{ animation: 'walk_right', fps: 20 }] });
  await agent.call('pack', { ...HERO, options: { maxSize: 128 } });
  expect((await agent.call('list_assets')).items[0].status).toBe('packed');
  expect(sandbox.exists('assets/hero/output/atlas-2.json')).toBe(true);
  expect(await agent.call('pack', { ...HERO, options: { maxSize: 512, powerOfTwo: true } })).toMatchObject({
    pages: 1,
  });
  expect(fs.readdirSync(sandbox.path('assets/hero/output'))).toEqual(['atlas.json', 'hero.png']);
  expect(fs.readdirSync(sandbox.path('assets/hero/takes')).join()).not.toContain('output');
  expect(atlasOf(sandbox)).toMatchObject({
    meta: { events: { walk_right_01: events } },
    frames: { walk_right_00: { anchor: { x: 0.4, y: 0.9 }, duration: 50 }, walk_right_01: { duration: 300 } },
    animationConfig: { walk_right: { loop: false } },
  });

  await agent.call('tune', { ...HERO_WALK, reset: true });
  const { frames, loop } = await agent.call('get_tuning', HERO_WALK);
  expect([loop, frames[1]]).toMatchObject([
    false,
    { duration: 50, events, anchor: { y: expect.closeTo(0.92, 1) } },
  ]);
  expect((await agent.refusal('tune', { ...HERO_WALK, frames: [{ index: 4 }] })).code).toBe('not_found');
});

test('an agent takes the suggested graph, changes it, tries it, and cannot ship it broken', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true, more: IDLE });
  expect(await agent.call('get_graph', HERO)).toMatchObject({
    stored: false,
    initial: 'idle',
    problems: [],
    inputs: [{ name: 'speed' }],
  });
  const edited = await agent.call('edit_graph', {
    ...HERO,
    start: 'suggested',
    inputs: [{ name: 'trip', type: 'trigger' }],
    states: [
      { name: 'stumble', animation: 'walk_right', speed: 2, onEnd: 'idle' },
      { name: 'lost', animation: 'idle' },
    ],
    transitions: [{ from: '*', to: 'stumble', when: [{ input: 'trip', op: 'Trigger' }] }],
  });
  expect(edited.problems).toEqual([
    { severity: 'warning', state: 'lost', message: 'Nothing leads to the state lost.' },
  ]);
  const steps = [
    { input: 'trip', milliseconds: 400 },
    { input: 'speed', value: 1, milliseconds: 140 },
  ];
  expect((await agent.call('run_graph', { ...HERO, steps })).steps).toMatchObject([
    { entered: ['stumble', 'idle'] },
    { state: 'walk_right', frame: 1 },
  ]);

  await agent.call('update_asset', { ...HERO, remove: ['idle'] });
  await approve(sandbox);
  expect(await agent.refusal('pack', HERO)).toMatchObject({
    code: 'invalid_graph',
    message: expect.stringContaining('plays idle'),
  });
  const { take } = await agent.call('edit_graph', { ...HERO, remove_states: ['idle', 'lost'] });
  expect(sandbox.readJson(`assets/hero/takes/${String(take)}/studio.json`).tuning.graph.states.lost).toEqual({
    animation: 'idle',
  });
  await agent.call('pack', HERO);
  expect(atlasOf(sandbox).states).toEqual({
    walk_right: { animation: 'walk_right', loop: true },
    stumble: { animation: 'walk_right', speed: 2 },
  });
  expect((await agent.call('edit_graph', { ...HERO, start: 'empty' })).stored).toBe(false);
});

test('a graph of nine actions in eight directions is read whole, a page at a time', async () => {
  const agent = await connectAgent(freshSandbox());
  const animations = 'idle walk run attack hit death dash cast talk'
    .split(' ')
    .flatMap((action) => 'n ne e se s sw w nw'.split(' ').map((direction) => ({ action, direction })));
  await agent.call('create_asset', { ...HERO, animations });
  const { transitions } = await agent.call('edit_graph', { ...HERO, start: 'suggested' });
  const read = { states: 0, transitions: 0 };
  for (let offset = 0; offset !== null;) {
    const page = await agent.call('get_graph', { ...HERO, offset });
    read.states += page.states.length;
    read.transitions += page.transitions.length;
    offset = page.nextOffset;
  }
  expect(read).toEqual({ states: 72, transitions });
});

test("the dachshund's sheet is at least 85% full, and all its animations stand on one anchor", async ({
  skip,
}) => {
  skip(!hasCorpus, NO_CORPUS);
  const sandbox = freshSandbox();
  const agent = await connectAgent(sandbox, { AISPRITE_STUDIO_IMPORT_PATHS: '/' });
  const { asset } = DACHSHUND.declaration;
  await agent.call('create_asset', { ...DACHSHUND.declaration, image_path: DACHSHUND.reference });
  for (const { name, file } of DACHSHUND.rows)
    await agent.call('submit_generated_row', { asset, animation: name, image_path: file });
  await cliJson(sandbox, 'approve', asset, '--yes');
  await agent.call('pack', { asset });
  const { frames, meta } = sandbox.readJson(`assets/${asset}/output/atlas.json`);
  const areas = new Map(
    Object.values(frames).map(({ frame }) => [`${frame.x},${frame.y}`, frame.w * frame.h]),
  );

  expect([...areas.values()].reduce((a, b) => a + b) / (meta.size.w * meta.size.h)).toBeGreaterThanOrEqual(
    0.85,
  );
  expect(new Set(Object.values(frames).map(({ anchor }) => JSON.stringify(anchor))).size).toBe(1);
}, 60_000);

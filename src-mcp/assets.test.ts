import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cliJson, runCli } from '../test-support/cli';
import { hasCorpus, NO_CORPUS } from '../test-support/corpus';
import { addCorpusWorkspaces } from '../test-support/corpus-workspaces';
import { HERO, connectAgent, heroWorkspace, freshSandbox } from '../test-support/fixtures';

test('assets are listed in pages, the invalid ones with line and cause', async () => {
  const sandbox = freshSandbox({ samples: true });
  sandbox.write(
    'assets/broken/request.yml',
    '# mine\nframe_size: 64\nanimations:\n  - action: walk\n    frames: 0\n',
  );
  sandbox.write('assets/my hero/request.yml', 'animations: [{action: idle}]');
  sandbox.write('assets/sounds/step.wav', '');
  const agent = await connectAgent(sandbox);
  const first = await agent.call('list_assets', { limit: 3 });
  expect(first).toMatchObject({ total: 5, count: 3, offset: 0, has_more: true, next_offset: 3 });
  expect(first.items[0]).toMatchObject({
    name: 'broken',
    status: 'invalid',
    error: { line: 5, message: expect.stringContaining('frames must be a whole number from 1 to 240') },
  });
  const rest = await agent.call('list_assets', { offset: 3 });
  expect(rest).toMatchObject({ has_more: false, next_offset: null });
  expect(rest.items).toMatchObject([
    {
      name: 'knight',
      asset_type: 'character',
      frame_size: 256,
      expected_frames: 39,
      generated_frames: 31,
      qa_status: 'missing',
      has_reference: true,
    },
    { name: 'my hero', error: { hint: expect.stringContaining('Rename the folder') } },
  ]);
});

test('a long QA report comes whole, page by page', async () => {
  const sandbox = freshSandbox({ samples: true });
  const agent = await connectAgent(sandbox);
  expect((await agent.refusal('get_qa_report', { asset: 'knight' })).code).toBe('not_found');
  const { summary } = await agent.call('run_deterministic_qa', { asset: 'knight' });
  expect(summary).toMatchObject({
    overall: 'fail',
    failing_frame_count: 8,
    animations: { jump_right: { score: 100, hints: [], more_hints: 0 } },
  });

  const whole = { animations: {}, frames: {} };
  for (let offset = 0; offset !== null;) {
    const { report, next_offset, truncated } = await agent.call('get_qa_report', { asset: 'knight', offset });
    expect(truncated).toBeUndefined();
    Object.assign(whole, report, {
      animations: { ...whole.animations, ...report.animations },
      frames: { ...whole.frames, ...report.frames },
    });
    offset = next_offset;
  }
  expect(whole).toEqual(sandbox.readJson('assets/knight/qa-report.json'));
  expect(
    Object.keys((await agent.call('get_qa_report', { asset: 'knight', only_failures: true })).report.frames),
  ).toHaveLength(8);
});

test('a name that is taken, reserved or no name at all is refused', async () => {
  const agent = await connectAgent(freshSandbox({ samples: true }));
  const animations = [{ action: 'idle' }];
  expect((await agent.refusal('create_asset', { asset: 'Knight', animations })).code).toBe('already_exists');
  for (const asset of ['NUL', '../up', ''])
    expect((await agent.refusal('create_asset', { asset, animations })).code).toBe('invalid_arguments');
  expect(
    (await agent.refusal('create_asset', { ...HERO, animations: [...animations, { action: 'Idle' }] }))
      .message,
  ).toContain('repeats');
});

test('a renamed animation keeps its frames, approval and cut', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  await runCli(sandbox, 'approve', 'hero', '--yes');
  const frames = Object.values(sandbox.snapshot('assets/hero/frames'));
  const result = await agent.call('update_asset', {
    ...HERO,
    change: [{ animation: 'walk_right', action: 'march' }],
    add: [{ action: 'walk', direction: 'right' }],
  });
  expect(result.animations).toEqual(['march_right', 'walk_right']);
  expect(sandbox.snapshot('assets/hero/frames')).toEqual(
    Object.fromEntries(frames.map((hash, index) => [`march_right_0${index}.png`, hash])),
  );
  expect((await cliJson(sandbox, 'status', 'hero')).animations.map(({ review }) => review.status)).toEqual([
    'approved',
    'unreviewed',
  ]);
  expect((await agent.call('correct_cut', { ...HERO, preview: true, animation: 'march_right' })).found).toBe(
    4,
  );
});

test('removing or resizing drawn frames must be asked for, and keeps them as a take', async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true, more: [{ action: 'idle' }] });
  const drawn = sandbox.snapshot('assets/hero/frames');
  for (const edit of [
    { remove: ['walk_right'] },
    { frame_size: 64 },
    { change: [{ animation: 'walk_right', frames: 2 }] },
  ]) {
    expect((await agent.refusal('update_asset', { ...HERO, ...edit })).hint).toContain('replace: true');
  }
  const { take } = await agent.call('update_asset', {
    ...HERO,
    frame_size: 64,
    remove: ['idle'],
    change: [{ animation: 'walk_right', frames: 3 }],
    replace: true,
  });
  expect(sandbox.snapshot(`assets/hero/takes/${String(take)}/frames`)).toEqual(drawn);
  expect(Object.keys(sandbox.snapshot('assets/hero/frames'))).toHaveLength(3);
  for (const file of ['tpose.png', 'frames/walk_right_02.png'])
    expect((await sharp(sandbox.read(`assets/hero/${file}`)).metadata()).width).toBe(64);
  expect((await agent.refusal('update_asset', { ...HERO, remove: ['walk_right'], replace: true })).code).toBe(
    'invalid_arguments',
  );
});

test("every workspace of the contract's origin opens", async (context) => {
  context.skip(!hasCorpus, NO_CORPUS);
  const sandbox = freshSandbox();
  addCorpusWorkspaces(sandbox);
  const agent = await connectAgent(sandbox);
  const { items } = await agent.call('list_assets');
  expect(
    items.map(({ name, asset_type, expected_frames, qa_status }) => [
      name,
      asset_type,
      expected_frames,
      qa_status,
    ]),
  ).toEqual([
    ['chest', 'object', 10, 'fail'],
    ['clownfish', 'character', 151, 'missing'],
    ['fireball', 'effect', 6, 'missing'],
    ['reimu', 'character', 14, 'missing'],
    ['sakuya', 'character', 16, 'missing'],
  ]);
  expect((await agent.call('get_qa_report', { asset: 'chest' })).report).toEqual(
    sandbox.readJson('assets/chest/qa-report.json'),
  );
  for (const { name } of items) {
    expect((await agent.call('get_reference_task', { asset: name })).request.character).toBe(name);
    expect((await agent.call('run_deterministic_qa', { asset: name })).summary.overall).toBe('fail');
  }
});

test('QA leaves its report alone until there is something new in it', async () => {
  const { sandbox, agent } = await heroWorkspace();
  const reportAfterQa = async () => {
    await agent.call('run_deterministic_qa', HERO);
    return sandbox.readJson<{ timestamp: string }>('assets/hero/qa-report.json').timestamp;
  };
  const first = await reportAfterQa();
  expect(await reportAfterQa()).toBe(first);
  await agent.call('submit_generated_row', { ...HERO, animation: 'walk_right', image_path: 'walk.png' });
  expect(await reportAfterQa()).not.toBe(first);
});

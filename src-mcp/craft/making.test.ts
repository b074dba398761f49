import { expect, test } from 'vitest';
import { animate, block } from '../../test-support/figures';
import { HERO, HERO_WALK, heroWorkspace } from '../../test-support/fixtures';
import { decode, open, pixelsOf } from '../../src-main/engine/images/codec';
import { CONFIRM, SpriteAgent } from '../../test-support/sprite-agent';

const studio = new SpriteAgent();
const { call, refused, rows, seen, paint } = studio;
const at = (x: number, y = 2) => block([20, 8], x, y);
const KEYS = { fromFrame: 1, toFrame: 2 };
const WALK = { action: 'walk', directions: 4, frames: 4, fps: 8, stridePx: 2, style: 'chunky' };
const ALIKE = { hasHandedWeapon: false };
const framesCount = async () => (await call('aseprite_status')).framesCount;

test.each(['rgb', 'indexed'])(
  'a tween moves a shape in even whole steps, as one undo step (%s)',
  async (mode) => {
    await animate(studio, [at(0), at(12)], mode);
    await call('create_layer', { name: 'sky' });
    await paint(['B'], { frameNumber: 1 });
    const made = await call('create_pixel_art_tween', {
      ...KEYS,
      layerName: 'Layer 1',
      inBetweenFrames: 3,
      easing: 'linear',
      durationMs: 40,
    });
    expect(made).toMatchObject({ generatedFrames: [2, 3, 4], targetFrameAfterInsertion: 5 });
    for (const [frameNumber, x] of [
      [2, 3],
      [3, 6],
      [4, 9],
    ]) {
      expect(await rows({ frameNumber, layerName: 'Layer 1' })).toEqual(at(x));
      expect((await seen({ frameNumber }))[0][0]).toBe('B');
    }
    expect((await call('list_frames')).frames[1].durationMs).toBe(40);
    await call('undo');
    expect(await framesCount()).toBe(2);
  },
);

test("a tween from a tag's last frame to its first closes the loop inside the tag", async () => {
  await animate(studio, [at(0), at(8)]);
  await call('create_tag', { name: 'hop', ...KEYS });
  await call('create_pixel_art_tween', { fromFrame: 2, toFrame: 1, inBetweenFrames: 1, allLayers: true });
  expect([await rows({ frameNumber: 3 }), (await call('list_tags')).tags[0].to]).toEqual([at(4), 3]);
});

test('a smear trails behind the motion in the same colours, and needs some motion', async () => {
  await animate(studio, [at(2), at(14), at(14)]);
  await call('create_smear_frame', { ...KEYS, stretch: 4 });
  const smeared = await rows({ frameNumber: 2 });
  expect(smeared.slice(2, 6).every((row) => /^\.{4,7}R{5,8}\.{8}$/.test(row))).toBe(true);
  expect(new Set(smeared.slice(2, 6)).size).toBeGreaterThan(1);
  expect(await refused('create_smear_frame', { fromFrame: 3, toFrame: 4 })).toBe('nothing_to_do');
  expect(await framesCount()).toBe(4);
});

test('a batch paints, moves, fades and times as one step, or does nothing', async () => {
  await animate(studio, [['R..'], ['GG.']]);
  const operations = [
    { op: 'set_pixels', frameNumber: 1, pixels: [{ x: 1, y: 0, color: '#00f' }] },
    { op: 'erase_pixels', frameNumber: 2, points: [{ x: 1, y: 0 }] },
    { op: 'set_cel_position', frameNumber: 2, x: 2, y: 0 },
    { op: 'set_cel_opacity', frameNumber: 1, opacity: 128 },
    { op: 'set_frame_duration', frameNumber: 2, durationMs: 33 },
  ];
  const both = async () => [await rows({ frameNumber: 1 }), await rows({ frameNumber: 2 })];
  expect(
    await refused('batch_animation_edits', {
      operations: [...operations, { ...operations[4], frameNumber: 3 }],
    }),
  ).toBe('not_found');
  expect(await both()).toEqual([['R..'], ['GG.']]);
  await call('batch_animation_edits', { operations });
  expect(await both()).toEqual([['RB.'], ['..G']]);
  expect([
    (await call('get_cel', { frameNumber: 1 })).cel.opacity,
    (await call('list_frames')).frames[1].durationMs,
  ]).toEqual([128, 33]);
  await call('undo');
  expect(await both()).toEqual([['R..'], ['GG.']]);
});

test.each([
  ['walk', {}, 'contact_left', []],
  ['run', {}, 'rear_contact', []],
  ['idle', {}, 'neutral', []],
  ['attack', { attackKind: 'ranged' }, 'wind_up', ['shot@3']],
  ['hit', {}, 'neutral', []],
  ['death', { deathStyle: 'forward' }, 'losing_balance', ['final_pose@5']],
  ['dash', {}, 'preparation', ['dash_start@1', 'dash_peak@3', 'dash_end@5']],
  ['cast', {}, 'start', ['cast_start@0', 'effect_spawn@3', 'cast_end@5']],
  [
    'interaction',
    { interactionKind: 'open', targetHeightPx: 4, targetOffsetX: 1, targetOffsetY: 0 },
    'approach',
    ['interaction_contact@3'],
  ],
])(
  '%s is planned in eight directions, with its phases and events',
  async (action, needed, firstPhase, events) => {
    const brief = { ...WALK, action, directions: 8, frames: 6 };
    const plan = await call('plan_directional_animation', { ...brief, ...needed });
    expect(plan.tags.map(({ name }) => name)).toEqual(
      'n ne e se s sw w nw'.split(' ').map((side) => `${action}_${side}`),
    );
    expect([plan.poseSequence.length, plan.poseSequence[0].phase, plan.frameDurationMs]).toEqual([
      6,
      firstPhase,
      125,
    ]);
    const ofEast = plan.events.filter(({ tagName }) => tagName === `${action}_e`);
    expect(ofEast.map(({ name, frameOffset }) => `${name}@${frameOffset}`)).toEqual(events);
    if (Object.keys(needed).length > 0)
      expect(await refused('plan_directional_animation', brief)).toBe('invalid_arguments');
  },
);

test("a timeline is one undo step, and its events and the plan's go straight to an engine", async () => {
  await studio.start(at(0));
  const attack = { ...WALK, action: 'attack', attackKind: 'melee' };
  const timeline = await call('create_directional_animation_timeline', { ...attack, sourceFrame: 1 });
  expect(timeline.tags.map(({ name, from, to, repeats }) => [name, from, to, repeats])).toEqual([
    ['attack_n', 2, 5, 1],
    ['attack_e', 6, 9, 1],
    ['attack_s', 10, 13, 1],
    ['attack_w', 14, 17, 1],
  ]);
  expect(await rows({ frameNumber: 17 })).toEqual(at(0));
  for (const [baseName, { events }] of Object.entries({
    timeline,
    plan: await call('plan_directional_animation', attack),
  })) {
    await call('export_engine_assets', { outputDirectory: 'engine', baseName, events });
    const written = JSON.parse(studio.sandbox.read(`engine/${baseName}.engine.json`).toString());
    expect(written.events.map(({ frameNumber }) => frameNumber)).toEqual([4, 8, 12, 16]);
  }
  expect(await refused('create_directional_animation_timeline', { ...attack, sourceFrame: 1 })).toBe(
    'already_exists',
  );
  expect(await framesCount()).toBe(17);
  await call('undo');
  expect([await framesCount(), (await call('list_tags')).count]).toEqual([1, 0]);
});

test('cycles are generated from key poses, with tweens between them', async () => {
  await animate(studio, [at(0), at(8)]);
  const keyPoses = ['N', 'E', 'S', 'W'].map((direction) => ({
    direction,
    frameNumbers: direction === 'W' ? [2, 1] : [1, 2],
  }));
  const brief = { ...WALK, frames: 5 };
  expect(
    await refused('generate_directional_animation_from_key_poses', {
      ...brief,
      keyPoses: keyPoses.with(3, keyPoses[0]),
    }),
  ).toBe('invalid_arguments');
  const { tags } = await call('generate_directional_animation_from_key_poses', { ...brief, keyPoses });
  expect(tags[3]).toMatchObject({ name: 'walk_w', from: 18, to: 22, repeats: 0 });
  for (const [offset, x] of [8, 7, 4, 1, 0].entries())
    expect(await rows({ frameNumber: 18 + offset })).toEqual(at(x));
});

test('gait is read from the pixels, and what is given is held to', async () => {
  const figure = (legs: string) => ['........', ...Array(5).fill('..RRRR..'), legs, legs, '........'];
  const steps = ['.RR..RR.', '...RR...', 'RR....RR', '..RRR...'].map(figure);
  await animate(studio, steps);
  const keyPoses = ['N', 'E', 'S', 'W'].map((direction) => ({ direction, frameNumbers: [1, 2, 3, 4] }));
  await call('generate_directional_animation_from_key_poses', { ...WALK, keyPoses });
  const clean = await call('analyze_directional_animation', WALK);
  expect(clean).toMatchObject({ passed: true, findings: [] });
  expect(clean.directions[0]).toMatchObject({
    groundY: 7,
    feetX: [[2, 6], [4], [1, 7], [3.5]],
    checks: { ground_contact: 'pass', arm_opposition: 'not_evaluated' },
  });

  await call('set_cel_position', { frameNumber: 10, dy: -1 });
  const hand = [5, 6].map((frameNumber) => ({ frameNumber, x: frameNumber, y: 3 }));
  const faulty = await call('analyze_directional_animation', {
    ...WALK,
    armSwings: [{ tagName: 'walk_n', axis: 'x', leftHand: hand, rightHand: hand }],
    groundContacts: [{ tagName: 'walk_s', frameNumbers: [13], groundY: 8 }],
  });
  expect(
    faulty.directions.map(({ checks }) => Object.keys(checks).filter((check) => checks[check] === 'fail')),
  ).toEqual([['arm_opposition'], ['ground_contact'], ['ground_contact'], []]);
  expect(await refused('analyze_directional_animation', { ...WALK, tagPrefix: 'stroll' })).toBe('not_found');
});

test('mirroring needs an answer about asymmetry, and keeps order, timing and slices', async () => {
  const mirrorable = async (traits) =>
    (await call('assess_directional_mirroring', traits)).decision.mirrorable;
  expect([
    await mirrorable({}),
    await mirrorable(ALIKE),
    await mirrorable({ ...ALIKE, hasReadableText: true }),
  ]).toEqual([false, true, false]);
  await animate(studio, [['RG..'], ['B...'], ['W...']]);
  await studio.edits(
    ['create_tag', { name: 'right', ...KEYS, direction: 'pingpong', repeats: 2 }],
    ['set_frame_duration', { frameNumber: 2, durationMs: 70 }],
    ['create_slice', { name: 'hand', bounds: { x: 0, y: 0, width: 1, height: 1 } }],
  );
  const args = { sourceTagName: 'right', targetTagName: 'left', ...CONFIRM };
  expect(await refused('mirror_directional_animation', args)).toBe('not_allowed');
  expect(await refused('mirror_directional_animation', { ...args, hasAsymmetricScars: true })).toBe(
    'not_allowed',
  );
  await call('mirror_directional_animation', { ...args, ...ALIKE });
  expect((await call('list_tags')).tags).toMatchObject([
    { from: 1, to: 2 },
    { name: 'left', from: 3, to: 4, direction: 'pingpong', repeats: 2 },
  ]);
  expect([
    await rows({ frameNumber: 3 }),
    await rows({ frameNumber: 4 }),
    await rows({ frameNumber: 5 }),
  ]).toEqual([['..GR'], ['...B'], ['W...']]);
  expect((await call('list_frames')).frames[3].durationMs).toBe(70);
  const handIn = async (frameNumber) =>
    (await call('get_slice', { name: 'hand', frameNumber })).slice.bounds.x;
  expect([await handIn(4), await handIn(5)]).toEqual([3, 0]);
  await call('undo');
  expect(await framesCount()).toBe(3);
});

test("a plan becomes an asset's request and prompts, and its left is mirrored from its right", async () => {
  const { sandbox, agent } = await heroWorkspace({ drawn: true });
  const applied = await agent.call('apply_plan', { ...HERO, ...WALK });
  expect(applied.animations).toEqual(['walk_right', 'walk_back', 'walk_front', 'walk_left']);
  const { poseSequence } = await agent.call('plan_directional_animation', WALK);
  const { prompt } = await agent.call('get_row_task', { ...HERO, animation: 'walk_back' });
  for (const { pose } of poseSequence) expect(prompt).toContain(pose);
  expect((await agent.refusal('apply_plan', { ...HERO, ...WALK, frames: 4, action: 'attack' })).code).toBe(
    'invalid_arguments',
  );

  const mirror = { ...HERO, from: HERO_WALK.animation, to: 'walk_left' };
  expect((await agent.refusal('mirror_animation', mirror)).code).toBe('not_allowed');
  await agent.call('mirror_animation', { ...mirror, ...ALIKE });
  const frame = (name: string) => decode(sandbox.read(`assets/hero/frames/${name}.png`));
  const flipped = await pixelsOf(open(await frame('walk_right_01')).flop());
  expect(Buffer.from((await frame('walk_left_01')).data).equals(flipped.data)).toBe(true);
  expect((await agent.refusal('mirror_animation', { ...mirror, ...ALIKE })).code).toBe('already_exists');
  const report = await agent.call('run_deterministic_qa', HERO);
  expect(JSON.stringify(report)).not.toContain('"facing"');
});

test('a limb that changes shape is left whole, and the tween owns up to a near copy', async () => {
  const head = ['..KKKKKK....', ...Array(5).fill('..KRRRRK....')];
  const keys = [
    [...head, '..KKGGKK....', '...KGGK.....', '...KGGK.....', '...KBBBK....', '...KKKKK....'],
    [...head, '.KGGKKGGK...', 'KGGK..KGGK..', 'KBBK..KGGKK.', 'KKKK..KBBBBK', '......KKKKKK'],
  ];
  await animate(studio, keys);
  expect((await call('create_pixel_art_tween', { ...KEYS, inBetweenFrames: 1 })).nearCopies).toEqual([2]);
  expect((await rows({ frameNumber: 2 })).join('\n')).not.toMatch(/\.[RGB]|[RGB]\.|K\.K/);
});

test('a key that is too large to tween is refused', async () => {
  await call('new_sprite', { width: 2048, height: 1024 });
  await studio.edits(['flood_fill', { x: 0, y: 0, color: '#f00' }], ['create_frame']);
  expect(await refused('create_pixel_art_tween', { ...KEYS, inBetweenFrames: 1 })).toBe('too_large');
});

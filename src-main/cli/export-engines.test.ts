// Each engine's files, read by the engine itself where it is installed, and else by a reader of their format.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readAseprite } from '../../src-core/formats/aseprite/read';
import { blit, createBitmap, crop } from '../../src-core/pixels/bitmap';
import { renderFrame } from '../../src-core/rendering/render';
import { cliJson } from '../../test-support/cli';
import { freshSandbox } from '../../test-support/fixtures';
import { exportWalker, ODD_NAME, WALKER, walkerFrames } from '../../test-support/walker';
import { decode } from '../engine/images/codec';
import { nodeZlib } from '../engine/images/zlib';
import { installPath } from '../engine/install';

const FRAMES = walkerFrames();
const isInstalled = (program) => !spawnSync(program, ['--version']).error;

/** A picture on a large canvas, with the pivot at a fixed place. */
function aroundPivot(picture, corner) {
  const canvas = createBitmap(64, 64);
  blit(canvas, picture, { x: 32 + corner.x, y: 32 + corner.y });
  return Buffer.from(canvas.data).toString('base64');
}
const expectedLook = (index) =>
  aroundPivot(FRAMES[index], { x: -WALKER.pivots[index].x, y: -WALKER.pivots[index].y });

test('Godot 3 loads the scene, and shows each frame on its pivot for its time', async ({ skip }) => {
  skip(!isInstalled('godot3-server'), 'godot3-server is not installed');
  const sandbox = freshSandbox();
  sandbox.write('game/project.godot', 'config_version=4\n');
  await exportWalker(sandbox, 'godot3', 'game/my art', '--max-size', '30');
  fs.copyFileSync(installPath('test-support/describe-scene.gd'), sandbox.path('game/describe.gd'));
  const { stdout, stderr } = spawnSync(
    'godot3-server',
    ['--path', sandbox.path('game'), '-s', 'describe.gd'],
    { encoding: 'utf8', env: sandbox.env, timeout: 20_000 },
  );
  expect(stderr).not.toMatch(/SCRIPT ERROR|Parse Error|Failed loading/);
  const { offset, playing, flags, animations, events } = JSON.parse(
    stdout.split('\n').find((line) => line.startsWith('{')),
  );
  expect({ playing, flags, events }).toEqual({ playing: 'walk', flags: 0, events: [['step', ODD_NAME]] });
  for (const { name, order, loops } of WALKER.clips) {
    const { loop, speed, frames } = animations[name];
    const shown = [];
    for (const { page, region, margin } of frames) {
      const picture = crop(await decode(sandbox.read(page.replace('res:/', 'game'))), region);
      shown.push(aroundPivot(picture, { x: offset.x + margin.x, y: offset.y + margin.y }));
    }
    expect(loop).toBe(loops);
    expect(shown).toEqual(
      order.flatMap((index) => Array((WALKER.durations[index] * speed) / 1000).fill(expectedLook(index))),
    );
  }
});

test("Godot 4's files name each other from the nearest project, and hold durations, pivot and filter", async () => {
  const sandbox = freshSandbox();
  sandbox.write('project.godot', 'config_version=4\n');
  sandbox.write('game/project.godot', '\uFEFFconfig_version=5\r\n');
  await exportWalker(sandbox, 'godot4', 'game/art/hero');
  const [frames, scene] = ['tres', 'tscn'].map((kind) =>
    sandbox.read(`game/art/hero/walker.${kind}`).toString(),
  );
  expect(frames).toContain('[ext_resource type="Texture2D" path="res://art/hero/walker.png" id="1"]');
  expect(
    [...frames.matchAll(/"duration": (.*),\n"texture": SubResource\("(\d)"\)/g)]
      .map((match) => match.slice(1).join('×'))
      .join(' '),
  ).toBe('1×1 1×2 2.5×3 1×2 1×6 1×5 0.6667×4');
  expect(frames).toContain('"loop": true,\n"name": &"walk",\n"speed": 10\n');
  expect(frames).toContain('"loop": false,\n"name": &"say \\"hi\\" <b>&\\\\ 精灵"');
  for (const line of [
    'path="res://art/hero/walker.tres"',
    'texture_filter = 1',
    'offset = Vector2(-12, -18)',
    'autoplay = "walk"',
  ])
    expect(scene).toContain(line);

  const refusal = await cliJson(sandbox, 'export', 'walker.aseprite', '--target', 'godot4', '--out', 'old');
  expect(refusal).toMatchObject({ code: 'invalid_arguments', hint: 'Export for godot3.' });
  await exportWalker(sandbox, 'godot4', '../loose');
  expect(sandbox.read('../loose/walker.tres').toString()).toContain('path="walker.png"');
});

const unityYaml = (sandbox, file) =>
  parse(
    sandbox
      .read(file)
      .toString()
      .replace(/^(%|---).*\n/gm, ''),
    { intAsBigInt: true },
  );

test("Unity's clips lead through the .meta to each frame on its pivot, and the ids outlast a repack", async () => {
  const sandbox = freshSandbox();
  await exportWalker(sandbox, 'unity', 'Assets');
  const { guid, TextureImporter: importer } = unityYaml(sandbox, 'Assets/walker.png.meta');
  const page = await decode(sandbox.read('Assets/walker.png'));
  const lookOf = (pointer) => {
    const { rect, pivot } = importer.spriteSheet.sprites.find(
      ({ internalID }) => internalID === pointer.fileID && pointer.guid === guid,
    );
    const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(Number);
    const corner = {
      x: -Math.round(Number(pivot.x) * width),
      y: -Math.round((1 - Number(pivot.y)) * height),
    };
    return aroundPivot(crop(page, { x, y: page.height - y - height, width, height }), corner);
  };
  const clip = unityYaml(sandbox, 'Assets/walker_walk.anim').AnimationClip;
  const [{ curve }] = clip.m_PPtrCurves;
  expect(curve.map(({ value }) => lookOf(value))).toEqual([0, 1, 2, 1, 1].map(expectedLook));
  expect(curve.map(({ time }) => Number(time))).toEqual([0, 0.1, 0.2, 0.45, 0.5]);
  expect(clip).toMatchObject({
    m_SampleRate: 20n,
    m_AnimationClipSettings: { m_StopTime: 0.55, m_LoopTime: 1n },
    m_Events: [{ time: 0.2, functionName: 'step', data: ODD_NAME }],
  });
  const once = unityYaml(sandbox, 'Assets/walker_say_hi_b_精灵.anim').AnimationClip;
  expect(once.m_PPtrCurves[0].curve.slice(0, 3).map(({ value }) => lookOf(value))).toEqual(
    [5, 4, 3].map(expectedLook),
  );
  expect(once.m_AnimationClipSettings.m_LoopTime).toBe(0n);
  expect(sandbox.readJson('Assets/walker.engine.json').unity.customPivotNormalized).toEqual({
    x: 0.5,
    y: 0.1,
  });

  // As Unity and a person leave it.
  const theirs = sandbox
    .read('Assets/walker.png.meta')
    .toString()
    .replace('spritePixelsToUnits: 100', 'spritePixelsToUnits: 16\n  newField: 1');
  sandbox.write('Assets/walker.png.meta', theirs.replaceAll('\n', '\r\n'));
  await exportWalker(sandbox, 'unity', 'Assets', '--padding', '9');
  const again = unityYaml(sandbox, 'Assets/walker.png.meta');
  expect(again).toMatchObject({
    guid,
    TextureImporter: {
      spritePixelsToUnits: 16n,
      newField: 1n,
      internalIDToNameTable: importer.internalIDToNameTable,
    },
  });
  expect(again.TextureImporter.spriteSheet.sprites).not.toEqual(importer.spriteSheet.sprites);
});

test('Tiled plays the tileset', async ({ skip }) => {
  skip(!isInstalled('tmxrasterizer'), 'Tiled is not installed');
  const sandbox = freshSandbox();
  await exportWalker(sandbox, 'tiled', 'map', '--padding', '3', '--extrude', '1');
  const size = `width="2" height="1"`;
  const layer = `<layer name="a" ${size}><data encoding="csv">1,6</data></layer>`;
  const map = sandbox.write(
    'map/map.tmx',
    `<map orientation="orthogonal" ${size} tilewidth="24" tileheight="20"><tileset firstgid="1" source="walker.tsx"/>${layer}</map>`,
  );
  const env = { ...sandbox.env, QT_QPA_PLATFORM: 'offscreen' };
  for (const [time, shown] of [
    [10, [0, 5]],
    [110, [1, 4]],
    [560, [0, 3]],
  ]) {
    spawnSync('tmxrasterizer', ['--advance-animations', String(time), map, sandbox.path('map/drawn.png')], {
      env,
    });
    const drawn = await decode(sandbox.read('map/drawn.png'));
    expect([0, 24].map((x) => crop(drawn, { x, y: 0, width: 24, height: 20 }))).toEqual(
      shown.map((index) => FRAMES[index]),
    );
  }
});

test("Aseprite's JSON has tags, durations, the pivot and events, as a hash or an array", async () => {
  const sandbox = freshSandbox();
  await exportWalker(sandbox, 'aseprite-hash', 'hash', '--scale', '2');
  await exportWalker(sandbox, 'aseprite-array', 'array', '--scale', '2');
  const [hash, array] = ['hash', 'array'].map((folder) => sandbox.readJson(`${folder}/walker.json`));
  expect(array.frames).toEqual(
    Object.entries(hash.frames).map(([filename, frame]) => ({ filename, ...frame })),
  );
  expect(array.frames.map(({ duration }) => duration)).toEqual(WALKER.durations);
  expect(array.frames[1]).toMatchObject({
    spriteSourceSize: { x: 2, y: 2, w: 24, h: 22 },
    sourceSize: { w: 48, h: 40 },
  });
  expect(hash.meta).toMatchObject({
    image: 'walker.png',
    frameTags: [
      { name: 'walk', from: 0, to: 2, direction: 'pingpong' },
      { name: ODD_NAME, direction: 'reverse', repeat: '1' },
    ],
    layers: [{ cels: [{ frame: 2, data: `event:step, ${ODD_NAME}` }] }],
    slices: [
      {
        name: 'Pivot',
        keys: [{ frame: 0, pivot: { x: 20, y: 34 } }, { frame: 4, pivot: { x: 14, y: 30 } }, { frame: 5 }],
      },
    ],
  });
});

test('an .aseprite file keeps all that an export carries', async () => {
  const sandbox = freshSandbox();
  await exportWalker(sandbox, 'aseprite', 'flat');
  const sprite = readAseprite(sandbox.read('flat/walker.aseprite'), nodeZlib);
  expect(sprite.frames.map((_, index) => renderFrame(sprite, index))).toEqual(FRAMES);
  await exportWalker(sandbox, 'pixi', 'direct');
  await cliJson(sandbox, 'export', 'flat/walker.aseprite', '--target', 'pixi', '--out', 'second');
  expect(sandbox.snapshot('second')).toEqual(sandbox.snapshot('direct'));
});

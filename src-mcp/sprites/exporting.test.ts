import fs from 'node:fs';
import { expect, test } from 'vitest';
import { crop } from '../../src-core/pixels/bitmap';
import { enlarge } from '../../src-core/pixels/resample';
import { decodeFrames } from '../../src-main/engine/images/frames';
import { SpriteAgent } from '../../test-support/sprite-agent';
import { ODD_NAME, walkerFrames, writeWalker } from '../../test-support/walker';

const studio = new SpriteAgent();
const { call, refused, file } = studio;
const FRAMES = walkerFrames();
const openWalker = (name) =>
  call('open_sprite', { filePath: writeWalker(studio.sandbox, `${name}.aseprite`) });
const cellOf = (sheet, column, scale = 1) =>
  crop(sheet, { x: column * 24 * scale, y: 0, width: 24 * scale, height: 20 * scale });

test('export_animation follows a tag, its repeats and a given direction', async () => {
  await openWalker('animated');
  await call('update_tag', { name: 'walk', repeats: 2 });
  const result = await call('export_animation', {
    format: 'webp',
    outputPath: 'a.webp',
    tag: 'walk',
    scale: 2,
  });
  expect(result).toMatchObject({
    width: 48,
    loop: false,
    playback: { frameNumbers: [1, 2, 3, 2, 1], totalDurationMs: 650 },
  });
  expect((await decodeFrames(studio.sandbox.read('a.webp'))).map(({ duration }) => duration)).toEqual([
    100, 100, 250, 100, 100,
  ]);

  await call('export_animation', {
    format: 'sprite_sheet',
    outputPath: 'b.png',
    fromFrame: 1,
    toFrame: 2,
    direction: 'reverse',
  });
  expect(cellOf(await file('b.png'), 0)).toEqual(FRAMES[1]);
  await call('export_animation', { format: 'png', outputPath: 'c.png', tagName: ODD_NAME });
  expect(await file('c.png')).toEqual(FRAMES[5]);
  expect(await call('export_animation', { format: 'apng', outputPath: 'd.png' })).toMatchObject({
    frameCount: 6,
    loop: true,
  });

  expect(await refused('export_animation', { format: 'gif', outputPath: 'e.png' })).toBe('invalid_arguments');
  expect(await refused('export_animation', { format: 'webp', outputPath: 'a.webp' })).toBe('already_exists');
  expect(await refused('export_animation', { format: 'gif', outputPath: 'e.gif', final: true })).toBe(
    'approval_required',
  );
});

test('a sequence is written whole or not at all', async () => {
  await openWalker('sequence');
  studio.sandbox.write('frames/walk_0003.png', 'mine');
  const request = { format: 'png_sequence', outputDirectory: 'frames', tagName: 'walk' };
  expect(await refused('export_animation', request)).toBe('already_exists');
  expect(fs.readdirSync(studio.sandbox.path('frames'))).toEqual(['walk_0003.png']);
  expect((await call('export_animation', { ...request, overwrite: true })).fileCount).toBe(4);
  expect(await file('frames/walk_0003.png')).toEqual(FRAMES[2]);
  expect(Object.keys(studio.sandbox.snapshot('.aisprite-studio/replaced'))).toEqual([
    expect.stringContaining('walk_0003.png'),
  ]);
});

test('export_engine_assets scales its regions, finds the project, and takes events by number or offset', async () => {
  await openWalker('engine');
  studio.sandbox.write('game/project.godot', '');
  const events = [
    { frameNumber: 1, name: 'begin', frameOffset: 0 },
    { frameOffset: 1, tagName: ODD_NAME, name: 'hit', payload: 'x' },
  ];
  const result = await call('export_engine_assets', {
    outputDirectory: 'game/art',
    baseName: 'hero',
    scale: 2,
    events,
  });
  expect(result).toMatchObject({
    files: ['hero_spritesheet.png', 'hero.tres', 'hero.tscn', 'hero.engine.json'],
    pivot: { x: 12, y: 18 },
  });
  expect(cellOf(await file(result.pngPath), 4, 2)).toEqual(enlarge(FRAMES[4], 2));
  expect(studio.sandbox.read(result.godotPath).toString()).toContain('region = Rect2(192, 0, 48, 40)');
  expect(studio.sandbox.readJson(result.metadataPath)).toMatchObject({
    formatVersion: 1,
    source: { width: 24, height: 20 },
    spritesheet: { path: 'hero_spritesheet.png', columns: 6, scale: 2, frameWidth: 48 },
    pivot: { x: 12, y: 18 },
    tags: [
      { name: 'walk', from: 1, to: 3, playback: { frameNumbers: [1, 2, 3, 2], loopsContinuously: true } },
      { name: ODD_NAME },
    ],
    events: [
      { frameNumber: 1, name: 'begin' },
      { frameNumber: 3, name: 'step' },
      { frameNumber: 5, name: 'hit', payload: 'x' },
    ],
    godot: { texturePath: 'res://art/hero_spritesheet.png' },
  });
  const again = { outputDirectory: 'game/art', baseName: 'hero' };
  expect(await refused('export_engine_assets', again)).toBe('already_exists');
  expect(await refused('export_engine_assets', { ...again, pivotSliceName: 'foot' })).toBe('not_found');
  expect(
    await refused('export_engine_assets', { ...again, events: [{ frameNumber: 7, name: 'late' }] }),
  ).toBe('not_found');
});

test("a sprite's export is remembered by its file, and repeated when it is saved", async () => {
  await openWalker('saved');
  await call('export_sprite', { target: 'sheet', folder: 'auto', options: { columns: 6 }, automatic: true });
  await call('close_sprite');
  await call('open_sprite', { filePath: 'saved.aseprite' });
  await call('set_pixel', { x: 0, y: 0, color: '#010203', frameNumber: 1 });
  expect((await call('save_sprite')).exported).toEqual([{ target: 'sheet', folder: 'auto', written: true }]);
  const sheet = await file('auto/saved.png');
  expect([sheet.width, ...sheet.data.subarray(0, 4)]).toEqual([144, 1, 2, 3, 255]);
  await call('export_sprite', { target: 'sheet', automatic: false });
  expect((await call('save_sprite')).exported).toBeUndefined();
});

test('a batch mirrors the tree, and writes nothing when one file is bad, clashes or leads outside', async () => {
  const { sandbox } = studio;
  for (const name of ['in/a.aseprite', 'in/deep/b.ASE']) writeWalker(sandbox, name);
  const request = { inputDirectory: 'in', outputDirectory: 'batch', format: 'spritesheet', scales: [1, 2] };
  for (const [name, cause] of [
    ['z.ase', 'z.ase'],
    ['A.ase', 'both'],
  ]) {
    sandbox.write(`in/${name}`, 'no sprite');
    expect((await studio.agent.refusal('batch_export_sprites', request)).message).toContain(cause);
    fs.rmSync(sandbox.path(`in/${name}`));
    expect(sandbox.exists('batch')).toBe(false);
  }
  fs.mkdirSync(sandbox.path('linked'));
  fs.symlinkSync(sandbox.home, sandbox.path('linked/deep'));
  expect(await refused('batch_export_sprites', { ...request, outputDirectory: 'linked' })).toBe(
    'path_not_allowed',
  );

  const names = [
    'a_spritesheet.png',
    'a@2x_spritesheet.png',
    'deep/b_spritesheet.png',
    'deep/b@2x_spritesheet.png',
  ];
  expect(await call('batch_export_sprites', request)).toMatchObject({ sprites: 2, files: names });
  expect(cellOf(await file(`batch/${names[3]}`), 5, 2)).toEqual(enlarge(FRAMES[5], 2));
  expect(await refused('batch_export_sprites', request)).toBe('already_exists');
});

import fs from 'node:fs';
import { expect, test } from 'vitest';
import { TARGET_IDS } from '../../src-core/export/catalogue';
import { cliJson } from '../../test-support/cli';
import { freshSandbox } from '../../test-support/fixtures';
import { exportWalker, writeWalker } from '../../test-support/walker';
import { Delivery } from '../engine/exports/delivery';

const attempt = (sandbox, target, ...flags) =>
  cliJson(sandbox, 'export', writeWalker(sandbox), '--target', target, '--out', 'out', ...flags);

test.each(TARGET_IDS)('%s gives the same bytes for the same input', async (target) => {
  const sandbox = freshSandbox();
  await Promise.all(
    ['one', 'other'].map(
      (folder) => (
        writeWalker(sandbox),
        cliJson(sandbox, 'export', 'walker.aseprite', '--target', target, '--out', folder)
      ),
    ),
  );
  expect(Object.keys(sandbox.snapshot('one')).length).toBeGreaterThan(1);
  expect(sandbox.snapshot('other')).toEqual(sandbox.snapshot('one'));
});

test("our own files are replaced, and anyone else's only when asked", async () => {
  const sandbox = freshSandbox();
  sandbox.write('out/walker.json', 'mine');
  expect(await attempt(sandbox, 'phaser')).toMatchObject({ code: 'already_exists', files: ['walker.json'] });
  expect(fs.readdirSync(sandbox.path('out'))).toEqual(['walker.json']);
  await exportWalker(sandbox, 'phaser', 'out', '--overwrite');

  sandbox.write('out/walker.json', sandbox.read('out/walker.json').toString().replaceAll('\n', '\r\n'));
  await exportWalker(sandbox, 'phaser', 'out', '--max-size', '24');
  expect(sandbox.exists('out/walker-2.png')).toBe(true);
  await exportWalker(sandbox, 'phaser', 'out');
  expect(sandbox.exists('out/walker-2.png')).toBe(false);

  expect(await attempt(sandbox, 'sheet')).toMatchObject({ code: 'already_exists', files: ['walker.png'] });
  sandbox.write('out/walker.png', 'painted over');
  const before = sandbox.snapshot('out');
  expect(await attempt(sandbox, 'phaser')).toMatchObject({ code: 'already_exists' });
  expect(sandbox.snapshot('out')).toEqual(before);
});

test('a scene that a person has added to stays while ours has not changed', async () => {
  const sandbox = freshSandbox();
  await exportWalker(sandbox, 'godot4', 'out');
  const scene = `${sandbox.read('out/walker.tscn').toString()}\n[node name="Hitbox" type="Area2D" parent="."]\n`;
  sandbox.write('out/walker.tscn', scene);
  expect((await exportWalker(sandbox, 'godot4', 'out', '--padding', '5')).warnings).toEqual([
    expect.stringContaining('walker.tscn'),
  ]);
  expect(await attempt(sandbox, 'godot4', '--scale', '2')).toMatchObject({
    code: 'already_exists',
    files: ['walker.tscn'],
  });
  expect(sandbox.read('out/walker.tscn').toString()).toBe(scene);
});

test('a link in the way is not followed, and a record names nothing outside its folder', async () => {
  const sandbox = freshSandbox();
  const secret = sandbox.write('secret.png', 'secret');
  sandbox.write('out/.walker.phaser.export', JSON.stringify({ format: 1, files: { '../secret.png': 'x' } }));
  expect(await attempt(sandbox, 'phaser')).toMatchObject({ code: 'invalid_file' });
  fs.symlinkSync(secret, sandbox.path('out/walker.png'));
  expect(await attempt(sandbox, 'sheet', '--overwrite')).toMatchObject({ code: 'invalid_file' });
  expect(sandbox.read('secret.png').toString()).toBe('secret');
});

test('a failure leaves no file and no folder, even halfway through the renames', async () => {
  const sandbox = freshSandbox();
  expect(await attempt(sandbox, 'pixi', '--max-size', '16', '--scale', '4')).toMatchObject({
    code: 'too_large',
  });
  expect(sandbox.exists('out')).toBe(false);

  sandbox.write('game/old.png', 'old');
  sandbox.write('game/blocked', 'a file where a folder is needed');
  const delivering = Delivery.into(sandbox.path('game'), async (delivery) => {
    await delivery.stage(
      ['old.png', 'deep/er/new.png', 'blocked/x.png'].map((name) => [sandbox.path(`game/${name}`), 'new']),
    );
    delivery.commit();
  });
  await expect(delivering).rejects.toThrow('ENOTDIR');
  expect(fs.readdirSync(sandbox.path('game'))).toEqual(['blocked', 'old.png']);
  expect(sandbox.read('game/old.png').toString()).toBe('old');
});

test.each([
  [['--scale', '0'], 'scale'],
  [['--name', '../up'], 'file name'],
  [['--animation', 'run'], 'no animation run'],
])('%j is refused with its cause', async (flags, cause) => {
  expect((await attempt(freshSandbox(), 'gif', ...flags)).message).toContain(cause);
});

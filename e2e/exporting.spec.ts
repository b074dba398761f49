import { expect } from '@playwright/test';
import { createWorkspace } from '../src-main/engine/workspace/create';
import { nodeLaunch, TestAgent } from '../test-support/agent';
import { button, expectAccessible, chooseMenuItem, screenshot, test } from './support';

test('an asset leaves as a draft, and then by itself once it is approved', async ({ sandbox, launch }) => {
  createWorkspace(sandbox.root, { samples: true });
  sandbox.write('../game/project.godot', 'config_version=5\n');
  sandbox.write('../game/art/chest_draft.png', 'mine');
  const window = await launch('--root', sandbox.root);
  const { page } = window;
  const dialog = page.getByRole('dialog');
  await page.getByText('chest', { exact: true }).click();
  await expect(page.getByRole('heading', { name: 'chest' })).toBeVisible();
  await button(window, 'Export').click();
  await expect(dialog).toContainText('No person has approved');
  await expect(dialog.getByRole('button', { name: 'Export', exact: true })).toBeDisabled();
  await screenshot(window, 'gated');

  await button(window, 'Make it a draft').click();
  await button(window, 'GIF').click();
  await expect(page.getByRole('img', { name: /Preview of chest_draft_.*\.gif/ })).toBeVisible();
  await screenshot(window, 'gif');
  await button(window, 'Godot 4').click();
  await page.getByLabel(/^Folder/).fill('../game/art');
  await page.getByLabel('Padding').fill('4');
  await page.getByLabel(/Export again/).check();
  await expect(dialog).toContainText('In the way, and not from this export: chest_draft.png');
  await expect(button(window, 'Export the draft')).toBeDisabled();
  await expectAccessible(page, 'godot');
  await page.getByLabel('Replace 1 file').check();
  await button(window, 'Export the draft').click();
  await expect(page.getByText('Exported 3 files for Godot 4.')).toBeVisible();
  expect(sandbox.read('../game/art/chest_draft.tres').toString()).toContain('res://art/chest_draft.png');
  expect(sandbox.exists('assets/chest/output')).toBe(false);

  const waiting = page.getByRole('button', { name: /^(?!Reference).*, to review$/ });
  for (let left = await waiting.count(); left > 0; left--) {
    expect(sandbox.exists('../game/art/chest.tres')).toBe(false);
    await waiting.first().click();
    await button(window, 'Approve').click();
    await expect(waiting).toHaveCount(left - 1);
  }
  await expect(page.getByText('Exported for Godot 4 to ../game/art.')).toBeVisible();
  expect(sandbox.exists('../game/art/chest.tscn')).toBe(true);

  await chooseMenuItem(window, 'export');
  await expect(page.getByLabel('Padding')).toHaveValue('4');
  await expect(page.getByLabel(/^Folder/)).toHaveValue('../game/art');
});

test('a sprite is exported from its tab, and again when it is saved', async ({ sandbox, launch }) => {
  const window = await launch('--root', sandbox.root);
  const { page } = window;
  const agent = await TestAgent.start(nodeLaunch(sandbox.root));
  await agent.call('new_sprite', { width: 16, height: 16 });
  await agent.call('draw_ellipse', { x: 2, y: 2, width: 12, height: 12, color: '#F2BD5B', filled: true });
  await agent.call('save_sprite_as', { filePath: 'coin.aseprite' });
  await button(window, 'coin.aseprite').click();
  await expect(page.getByText('frame 1 of 1')).toBeVisible();
  await page.keyboard.press('Control+e');
  await button(window, 'Grid sheet').click();
  await page.getByLabel('Export again on each save').check();
  await expect(page.getByRole('dialog')).toContainText('16 × 16 px');
  await screenshot(window, 'sprite');
  await button(window, 'Export').click();
  await expect(page.getByText('Exported 1 file for Grid sheet.')).toBeVisible();

  const before = sandbox.read('exports/coin.png');
  await agent.call('set_pixel', { x: 0, y: 0, color: '#FF0000' });
  await agent.close();
  await chooseMenuItem(window, 'save');
  await expect.poll(() => sandbox.read('exports/coin.png').equals(before)).toBe(false);
});

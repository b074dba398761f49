import { expect } from '@playwright/test';
import { StandInEditor } from '../test-support/cubism-editor';
import { button, expectAccessible, test } from './support';

test('the Handoff card follows the link to Cubism Editor, and says what to do next', async ({
  sandbox,
  launch,
}) => {
  const editor = Object.assign(await StandInEditor.start(), { isAllowed: false, mayEdit: false });
  sandbox.settings.CUBISM_PORT = String(editor.port);
  const window = await launch('--root', sandbox.root);
  await button(window, 'AI Agent Handoff').click();
  const card = window.page.getByRole('region', { name: 'Live2D Cubism Editor' });
  await expect(card).toContainText('Off');
  expect(editor.requests).toEqual([]);
  await button(window, 'Connect').click();
  await expect(card).toContainText('tick Allow');
  await expectAccessible(window.page, 'cubism');
  editor.isAllowed = true;
  await expect(card).toContainText('tick Edit');
  editor.mayEdit = true;
  await expect(card).toContainText('Reads and edits');
  editor.close();
  await expect(card).toContainText('Not connected');
});

import { expect } from '@playwright/test';
import { createWorkspace } from '../src-main/engine/workspace/create';
import { nodeLaunch, TestAgent } from '../test-support/agent';
import { button, expectAccessible, screenshot, test } from './support';

const tuningOf = (sandbox) =>
  sandbox.exists('assets/knight/studio.json')
    ? sandbox.readJson('assets/knight/studio.json').tuning
    : undefined;

async function openGamePage(sandbox, launch) {
  createWorkspace(sandbox.root, { samples: true });
  const window = await launch('--root', sandbox.root);
  await button(window, 'Graph and timing').click();
  await expect(window.page.getByText('No state graph yet')).toBeVisible();
  return window;
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

test('the suggested graph drives the character with WASD and Space', async ({ sandbox, launch }) => {
  const window = await openGamePage(sandbox, launch);
  const { page } = window;
  await screenshot(window, 'no-graph');
  await button(window, 'Use the suggested graph').click();
  await expect.poll(() => tuningOf(sandbox)?.graph.initial).toBe('idle_right');
  const playing = page.locator('.state-box[data-playing]');
  await expect(playing).toContainText('idle_right');

  await page.keyboard.down('a');
  await expect(playing).toContainText('walk_right');
  await button(window, 'State walk_right').click();
  await screenshot(window, 'walking');
  await page.keyboard.down('Shift');
  await expect(playing).toContainText('run_right');
  await page.keyboard.up('Shift');
  await page.keyboard.up('a');
  await expect(playing).toContainText('idle_right');
  await page.keyboard.press('Space');
  await expect(playing).toContainText('jump_right');
  await expect(playing).toContainText('idle_right');

  await page.getByLabel('Play', { exact: true }).selectOption('attack_right');
  await expect(page.getByText(/attack_right · 7\/7/)).toBeVisible();
  await expect(page.getByText(/attack_right · 2\/7/)).toBeVisible();
  await expectAccessible(page, 'timing');
});

test('a person builds a graph by hand, undoes, and sees what an agent changes', async ({
  sandbox,
  launch,
}) => {
  const window = await openGamePage(sandbox, launch);
  const { page } = window;
  const graph = () => tuningOf(sandbox)?.graph;
  await button(window, 'State').click();
  await type(page, 'Name', 'rest');
  await button(window, 'State').click();
  await expect(page.getByText('Nothing leads to the state walk_right.')).toBeVisible();

  await drag(
    page,
    await pointIn(button(window, 'State rest')),
    await pointIn(button(window, 'State walk_right')),
  );
  await type(page, 'Name of walk_right', 'speed');
  await page.getByLabel('Type of speed').selectOption('number');
  await type(page, 'Value', '0.5');
  const transition = {
    from: 'rest',
    to: 'walk_right',
    when: [{ input: 'speed', op: 'GreaterThan', value: 0.5 }],
  };
  await expect.poll(() => graph()?.transitions).toEqual([transition]);
  await expect(page.getByText('Nothing leads')).toHaveCount(0);
  await screenshot(window, 'transition');

  await page.keyboard.press('Delete');
  await expect.poll(() => graph().transitions).toEqual([]);
  await page.keyboard.press('Control+z');
  await expect.poll(() => graph().transitions).toEqual([transition]);

  const agent = await TestAgent.start(nodeLaunch(sandbox.root));
  await agent.call('edit_graph', { asset: 'knight', states: [{ name: '<b>swim</b>', animation: 'swim' }] });
  await expect(button(window, 'State <b>swim</b>')).toBeVisible();
  await expect(page.getByText('plays swim, which is not a declared animation')).toBeVisible();
  await expect(button(window, 'Undo')).toBeDisabled();
  await screenshot(window, 'problems');

  const ways = ['front', 'left', 'back'].flatMap((direction) =>
    ['idle', 'walk', 'attack'].map((action) => ({ action, direction })),
  );
  await agent.call('update_asset', { asset: 'knight', add: ways });
  await agent.call('edit_graph', { asset: 'knight', start: 'suggested' });
  await agent.close();
  await button(window, 'State walk_left').click();
  await expect(button(window, 'From walk_left to walk_back: facing = 3')).toBeVisible();
  await screenshot(window, 'four-directions');
});

test('the anchor is dragged, and durations and events are typed', async ({ sandbox, launch }) => {
  const window = await openGamePage(sandbox, launch);
  const { page } = window;
  const tuned = (name) => tuningOf(sandbox)?.frames.find(({ frame }) => frame === name);
  const pad = page.getByRole('application', { name: /Anchor/ });
  await drag(page, await pointIn(pad), await pointIn(pad, 0.25, 0.75));
  await expect.poll(() => tuned('attack_right_06')?.anchor.x).toBeCloseTo(0.25, 1);
  expect(tuned('idle_right_00').anchor.y).toBeCloseTo(0.75, 1);

  await page.getByLabel('Animation', { exact: true }).selectOption('walk_right');
  await page.getByLabel('Moves it for').selectOption('animation');
  await type(page, 'Anchor x', '128');
  await expect(page.getByLabel('Anchor x')).toHaveValue('128');
  await expect.poll(() => tuned('walk_right_07').anchor.x).toBe(0.5);
  await pad.press('ArrowRight');
  await expect(page.getByLabel('Anchor x')).toHaveValue('129');
  expect(tuned('idle_right_00').anchor.x).toBeCloseTo(0.25, 1);

  await type(page, 'Duration of frame 3', '400');
  await type(page, 'Events of frame 3', 'step, left foot; dust');
  await expect
    .poll(() => tuned('walk_right_02'))
    .toMatchObject({ duration: 400, events: [{ name: 'step', payload: 'left foot' }, { name: 'dust' }] });
  await window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1040, 640));
  await expect(page.getByRole('list', { name: 'Before packing' })).toBeHidden();
  await screenshot(window, 'small-window');
});

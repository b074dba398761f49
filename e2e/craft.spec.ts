import { expect } from '@playwright/test';
import { block } from '../test-support/figures';
import { INKS } from '../test-support/inks';
import { blank, test } from './easel';
import { button, expectAccessible, screenshot } from './support';

const ball = (x: number) => block([16, 8], x, 2);

test('a person tweens, smears and mirrors from the timeline, each as one step', async ({
  easel: open,
  agent,
}) => {
  const easel = await open(ball(0));
  await agent.call('create_frame');
  await agent.call('paint_character_grid', { rows: ball(8), legend: INKS });
  await agent.call('create_tag', { name: 'roll_right', fromFrame: 1, toFrame: 2 });
  await easel.caughtUp();
  const choose = async (item: string, answers = {}) => {
    await easel.keys('Home');
    await easel.button('Frame').click();
    await easel.page.getByRole('menuitem', { name: item }).click();
    await screenshot(easel, item.slice(0, 5));
    await easel.answer(answers);
  };
  await choose('Tween…');
  await easel.shows(ball(4));
  await choose('Smear…', { 'Streaks, in pixels': 2 });
  await expect.poll(async () => (await easel.rows()).join()).toContain('RRRRRR..');
  await easel.keys('Control+z');
  await choose('Mirror the tag…');
  await easel.shows(ball(12));
  expect((await agent.call('list_tags')).tags).toMatchObject([
    { to: 3 },
    { name: 'roll_left', from: 4, to: 6 },
  ]);
});

test('findings are listed and marked, go when mended, and can be waived', async ({ easel: open, agent }) => {
  const easel = await open(ball(6).with(0, '.B..............').with(6, '..............G.'));
  await agent.call('duplicate_frame', { frameNumber: 1 });
  await easel.button('Findings').click();
  const strays = easel.page.getByRole('button', { name: /^Warning Orphan pixel/ });
  await expect(strays).toHaveCount(2);
  await expect(easel.page.getByRole('button', { name: /Unexpected duplicate frame/ }).first()).toBeVisible();
  await strays.first().hover();
  await expectAccessible(easel.page, 'findings');
  await easel.keys('End', 'e');
  await easel.stroke([[14, 6]]);
  await expect(strays).toHaveCount(1);
  await easel.button('Waive orphan pixel').click();
  await easel.answer({ 'Why it is meant': 'A firefly' });
  await expect(strays).toHaveCount(0);
  expect((await agent.call('lint_pixel_art')).suppressed).toBe(1);
  await easel.button('Withdraw the waiver').click();
  await expect(strays).toHaveCount(1);
});

test('a person follows, holds, undoes, replays and cancels a live painting', async ({
  easel: open,
  agent,
}) => {
  const easel = await open(blank(16, 8));
  const banner = easel.page.getByRole('region', { name: 'Live painting' });
  const stage = async (name: string, rows: string[]) => {
    await agent.call('begin_live_painting_stage', {
      stage: name,
      description: 'A ball',
      comment: `Now for the <b>${name}</b>`,
    });
    await agent.call('paint_character_grid', { rows, legend: INKS });
    await agent.call('complete_live_painting_stage');
  };
  await agent.call('start_live_painting', { title: 'A red ball' });
  await stage('sketch', ball(2));
  await stage('blocks', ball(9));
  await expect(banner).toContainText('Blocks: Now for the <b>blocks</b>');
  await expectAccessible(easel.page, 'live');
  await easel.button('Replay').click();
  await easel.page.getByRole('dialog').getByRole('button', { name: 'Sketch' }).click();
  await expect(easel.page.getByRole('img', { name: 'Sketch' })).toHaveJSProperty('naturalWidth', 256);
  await screenshot(easel, 'replay');
  await easel.button('Done').click();

  await easel.button('Slow').click();
  await easel.button('Pause painting').click();
  await expect(banner).toContainText('Paused');
  expect((await agent.refusal('continue_live_painting')).code).toBe('paused');
  await easel.button('Undo the stage').click();
  await easel.shows(ball(2));
  await easel.button('Continue painting').click();
  await expect(easel.button('Pause painting')).toBeVisible();
  expect(await agent.call('get_live_painting_status')).toMatchObject({
    state: 'active',
    nextStage: 'blocks',
    speed: 'slow',
  });
  await easel.button('Cancel the painting').click();
  await expect(banner).toContainText('Cancelled, with 1 of 8 stages');
});

test("an agent's request plays in the window, and the person's answer reaches it", async ({
  easel: open,
  agent,
}) => {
  const easel = await open(ball(0));
  await agent.call('create_frame');
  await agent.call('paint_character_grid', { rows: ball(8), legend: INKS });
  const card = easel.page.getByRole('region', { name: 'Request for approval' });
  const asked = agent.call('request_human_approval', { summary: 'A ball that <i>jumps</i> across.' });
  await expect(card).toContainText('<i>jumps</i>');
  const firstLook = await card.getByRole('img').screenshot();
  await expect
    .poll(async () => firstLook.equals(await card.getByRole('img').screenshot()), { intervals: [30] })
    .toBe(false);
  await card.getByRole('textbox').pressSequentially('Add a frame between');
  await expectAccessible(easel.page, 'approval');
  await easel.button('Request changes').click();
  expect(await asked).toMatchObject({ decision: 'changes_requested', feedback: 'Add a frame between' });
  await expect(card).toBeHidden();

  const { approvalId, decision } = await agent.call('request_human_approval', {
    summary: 'Again',
    waitSeconds: 0,
  });
  expect(decision).toBe('pending');
  await easel.button('Approve').click();
  expect((await agent.call('get_human_approval', { approvalId })).decision).toBe('approved');
  await agent.call('export_animation', {
    format: 'gif',
    outputPath: 'ball.gif',
    final: true,
    humanApprovalId: approvalId,
  });
});

test('the Handoff card adds the skill file, and keeps one that was edited', async ({ sandbox, launch }) => {
  const file = '.claude/skills/ai-sprite-studio/SKILL.md';
  sandbox.write(file, 'My own notes');
  const window = await launch('--root', sandbox.root);
  await button(window, 'AI Agent Handoff').click();
  await button(window, 'Add skill file').click();
  await expect(window.page.getByText('What was there is kept as')).toBeVisible();
  await screenshot(window, 'skill');
  expect(sandbox.read(file).toString()).toMatch(/^---\nname: ai-sprite-studio\n/);
  expect(sandbox.read(file.replace('.claude', '.agents'))).toEqual(sandbox.read(file));
});

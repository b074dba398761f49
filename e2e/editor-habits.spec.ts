import { expect } from '@playwright/test';
import { createWorkspace } from '../src-main/engine/workspace/create';
import { INKS } from '../test-support/inks';
import { blank, Easel, test } from './easel';
import { button, expectAccessible } from './support';

for (const theme of ['dark', 'light']) {
  test(`every panel fits 1280 × 720 and passes axe, in the ${theme} theme`, async ({
    sandbox,
    launch,
    agent,
  }) => {
    createWorkspace(sandbox.root, { samples: true });
    const window = await launch('--root', sandbox.root);
    const { page } = window;
    await window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1280, 720));
    if (theme === 'light') await button(window, 'Light theme').click();
    await button(window, /^idle_right_00/).click();
    await expectAccessible(page, 'assets');
    await button(window, 'AI Agent Handoff').click();
    await expectAccessible(page, 'handoff');
    await button(window, 'Retouch').click();
    const easel = new Easel(window, agent, { width: 256, height: 256 });
    await easel.canvas.waitFor();
    await agent.call('create_group', { name: 'effects' });
    await agent.call('create_layer', { name: 'glint', parentGroup: 'effects' });
    await agent.call('draw_ellipse', {
      x: 190,
      y: 112,
      width: 12,
      height: 12,
      color: '#FFF3A8',
      filled: true,
    });
    for (const targetFrame of [2, 3]) await agent.call('link_cel', { sourceFrame: 1, targetFrame });
    await agent.call('create_slice', {
      name: 'hurtbox',
      bounds: { x: 88, y: 84, width: 86, height: 152 },
      pivot: { x: 43, y: 152 },
    });
    await easel.keys('F3', 'm');
    await easel.stroke([
      [150, 120],
      [196, 190],
    ]);
    await expectAccessible(page, 'history');
    await easel.keys('Control+r');
    await expectAccessible(page, 'dialog');
    await easel.answer({ 'What is wrong, or what should be there?': 'The blade bends. Make it straight.' });
    await expectAccessible(page, 'agents');
    await easel.keys('Shift+C');
    await easel.button(/^hurtbox/).click();
    await expectAccessible(page, 'slices');
    await easel.command('New tilemap layer');
    await easel.answer({ 'Width of new tiles': 32, 'Height of new tiles': 32 });
    await easel.keys('Shift+U');
    await easel.stroke([
      [10, 10],
      [80, 50],
    ]);
    await easel.keys('t');
    await expectAccessible(page, 'tiles');
    await easel.button('Pixels').click();
    await expectAccessible(page, 'menu');
    await easel.keys('Escape', 'Control+k', 'f', 'r');
    await expectAccessible(page, 'commands');
    await easel.keys('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await easel.keys('?');
    await expectAccessible(page, 'shortcuts');

    const cutOff = await page
      .locator('.toolbox, .tool-options, .view-bar, .timeline-bar')
      .evaluateAll((bars) =>
        bars
          .filter((bar) => bar.scrollWidth > bar.clientWidth || bar.scrollHeight > bar.clientHeight)
          .map((bar) => bar.className),
      );
    expect(cutOff).toEqual([]);
  });
}

test('panels, theme and the open tab are remembered, and tooltips give the keys', async ({
  easel: start,
  sandbox,
  launch,
}) => {
  const easel = await start(['R']);
  await easel.button('Eraser').hover();
  await expect(easel.page.getByRole('tooltip')).toHaveText('EraserE');
  const { x, y } = await easel.page.getByLabel('Width of the palette').boundingBox();
  await easel.drag([
    { x, y: y + 100 },
    { x: x + 40, y: y + 100 },
    { x: x + 80, y: y + 100 },
  ]);
  await easel.command('Light theme');
  await easel.window.app.close();

  const { page } = await launch('--root', sandbox.root);
  expect((await page.getByLabel('Width of the palette').boundingBox()).x).toBeCloseTo(x + 80, -1);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

test('the view zooms at the pointer, and pans by Space, the middle button and two fingers', async ({
  easel: start,
}) => {
  const easel = await start(blank(32, 32));
  const { mouse } = easel.page;
  const under = easel.page.locator('.readout');
  const at = (await easel.projection())([5, 7]);
  const zoom = await easel.zoom();
  await mouse.move(at.x, at.y);
  const session = await easel.page.context().newCDPSession(easel.page);
  await session.send('Input.dispatchMouseEvent', { type: 'mouseWheel', ...at, deltaX: 0, deltaY: -120 });
  await expect.poll(() => easel.zoom()).toBeGreaterThan(zoom);
  await mouse.move(at.x + 1, at.y);
  await expect(under).toHaveText('5, 7');

  const step = await easel.zoom();
  const expectUnder = async (text: string) => {
    await mouse.move(at.x + 1, at.y);
    await mouse.move(at.x, at.y);
    await expect(under).toHaveText(text);
  };
  await easel.drag([at, { ...at, x: at.x + 2 * step }], { holding: ['Space'] });
  await expectUnder('3, 7');
  await mouse.down({ button: 'middle' });
  await mouse.move(at.x, at.y + 3 * step);
  await mouse.up({ button: 'middle' });
  await expectUnder('3, 4');
  await mouse.wheel(step, step);
  await expectUnder('4, 5');
  await easel.keys('h');
  await easel.drag([at, { ...at, x: at.x - step }]);
  await expectUnder('5, 5');
  await easel.stores(blank(32, 32));
});

test('pixels stay crisp and even at a display scale of 1.25', async ({ sandbox, launch, agent }) => {
  await agent.call('new_sprite', { width: 7, height: 1 });
  await agent.call('paint_character_grid', { rows: ['RGRGRGR'], legend: INKS });
  const window = await launch('--root', sandbox.root, '--force-device-scale-factor=1.25');
  await button(window, 'Sprite, unsaved').click();
  const easel = new Easel(window, agent, { width: 7, height: 1 });
  await easel.canvas.waitFor();
  await easel.keys('2');
  const widths = () =>
    easel.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, 1);
      const symbols = Array.from(
        new Uint32Array(data.buffer),
        (colour) => ({ 0xff0000ff: 'R', 0xff00ff00: 'G' })[colour] ?? ' ',
      );
      return symbols.join('').trim();
    });
  await expect.poll(widths).toBe('RRRGGGRRRGGGRRRGGGRRR');
});

test('Tab reaches every panel, and a menu is worked by keys', async ({ easel: start, agent }) => {
  const easel = await start(['R']);
  const reached = new Set();
  for (let step = 0; step < 90; step++) {
    await easel.keys('Tab');
    reached.add(
      await easel.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    );
  }
  const stops = [
    'Canvas',
    'Lasso',
    'Palette',
    'Hex colour',
    'Onion skin',
    'Blend mode',
    'Layer Layer 1',
    'Frame 1, 100 ms',
    'Agents',
    'Start',
    'Height of the timeline',
    'Close art.aseprite',
  ];
  expect([...reached]).toEqual(expect.arrayContaining(stops));

  await easel.button('Frame').press('Enter');
  await easel.keys('ArrowDown', 'ArrowDown', 'Enter');
  await expect(easel.history().last()).toContainText('New empty frame');
  expect((await agent.call('aseprite_status')).framesCount).toBe(2);
});

test('the onion skin and a reference lie over the canvas, and the preview plays through a stroke', async ({
  easel: start,
  agent,
  sandbox,
}) => {
  const easel = await start(['B..']);
  await agent.call('export_png', { outputPath: 'reference.png' });
  await easel.keys('Alt+b');
  await easel.shows(['...']);
  const firstPixel = async () => (await easel.colours())[0][0];
  const paper = await firstPixel();
  await easel.keys('F3');
  await expect.poll(firstPixel).not.toBe(paper);
  await easel.keys('F3');
  await expect.poll(firstPixel).toBe(paper);

  const choosing = easel.page.waitForEvent('filechooser');
  await easel.button('Reference overlay').click();
  await (await choosing).setFiles(sandbox.path('reference.png'));
  await easel.set('Reference', 100);
  await easel.shows(['B..']);
  await easel.stores(['...'], { composite: true, frameNumber: 2 });

  const previewed = () =>
    easel.page.getByLabel('The animation, playing').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, 1);
      return new Uint32Array(data.buffer).find(Boolean);
    });
  await easel.stroke([[2, 0]], {
    meanwhile: async () => {
      for (const colour of [0xffff0000, 0xff000000, 0xffff0000])
        await expect.poll(previewed, { intervals: [30] }).toBe(colour);
    },
  });
});

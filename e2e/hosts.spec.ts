import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { parse as parseToml } from 'smol-toml';
import { readAseprite } from '../src-core/formats/aseprite/read';
import { renderFrame } from '../src-core/rendering/render';
import { nodeZlib } from '../src-main/engine/images/zlib';
import { createWorkspace } from '../src-main/engine/workspace/create';
import { nodeLaunch, TestAgent } from '../test-support/agent';
import { CLI_ENTRY } from '../test-support/cli';
import { dropFile } from '../test-support/app';
import { Artist } from '../test-support/artist';
import { test } from './browser';
import { button, clipboardText, screenshot } from './support';

test('the window is sandboxed, runs no injected script and goes nowhere', async ({ sandbox, launch }) => {
  const { app, page, problems } = await launch('--root', sandbox.root);
  await expect(page.getByText('Make your first asset')).toBeVisible();
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const reach = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }),
    );
    return [
      typeof window.require,
      typeof window.process,
      window.injected,
      window.open('studio://editor/other'),
    ];
  });
  expect(reach).toEqual(['undefined', 'undefined', undefined, null]);
  await expect.poll(() => problems.join()).toContain('Content Security Policy');
  problems.length = 0;

  const prevented = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript('location.assign("studio://editor/other")');
      }),
  );
  expect(await prevented).toBe(true);
});

test("the Handoff card runs each client's config, and restarts a server that dies", async ({
  sandbox,
  launch,
}) => {
  const window = await launch('--root', sandbox.root);
  const { page } = window;
  await button(window, 'Codex').click();
  await expect(page.getByText('Draws by itself')).toBeVisible();
  const status = page.getByText('The server shook hands');
  await expect(status).toContainText('tools and found 0 assets');
  await button(window, 'Copy config').click();
  await expect.poll(() => clipboardText(window)).toContain('mcp_servers');
  expect(parseToml(await clipboardText(window)).mcp_servers['aisprite-studio'].env).toEqual({
    ELECTRON_RUN_AS_NODE: '1',
    AISPRITE_STUDIO_ROOT: sandbox.root,
    AISPRITE_STUDIO_IMPORT_PATHS: `${sandbox.home}/.codex/generated_images:${sandbox.home}/Downloads`,
  });

  process.kill(Number(/process (\d+)/.exec(await status.textContent())[1]), 'SIGKILL');
  await expect(status).toContainText('restarted 1 time');
  await expect(page.getByRole('region', { name: 'Connected agents' })).toContainText('None yet');
  await screenshot(window, 'codex');
});

test('the app takes the engine from an agent that was there first, and gives it back', async ({
  sandbox,
  launch,
}) => {
  const agent = await TestAgent.start(nodeLaunch(sandbox.root));
  const hostPid = () => sandbox.readJson('.aisprite-studio/host.json').pid;
  try {
    await agent.call('create_asset', { asset: 'early', animations: [{ action: 'idle' }] });
    const window = await launch('--root', sandbox.root);
    await expect(button(window, '1 agent connected')).toBeVisible();
    expect(hostPid()).toBe(await window.app.evaluate(() => process.pid));
    await window.app.close();
    expect((await agent.call('list_assets')).total).toBe(1);
    expect(hostPid()).toBe(agent.pid);
  } finally {
    await agent.close();
  }
});

test('the same editor works in a browser, from the served address', async ({ sandbox, browse }) => {
  createWorkspace(sandbox.root, { samples: true });
  const server = spawn(process.execPath, [CLI_ENTRY, 'serve', '--json', '--root', sandbox.root], {
    env: sandbox.env,
  });
  try {
    const { url } = JSON.parse((await once(server.stdout, 'data'))[0]);
    const page = await browse(url);
    await button({ page }, 'run_right, to draw').click();
    await button({ page }, 'Cut it into frames').click();
    await button({ page }, 'Approve').click();
    await expect(button({ page }, 'run_right, approved')).toBeVisible();
    await screenshot({ page }, 'browser');

    // A browser gives no path for a dropped file, and has no dialog for one.
    await button({ page }, 'Retouch').click();
    const artist = new Artist(page, { width: 256, height: 256 });
    await dropFile(artist.canvas, sandbox.read('assets/chest/tpose.png'));
    await expect(page.getByText('frame 1 of 1')).toBeVisible();
    await artist.set('Size', 3);
    await artist.stroke([[2, 2]]);
    await artist.keys('Control+s');
    await artist.answer({ File: 'art/chest' });
    await expect(button({ page }, 'chest.aseprite')).toBeVisible();
    expect(
      renderFrame(readAseprite(sandbox.read('art/chest.aseprite'), nodeZlib), 0).data[4 * (2 * 256 + 2) + 3],
    ).toBe(255);
    server.kill();
    await expect(page.getByText('The server has stopped')).toBeVisible();
  } finally {
    server.kill();
  }
});

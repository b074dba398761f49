import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { installPath } from '../src-main/engine/install';
import { createWorkspace } from '../src-main/engine/workspace/create';
import { CLI_ENTRY, cliJson } from '../test-support/cli';
import { test } from './browser';
import { button, screenshot } from './support';

const WRITES = [
  { type: 'call', name: 'trash_asset', args: { asset: 'flame' } },
  { type: 'save', asset: 'chest', atlas: {} },
  { id: 1, method: 'call', params: { name: 'trash_asset', args: { asset: 'flame' } } },
  { type: 'select-asset', asset: '../flame' },
  null,
];

test.beforeEach(async ({ sandbox }) => {
  createWorkspace(sandbox.root, { samples: true });
  await cliJson(
    sandbox,
    'call',
    'aisprite_studio_edit_graph',
    '--args',
    '{"asset": "knight", "start": "suggested"}',
  );
});

/** A page that frames the address and keeps every message and context that reaches it. */
function writeHost(sandbox, address) {
  sandbox.write('host/host.js', fs.readFileSync(installPath('out/playground/host.js')));
  sandbox.write(
    'host/index.html',
    `<!doctype html><script src="host.js"></script><script>
      window.heard = []; window.contexts = [];
      addEventListener('message', ({ data }) => heard.push(data));
      addEventListener('aisprite-studio:context', ({ detail }) => contexts.push(detail));
      window.post = (payload) => frames[0].postMessage({ kind: 'event', event: 'studio/command', payload, timestamp: 1 }, '*');
    </script><iframe data-aisprite-studio src="${address}" width="1100" height="640"></iframe>`,
  );
}

async function expectBridge(page, sandbox, context) {
  const ask = () => page.evaluate(() => window.aispriteStudioBridge.requestContext());
  expect(await ask()).toMatchObject({ ...context, asset: 'knight', unit: 'idle_right', frameCount: 8 });
  expect(await page.evaluate(() => window.heard[0])).toMatchObject({
    kind: 'event',
    event: 'studio/ready',
    timestamp: expect.any(Number),
  });
  await page.evaluate(() => window.aispriteStudioBridge.selectAsset('chest'));
  await expect.poll(() => page.evaluate(() => window.contexts.at(-1).asset)).toBe('chest');

  const before = sandbox.snapshot();
  await page.evaluate(
    (payloads) => payloads.forEach((payload) => (window.post(payload), window[0].postMessage(payload, '*'))),
    WRITES,
  );
  expect((await ask()).asset).toBe('chest');
  expect(sandbox.snapshot()).toEqual(before);
}

async function expectSilence(page) {
  await page.evaluate(() =>
    [{ type: 'request-context' }, { type: 'select-asset', asset: 'chest' }].forEach(window.post),
  );
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
}

test('the playground plays from a disk, with its graph, and says that it is a draft', async ({
  sandbox,
  browse,
}) => {
  expect((await cliJson(sandbox, 'playground', 'chest', '--out', 'site')).code).toBe('approval_required');
  await cliJson(sandbox, 'playground', 'knight', 'chest', 'flame', '--out', 'site', '--draft');
  const page = await browse(pathToFileURL(sandbox.path('site/index.html')).href);
  await expect(page.getByText(/^idle_right ·/)).toBeVisible();
  await expect(page.getByText('Draft')).toBeVisible();
  await page.keyboard.down('d');
  await expect(page.getByText(/^walk_right · 4/)).toBeVisible();
  await screenshot({ page }, 'playground');
  await page.keyboard.up('d');
  await page.keyboard.press('2');
  await expect(page.getByText(/^attack_right ·/)).toBeVisible();
  await button({ page }, 'flame').click();
  await expect(page.getByRole('img', { name: 'flame on a stage' })).toBeVisible();
  await screenshot({ page }, 'effect');
  expect(await page.evaluate(() => fetch('assets.js', { method: 'POST' }).catch(() => 'refused'))).toBe(
    'refused',
  );
});

test('an embedded playground answers its one origin, and another gets nothing', async ({
  sandbox,
  serve,
  browse,
}) => {
  const [friend, stranger, site] = await Promise.all(['host', 'host', 'site'].map(serve));
  const publish = (...assets) =>
    cliJson(sandbox, 'playground', ...assets, '--out', 'site', '--draft', '--embed-origin', `${friend}/`);
  await publish('knight', 'chest');
  writeHost(sandbox, `${site}/index.html`);

  const intruding = await browse(`${stranger}/index.html`);
  const framed = intruding.frameLocator('iframe').getByRole('heading');
  await expect(framed).toHaveText('knight');
  await expectSilence(intruding);
  await expect(framed).toHaveText('knight');

  const page = await browse(`${friend}/index.html`);
  await expectBridge(page, sandbox, { mode: 'static', readOnly: true });
  await publish('flame');
  expect(sandbox.exists('site/knight_draft.sheet.png')).toBe(false);
  await page.evaluate(() => window.aispriteStudioBridge.reloadAssets());
  await expect.poll(() => page.evaluate(() => window.contexts.at(-1).asset)).toBe('flame');
});

test('the served editor answers its one origin, and no other can even frame it', async ({
  sandbox,
  serve,
  browse,
}) => {
  const [friend, stranger] = await Promise.all(['host', 'host'].map(serve));
  const server = spawn(
    process.execPath,
    [CLI_ENTRY, 'serve', '--json', '--root', sandbox.root, '--embed-origin', friend],
    { env: sandbox.env },
  );
  try {
    writeHost(sandbox, JSON.parse((await once(server.stdout, 'data'))[0]).url);
    await expectBridge(await browse(`${friend}/index.html`), sandbox, { mode: 'local', readOnly: false });
    const intruding = await browse(`${stranger}/index.html`);
    await expectSilence(intruding);
    await expect(intruding.frameLocator('iframe').locator('#root')).toHaveCount(0);
  } finally {
    server.kill();
  }
});

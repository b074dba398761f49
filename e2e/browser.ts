import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { test as base } from './support';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

interface Fixtures {
  /** Serves a folder on a port, and so an origin, of its own. Gives that origin. */
  serve: (folder: string) => Promise<string>;
  /** A window without the preload script, which is a plain Chromium tab. */
  browse: (address: string) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  serve: async ({ sandbox }, provide) => {
    const servers = [];
    await provide(async (folder) => {
      const server = createServer(({ url }, response) => {
        const file = path.join(sandbox.path(folder), decodeURIComponent(url.split('?')[0]));
        if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
        response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream' });
        response.end(fs.readFileSync(file));
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  browse: async ({ launch }, provide) => {
    const { app } = await launch();
    await provide(async (address) => {
      const [page] = await Promise.all([
        app.waitForEvent('window'),
        app.evaluate(
          ({ BrowserWindow }, url) => void new BrowserWindow({ width: 1280, height: 720 }).loadURL(url),
          address,
        ),
      ]);
      await page.waitForLoadState();
      return page;
    });
  },
});

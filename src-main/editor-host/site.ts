import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { CommandName, ResultOf } from '../commands';
import { installPath } from '../engine/install';
import type { EditorHost } from './editor-host';

export interface SiteResponse {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The built editor is one page and one flat folder, so no other shape of path needs to reach the disk. */
const BUILT_FILE = /^(index\.html|assets\/[\w-][\w.-]*)$/;

function respond(
  status: number,
  type: string,
  body: Buffer,
  { cache = 'no-store', embedOrigin = "'none'" } = {},
): SiteResponse {
  const headers = {
    'content-type': type,
    'cache-control': cache,
    'content-security-policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors ${embedOrigin}`,
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  };
  return { status, headers, body };
}

export function refuse(status: number, text: string): SiteResponse {
  return respond(status, 'text/plain; charset=utf-8', Buffer.from(text));
}

async function picture(host: EditorHost, query: URLSearchParams): Promise<SiteResponse> {
  const args = { path: query.get('path'), version: query.get('version'), keyed: query.has('keyed') };
  const { format, base64 } = (await host.call('read_picture' satisfies CommandName, args))
    .result as ResultOf<'read_picture'>;
  return respond(200, `image/${format}`, Buffer.from(base64, 'base64'), {
    cache: 'private, max-age=86400, immutable',
  });
}

/** Serves the editor's files and the workspace's pictures. `route` has no leading slash. Only pictures wait for the host. */
export async function serveSite(
  host: () => EditorHost | Promise<EditorHost>,
  route: string,
  query: URLSearchParams,
  embedOrigin?: string,
): Promise<SiteResponse> {
  const file = route || 'index.html';
  try {
    if (route === 'picture') return await picture(await host(), query);
    if (BUILT_FILE.test(file))
      return respond(
        200,
        CONTENT_TYPES[path.extname(file)],
        await readFile(installPath('out/renderer', file)),
        { embedOrigin },
      );
  } catch {
    // A picture that has just been replaced is asked for again under its new version.
  }
  return refuse(404, 'Not found.');
}

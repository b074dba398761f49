import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { EditorRequest } from '../commands/editor-protocol';
import { EditorHost } from '../editor-host/editor-host';
import { refuse, serveSite } from '../editor-host/site';
import { hashOf } from '../engine/hash';
import { MAX_MESSAGE_BYTES } from '../engine/hosting/messages';

const LOOPBACK = '127.0.0.1';

/**
 * What a request asks for, or null if it may not ask. Host stops DNS rebinding, Origin stops other pages,
 * and the token stops other users. It is in the path, since a cookie would go to every port of this machine.
 */
function admit(
  { headers, socket, url = '' }: IncomingMessage,
  token: string,
): { route: string; query: URLSearchParams } | null {
  const hosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort}`);
  if (!hosts.includes(headers.host ?? '')) return null;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return null;
  const [, given = '', route = '', query = ''] = /^\/([^/]*)\/([^?]*)(.*)$/.exec(url) ?? [];
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(token)))
    ? { route, query: new URLSearchParams(query) }
    : null;
}

function converse(host: EditorHost, socket: WebSocket): void {
  const { receive, detach } = host.attach((message) => socket.send(JSON.stringify(message)));
  socket.on('close', detach).on('error', () => socket.terminate());
  socket.on('message', async (data: Buffer) => {
    try {
      await receive(JSON.parse(data.toString()) as EditorRequest);
    } catch {
      socket.close(1007);
    }
  });
}

/** Serves the editor to a browser on this machine. Port 0 takes a free one. */
export async function serveEditor(
  root: string | undefined,
  { port, embedOrigin }: { port: number; embedOrigin?: string },
): Promise<{ url: string; stop: () => Promise<void> }> {
  const host = new EditorHost(undefined, embedOrigin);
  const token = randomBytes(24).toString('base64url');
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const server = createServer(async (request, response) => {
    const asked = admit(request, token);
    const { status, headers, body } = asked
      ? await serveSite(() => host, asked.route, asked.query, embedOrigin)
      : refuse(403, 'Open the address that the server printed.');
    response.writeHead(status, headers).end(body);
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (admit(request, token)?.route !== 'socket') return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    sockets.handleUpgrade(request, socket, head, (connection) => converse(host, connection));
  });

  if (root) await host.open(root);
  await once(server.listen(port, LOOPBACK), 'listening');
  const stop = async (): Promise<void> => {
    server.close();
    await host.close();
  };
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`, stop };
}

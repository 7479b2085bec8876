import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { LoopbackDiscord } from '../discord/loopback.js';
import { readActionForm } from './action-form.js';
import { Actions } from './actions.js';
import { actorOf, CAST } from './cast.js';
import { Feed } from './feed.js';
import { sendAttachment, sendPageFile } from './files.js';
import { HttpError } from './http-error.js';
import { visibleMessage } from './visibility.js';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

const HEADERS = new Map([
  ['content-security-policy', POLICY.join('; ')],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

/** Serves the demo page on 127.0.0.1. Port 0 means any free one. */
export async function serveDemo(
  discord: LoopbackDiscord,
  port: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const ownPort = (server.address() as AddressInfo).port;
  const url = `http://127.0.0.1:${ownPort}`;
  const feed = new Feed(discord);
  const actions = new Actions(discord);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkSender(request, ownPort);
    const { pathname: path, searchParams: query } = new URL(`${url}${request.url}`);
    if (request.method === 'POST' && path === '/actions') {
      const { action, file } = await readActionForm(request);
      return sendJson(response, await actions.perform(actorOf(query), action, file));
    }
    if (request.method !== 'GET') throw new HttpError(405, 'Only /actions takes a POST.');
    if (path === '/cast') return sendJson(response, CAST);
    if (path === '/events') return feed.subscribe(actorOf(query), response);
    if (!path.startsWith('/attachments/')) return sendPageFile(response, path);

    const [messageId = '', fileId] = path.split('/').slice(2);
    const { attachments } = visibleMessage(discord.messages, actorOf(query), messageId);
    const attachment = attachments.find(({ id }) => id === fileId);
    if (!attachment) throw new HttpError(404, 'There is no such attachment.');
    sendAttachment(response, attachment);
  }

  server.on('request', (request, response) => {
    response.setHeaders(HEADERS);
    route(request, response).catch((error) => sendError(response, error));
  });

  return {
    url,
    async close() {
      feed.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Any website can make a browser call 127.0.0.1, or point a name of its own at it. */
function checkSender({ headers: { host, origin } }: IncomingMessage, port: number): void {
  const own = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`));
  const isOwnHost = own.some((each) => each.host === host);
  const isOwnOrigin = origin === undefined || own.some((each) => each.origin === origin);
  if (!isOwnHost || !isOwnOrigin) throw new HttpError(403, 'The demo answers only its own page.');
}

function sendJson(response: ServerResponse, body: object): void {
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function sendError(response: ServerResponse, error: unknown): void {
  const isRefusal = error instanceof HttpError;
  if (!isRefusal) console.error(error);
  const { status, message } = isRefusal ? error : new HttpError(500, 'The demo hit a fault.');
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(message);
}

import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Upload } from './messages.js';

export type RequestKind =
  | 'callback'
  | 'follow-up'
  | 'edit'
  | 'fetch'
  | 'delete'
  | 'download'
  | 'bot'
  | 'post'
  | 'post-edit'
  | 'history';

export interface ApiRequest {
  readonly kind: RequestKind;
  readonly method: string;
  /** Decoded, without `/api/v10`: `['webhooks', id, token]`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  readonly authorization?: string;
  readonly body: unknown;
  readonly files: readonly Upload[];
}

export interface ApiResponse {
  readonly status: number;
  readonly headers?: Record<string, string>;
  readonly body?: object;
}

const WEBHOOK_KINDS: Record<string, RequestKind> = {
  POST: 'follow-up',
  PATCH: 'edit',
  GET: 'fetch',
  DELETE: 'delete',
};

const CHANNEL_KINDS: Record<string, RequestKind> = {
  POST: 'post',
  PATCH: 'post-edit',
  GET: 'history',
};

export async function readRequest(incoming: IncomingMessage): Promise<ApiRequest> {
  const { method = 'GET', headers } = incoming;
  const [pathname = '', query] = (incoming.url ?? '').split('?');
  const path = pathname
    .replace(/^\/(api\/v10\/)?/, '')
    .split('/')
    .map(decodeURIComponent);
  const { body, files } = await readBody(await bytesOf(incoming), headers['content-type']);
  return {
    kind: kindOf(method, path[0]),
    method,
    path,
    query: new URLSearchParams(query),
    authorization: headers.authorization,
    body,
    files,
  };
}

export function writeResponse(outgoing: ServerResponse, { status, headers, body }: ApiResponse) {
  if (!body || body instanceof Uint8Array) {
    outgoing.writeHead(status, headers).end(body);
  } else {
    outgoing.writeHead(status, { 'content-type': 'application/json', ...headers });
    outgoing.end(JSON.stringify(body));
  }
}

export function rateLimited(retryAfter: number, headers?: Record<string, string>): ApiResponse {
  return {
    status: 429,
    headers: { ...headers, 'retry-after': String(retryAfter), 'x-ratelimit-scope': 'user' },
    body: { message: 'You are being rate limited.', retry_after: retryAfter, global: false },
  };
}

function kindOf(method: string, root?: string): RequestKind {
  if (root === 'interactions') return 'callback';
  if (root === 'attachments') return 'download';
  if (root === 'channels') return CHANNEL_KINDS[method] ?? 'bot';
  return (root === 'webhooks' && WEBHOOK_KINDS[method]) || 'bot';
}

async function readBody(bytes: Buffer, type = ''): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  if (!type.startsWith('multipart/')) {
    return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, files: [] };
  }
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const part of form.values()) {
    if (typeof part === 'string') continue;
    files.push({ filename: part.name, bytes: new Uint8Array(await part.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json'))), files };
}

/** Node's own `buffer` goes by way of a Blob, which took a tenth of the loopback's time. */
async function bytesOf(incoming: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await once(
    incoming.on('data', (chunk) => chunks.push(chunk)),
    'end',
  );
  return Buffer.concat(chunks);
}

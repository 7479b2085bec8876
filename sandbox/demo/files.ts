import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { packageRoot } from '../../src/package-root.js';
import type { Attachment } from '../discord/world.js';
import { HttpError } from './http-error.js';
import type { AttachmentView } from './protocol.js';

const PAGE = 'sandbox/demo/page';
const HEADER_BYTES = 24;

const PAGE_FILES = new Map([
  ['.html', { folder: PAGE, type: 'text/html; charset=utf-8' }],
  ['.svg', { folder: PAGE, type: 'image/svg+xml' }],
  ['.css', { folder: `${PAGE}/styles`, type: 'text/css' }],
  ['.js', { folder: `dist/${PAGE}`, type: 'text/javascript' }],
]);

// SVG is left out, since it can hold scripts.
const PICTURE_TYPES = new Map([
  ['.gif', 'image/gif'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
]);

export function pictureType(filename: string): string | undefined {
  return PICTURE_TYPES.get(extname(filename).toLowerCase());
}

/** From the header of a PNG or a GIF, so that the page can keep room for it before it loads. */
export function dimensionsOf(bytes: Uint8Array): AttachmentView['dimensions'] {
  const header = Buffer.alloc(HEADER_BYTES);
  header.set(bytes.subarray(0, HEADER_BYTES));
  if (header.toString('latin1', 1, 4) === 'PNG') {
    return { width: header.readUInt32BE(16), height: header.readUInt32BE(20) };
  }
  if (header.toString('latin1', 0, 3) !== 'GIF') return undefined;
  return { width: header.readUInt16LE(6), height: header.readUInt16LE(8) };
}

export async function sendPageFile(response: ServerResponse, path: string): Promise<void> {
  const notFound = new HttpError(404, 'There is no such page.');
  const name = path === '/' ? '/index.html' : path;
  const kind = PAGE_FILES.get(extname(name));
  if (!kind || !/^\/[a-z-]+\.[a-z]+$/.test(name)) throw notFound;
  const bytes = await readFile(join(packageRoot, kind.folder, name)).catch(() => {
    throw notFound;
  });
  response.writeHead(200, { 'content-type': kind.type }).end(bytes);
}

/** Anyone can upload anything, so it goes out as a picture or a download, and never as a page. */
export function sendAttachment(response: ServerResponse, { filename, bytes }: Attachment): void {
  const type = pictureType(filename);
  response.writeHead(200, {
    'content-type': type ?? 'application/octet-stream',
    'content-disposition': type ? 'inline' : 'attachment',
    'content-security-policy': "sandbox; default-src 'none'",
  });
  response.end(bytes);
}

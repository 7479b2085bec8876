import { randomUUID } from 'node:crypto';
import type { Picture } from '../../looks/picture/picture.js';

/** A request's body, ready to send. */
export interface Body {
  readonly type: string;
  readonly data: Buffer;
}

/**
 * JSON or, with a picture, a form, which `FormData` would stream at several times the cost. A
 * payload of bytes is JSON already.
 */
export function bodyOf(payload: object, picture?: Picture): Body {
  const json = Buffer.isBuffer(payload) ? payload : Buffer.from(JSON.stringify(payload));
  if (!picture) return { type: 'application/json', data: json };
  const boundary = randomUUID();
  const heading = (field: string, type: string) =>
    `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`;
  const file = `name="files[0]"; filename="${encodeURIComponent(picture.name)}"`;
  const data = Buffer.concat([
    Buffer.from(heading('name="payload_json"', 'application/json')),
    json,
    Buffer.from(`\r\n${heading(file, 'application/octet-stream')}`),
    picture.bytes,
    Buffer.from(`\r\n--${boundary}--\r\n`),
  ]);
  return { type: `multipart/form-data; boundary=${boundary}`, data };
}

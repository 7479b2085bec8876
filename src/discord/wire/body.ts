import { randomUUID } from 'node:crypto';
import type { Picture } from '../../looks/picture/picture.js';

/** A request's body, ready to send. */
export interface Body {
  readonly type: string;
  readonly data: Buffer;
}

/** JSON or, with pictures, a form, which `FormData` would stream at several times the cost. */
export function bodyOf(payload: object, pictures: readonly Picture[] = []): Body {
  const json = Buffer.from(JSON.stringify(payload));
  if (pictures.length === 0) return { type: 'application/json', data: json };
  const boundary = randomUUID();
  const heading = (field: string, type: string) =>
    `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`;
  const data = Buffer.concat([
    Buffer.from(heading('name="payload_json"', 'application/json')),
    json,
    ...pictures.flatMap(({ name, bytes }, index) => {
      const file = `name="files[${index}]"; filename="${encodeURIComponent(name)}"`;
      return [Buffer.from(`\r\n${heading(file, 'application/octet-stream')}`), bytes];
    }),
    Buffer.from(`\r\n--${boundary}--\r\n`),
  ]);
  return { type: `multipart/form-data; boundary=${boundary}`, data };
}

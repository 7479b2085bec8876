import { crc32, deflateSync } from 'node:zlib';
import type { Canvas } from './canvas.js';
import { PALETTE } from './palette.js';

// Not `fast-png`, since a press waits for this and Node's own deflate is far quicker.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BITS_INDEXED = [8, 3, 0, 0, 0];
const FASTEST = 1;

const COLOURS = Buffer.concat([
  chunk('PLTE', Buffer.from(PALETTE.flatMap((colour) => [colour >> 16, colour >> 8, colour]))),
  chunk('tRNS', Buffer.of(0)),
]);
const END = chunk('IEND', Buffer.of());

export function encodePng(canvas: Canvas): Uint8Array {
  const { width, height } = canvas;
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BITS_INDEXED)]);
  // Each row begins with a 0, for "not filtered".
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(canvas.row(y), y * (width + 1) + 1);
  const pixels = deflateSync(rows, { level: FASTEST });
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), COLOURS, chunk('IDAT', pixels), END]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Problem } from '../engine/phrase.js';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { MAX_BYTES, tooBig } from './limits.js';

export async function bytesOfFile(path: string): Promise<Uint8Array | Problem | Refusal> {
  try {
    const { size } = await stat(path);
    if (size > MAX_BYTES) return tooBig(size);
    // A pipe or a device declares no size, so the reading itself is capped too.
    return await buffer(createReadStream(path, { end: MAX_BYTES }));
  } catch (error) {
    return new Refusal(`The file can't be read: ${systemCause(error)}.`);
  }
}

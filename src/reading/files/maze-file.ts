import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Problem } from '../../engine/phrase.js';
import { systemCause } from '../../host-words.js';
import { Refusal } from '../../refusal.js';
import { MAX_BYTES } from '../limits.js';
import { refuseFile } from '../source.js';

export async function bytesOfFile(path: string): Promise<Uint8Array | Problem | Refusal> {
  try {
    const { size } = await stat(path);
    // A pipe or a device declares no size, so the reading itself is capped too.
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    return refuseFile(bytes, size) ?? bytes;
  } catch (error) {
    return new Refusal(`The file can't be read: ${systemCause(error)}.`);
  }
}

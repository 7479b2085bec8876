import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Problem } from '../../engine/phrase.js';
import { systemCause } from '../../host-words.js';
import { Refusal } from '../../refusal.js';
import { bytesWithinLimit } from './file-bytes.js';

export async function bytesOfFile(path: string): Promise<Uint8Array | Problem | Refusal> {
  try {
    const { size } = await stat(path);
    return await bytesWithinLimit(createReadStream(path), size);
  } catch (error) {
    return new Refusal(`The file can't be read: ${systemCause(error)}.`);
  }
}

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Problem } from '../../engine/phrase.js';
import { systemCause } from '../../host-words.js';
import { Refusal } from '../../refusal.js';
import { MAX_BYTES } from '../limits.js';
import { refuseFile } from '../source.js';

/** A text or a picture. What is too big for its kind is read no further than it takes to tell. */
export async function bytesWithinLimit(
  stream: AsyncIterable<Uint8Array>,
  declaredSize: number,
): Promise<Uint8Array | Problem> {
  const chunks: Uint8Array[] = [];
  let received = 0;
  let head: Uint8Array | undefined;
  for await (const chunk of stream) {
    chunks.push(chunk);
    received += chunk.length;
    if (received <= MAX_BYTES) continue;
    head ??= Buffer.concat(chunks);
    // A pipe declares no size, and a server may declare a wrong one.
    const refusal = refuseFile(head, Math.max(declaredSize, received));
    if (refusal) return refusal;
  }
  const bytes = Buffer.concat(chunks);
  return refuseFile(bytes, Math.max(declaredSize, received)) ?? bytes;
}

export async function bytesOfFile(path: string): Promise<Uint8Array | Problem | Refusal> {
  try {
    const { size } = await stat(path);
    return await bytesWithinLimit(createReadStream(path), size);
  } catch (error) {
    return new Refusal(`The file can't be read: ${systemCause(error)}.`);
  }
}

import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { quote } from '../engine/quote.js';
import { systemCause } from '../host-words.js';
import type { Picture } from '../looks/picture/picture.js';
import { Refusal } from '../refusal.js';

/** Waits for a slow reader, so that a long run doesn't pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export async function savePicture(
  path: string,
  { bytes }: Pick<Picture, 'bytes'>,
): Promise<Refusal | undefined> {
  try {
    await writeFile(path, bytes);
    return undefined;
  } catch (error) {
    return new Refusal(`${quote(path)} can't be written: ${systemCause(error)}.`);
  }
}

import type { APIAttachment } from 'discord.js';
import { MAX_BYTES, tooBig } from '../../reading/index.js';
import { Refusal } from '../../refusal.js';
import { english } from '../../words/languages.js';

const TIME_LIMIT_MS = 10_000;

/** Fetches an attachment from its own URL alone, and stops just past the most that can be read. */
export async function download({ url, size }: APIAttachment): Promise<Uint8Array | Refusal> {
  if (size > MAX_BYTES) return new Refusal(english(tooBig(size)));
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const response = await fetch(url, { signal, redirect: 'error' });
    if (!response.ok) {
      await response.body?.cancel();
      return failure(`Discord answered ${response.status}`);
    }
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      received += chunk.length;
      if (received > MAX_BYTES) break;
    }
    return Buffer.concat(chunks);
  } catch {
    return failure(signal.aborted ? 'it timed out after 10 s' : 'the connection failed');
  }
}

function failure(cause: string): Refusal {
  return new Refusal(`The file could not be downloaded: ${cause}. Upload it again.`);
}

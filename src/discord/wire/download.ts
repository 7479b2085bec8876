import type { APIAttachment } from 'discord.js';
import { request } from 'undici';
import { Problem } from '../../engine/phrase.js';
import { bytesWithinLimit } from '../../reading/files/file-bytes.js';
import { MAX_BYTES, tooBig } from '../../reading/index.js';

const TIME_LIMIT_MS = 10_000;

/** Fetches an attachment from its own URL alone, and stops just past the most that can be read. */
export async function download({
  url,
  size,
  filename,
}: APIAttachment): Promise<Uint8Array | Problem> {
  // Any other big file is begun, to tell what it is.
  if (size > MAX_BYTES && /\.(?:txt|csv)$/i.test(filename)) return tooBig(size);
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const response = await request(url, { signal });
    if (response.statusCode !== 200) {
      await response.body.dump();
      return new Problem('download-refused', { status: response.statusCode });
    }
    return await bytesWithinLimit(response.body, size);
  } catch {
    return signal.aborted ? new Problem('download-timed-out') : new Problem('download-failed');
  }
}

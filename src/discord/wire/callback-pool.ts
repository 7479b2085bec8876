import { APIVersion, DefaultUserAgent } from 'discord.js';
import { Pool } from 'undici';
import type { Body } from './body.js';
import { done, failureOf, type Outcome, unanswered } from './outcome.js';
import { POLICIES } from './policy.js';

const KEEP_ALIVE_MS = 30_000;

/**
 * Sends callbacks, one try each. Every press makes one, and they need no bot token and have no
 * rate-limit bucket, so they skip the work that discord.js's REST does for those.
 */
export class CallbackPool {
  readonly #pool: Pool;
  readonly #root: string;

  constructor(apiUrl: string) {
    const { origin, pathname } = new URL(`${apiUrl}/v${APIVersion}`);
    const { timeoutMs } = POLICIES.callback;
    this.#root = pathname;
    this.#pool = new Pool(origin, {
      connectTimeout: timeoutMs,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      keepAliveTimeout: KEEP_ALIVE_MS,
    });
  }

  /** Gives the text of the answer. */
  post(route: string, { type, data }: Body): Promise<Outcome<string>> {
    const headers = ['content-type', type, 'user-agent', DefaultUserAgent];
    return new Promise((resolve) => {
      const chunks: Buffer[] = [];
      let status = 0;
      let retryAfter: string | null = null;
      this.#pool.dispatch(
        { method: 'POST', path: this.#root + route, headers, body: data },
        {
          onConnect() {},
          onHeaders(code, namesAndValues) {
            status = code;
            if (status === 429) retryAfter = headerOf(namesAndValues, 'retry-after');
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete() {
            const text = Buffer.concat(chunks).toString();
            resolve(status < 300 ? done(text) : failureOf(status, retryAfter, text));
          },
          onError: (error) => resolve(unanswered(error)),
        },
      );
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

function headerOf(namesAndValues: readonly Buffer[], name: string): string | null {
  const at = namesAndValues.findIndex((each) => String(each).toLowerCase() === name);
  return at < 0 ? null : String(namesAndValues[at + 1]);
}

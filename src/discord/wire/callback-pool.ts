import { APIVersion, DefaultUserAgent } from 'discord.js';
import type { Body } from './body.js';
import { Connections } from './connections.js';
import { done, type Outcome } from './outcome.js';
import { POLICIES } from './policy.js';

/**
 * Sends callbacks, one try each. Every press makes one, and they need no bot token and have no
 * rate-limit bucket, so they skip the work that discord.js's REST does for those.
 */
export class CallbackPool {
  readonly #connections: Connections;
  readonly #root: string;

  constructor(apiUrl: string) {
    this.#root = new URL(`${apiUrl}/v${APIVersion}`).pathname;
    this.#connections = new Connections(apiUrl, POLICIES.callback.timeoutMs);
  }

  /** Gives the text of the answer. */
  async post(route: string, { type, data }: Body): Promise<Outcome<string>> {
    const headers = ['content-type', type, 'user-agent', DefaultUserAgent];
    const outcome = await this.#connections.send({
      method: 'POST',
      path: this.#root + route,
      headers,
      body: data,
    });
    return outcome.kind === 'done' ? done(outcome.value.text) : outcome;
  }

  close(): Promise<void> {
    return this.#connections.close();
  }
}

import { APIVersion, DefaultUserAgent } from 'discord.js';
import type { Body } from './body.js';
import { Connections, type HttpAnswer } from './connections.js';
import type { Outcome } from './outcome.js';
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

  post(route: string, { type, data }: Body): Promise<Outcome<HttpAnswer>> {
    const headers = ['content-type', type, 'user-agent', DefaultUserAgent];
    return this.#connections.send({
      method: 'POST',
      path: this.#root + route,
      headers,
      body: data,
    });
  }

  close(): Promise<void> {
    return this.#connections.close();
  }
}

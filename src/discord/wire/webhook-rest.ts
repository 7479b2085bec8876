import { REST, type RequestMethod, type RouteLike } from 'discord.js';
import type { Body } from './body.js';
import { Connections } from './connections.js';
import { done, type Outcome } from './outcome.js';
import { POLICIES } from './policy.js';
import { failureIn, oneTry } from './rest-options.js';

const FORGET_TOKENS_MS = 30_000;

export interface WebhookRequest {
  readonly method: RequestMethod;
  readonly route: RouteLike;
  readonly body?: Body;
}

export interface WebhookAnswer {
  readonly text: string;
  /** What the rate-limit headers leave of the token's window. */
  readonly budget?: { readonly remaining: number; readonly resetInMs: number };
}

/** Sends the requests that an interaction's token allows after its callback, one try each. */
export class WebhookRest {
  readonly #connections: Connections;
  readonly #rest: REST;

  constructor(apiUrl: string) {
    this.#connections = new Connections(apiUrl, POLICIES.reply.timeoutMs);
    this.#rest = new REST({
      ...oneTry(apiUrl, this.#connections),
      timeout: POLICIES.reply.timeoutMs,
      handlerSweepInterval: FORGET_TOKENS_MS,
      // Discord's global limit doesn't apply to these routes, but discord.js would impose it.
      globalRequestsPerSecond: Infinity,
      // A `Token` adds the margin to each wait.
      offset: 0,
    });
  }

  async send({ method, route, body }: WebhookRequest): Promise<Outcome<WebhookAnswer>> {
    try {
      const response = await this.#rest.queueRequest({
        method,
        fullRoute: route,
        auth: false,
        body: body?.data,
        passThroughBody: true,
        headers: body && { 'Content-Type': body.type },
      });
      const remaining = response.headers.get('x-ratelimit-remaining');
      const resetInMs = 1000 * Number(response.headers.get('x-ratelimit-reset-after'));
      const budget = remaining === null ? undefined : { remaining: Number(remaining), resetInMs };
      return done({ text: await response.text(), budget });
    } catch (error) {
      return failureIn(error);
    }
  }

  /** Cuts the requests that are on their way. */
  close(): Promise<void> {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
    return this.#connections.close();
  }
}

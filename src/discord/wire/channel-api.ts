import { setTimeout as sleep } from 'node:timers/promises';
import { type APIMessage, Routes } from 'discord.js';
import { bodyOf } from './body.js';
import type { Connections, HttpRequest } from './connections.js';
import { done, type Failure, type Outcome, parseJson } from './outcome.js';
import { MARGIN_MS, POLICIES, persist } from './policy.js';
import { messageOf, type View } from './view.js';

/** 43 requests a second, of the 50 that a bot's token is allowed. */
const BETWEEN_REQUESTS_MS = 23;
/** A late timer is made up for, but a stall is not, as that would take a burst. */
const MOST_MADE_UP_MS = BETWEEN_REQUESTS_MS;
const MOST_HISTORY = 100;
const UNAUTHORIZED = 401;
const TOO_MANY_REQUESTS = 429;

const GARBLED: Failure = { kind: 'failed', code: 'network', message: 'the answer is no JSON' };

/** The requests that need the bot's own token. They go out at an even pace, and none throws. */
export class ChannelApi {
  #lastTurn = Promise.resolve();
  #nextAt = 0;
  /** Discord bans an address that goes on using a token which it has rejected. */
  #rejection?: Failure;

  constructor(
    private readonly connections: Connections,
    private readonly botToken: string,
  ) {}

  /** For a few minutes, a repeat with the same nonce gives the first message and posts nothing. */
  post(channelId: string, view: View, nonce: string): Promise<Outcome<APIMessage>> {
    const body = bodyOf({ ...messageOf(view), nonce, enforce_nonce: true });
    return this.#send({ method: 'POST', route: Routes.channelMessages(channelId), body });
  }

  edit(channelId: string, messageId: string, view: View): Promise<Outcome<APIMessage>> {
    const route = Routes.channelMessage(channelId, messageId);
    return this.#send({ method: 'PATCH', route, body: bodyOf(messageOf(view)) });
  }

  /** The latest messages. There are none for a bot that lacks Read Message History. */
  history(channelId: string): Promise<Outcome<APIMessage[]>> {
    return this.#send({
      method: 'GET',
      route: `${Routes.channelMessages(channelId)}?limit=${MOST_HISTORY}`,
    });
  }

  #send<T>(request: Omit<HttpRequest, 'timeoutMs'>): Promise<Outcome<T>> {
    const { timeoutMs } = POLICIES.channel;
    const authorization = `Bot ${this.botToken}`;
    return persist(POLICIES.channel, async () => {
      await this.#turn();
      if (this.#rejection) return this.#rejection;
      const outcome = await this.connections.send({ ...request, timeoutMs, authorization });
      if (outcome.kind !== 'done') return this.#heed(outcome);
      const answer = parseJson<T>(outcome.value.text);
      return answer ? done(answer) : GARBLED;
    });
  }

  #turn(): Promise<void> {
    this.#lastTurn = this.#lastTurn.then(async () => {
      while (performance.now() < this.#nextAt) {
        await sleep(this.#nextAt - performance.now(), undefined, { ref: false });
      }
      this.#nextAt =
        Math.max(this.#nextAt, performance.now() - MOST_MADE_UP_MS) + BETWEEN_REQUESTS_MS;
    });
    return this.#lastTurn;
  }

  #heed(failure: Failure): Failure {
    if (failure.kind === 'refused' && failure.status === UNAUTHORIZED) this.#rejection = failure;
    if (failure.kind === 'limited' && failure.code === TOO_MANY_REQUESTS) {
      this.#nextAt = Math.max(this.#nextAt, performance.now() + failure.waitMs + MARGIN_MS);
    }
    return failure;
  }
}

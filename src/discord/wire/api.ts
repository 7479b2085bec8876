import { type APIInteraction, type APIMessage, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Log } from '../../log.js';
import type { Metrics } from '../metrics.js';
import { type Body, bodyOf } from './body.js';
import { Connections, type HttpAnswer, type HttpRequest } from './connections.js';
import { done, type Failure, hasCode, type Outcome, parseJson } from './outcome.js';
import { withTextFallback } from './picture-fallback.js';
import { POLICIES, persist } from './policy.js';
import { type Address, Token } from './token.js';
import { messageOf, picturesOf, type View } from './view.js';

const CLOSED: Failure = { kind: 'refused', status: 0, code: 'closed', message: 'shut down' };
const GARBLED: Failure = { kind: 'failed', code: 'network', message: 'the answer is no message' };

/** The requests that interaction tokens allow. None throws: each gives an outcome. */
export class InteractionApi {
  /** The deferred replies that still show "thinking…", and what each says if the bot stops. */
  readonly lastWords = new Map<Address, () => View>();
  readonly connections: Connections;
  #isClosed = false;

  /** `clock` times the rate limits. */
  constructor(
    private readonly apiUrl: string,
    private readonly log: Log,
    private readonly metrics: Metrics,
    private readonly clock: () => number = Date.now,
  ) {
    this.connections = new Connections(apiUrl);
  }

  tokenOf(interaction: APIInteraction): Token {
    return new Token(interaction, this.clock);
  }

  /** One try. With `withResponse`, the answer's text describes the message that it made. */
  async callBack(
    { id, token }: APIInteraction,
    body: Body,
    withResponse = false,
  ): Promise<Outcome<HttpAnswer>> {
    if (this.#isClosed) return CLOSED;
    const route = `/interactions/${id}/${token}/callback${withResponse ? '?with_response=true' : ''}`;
    const { timeoutMs } = POLICIES.callback;
    return this.#noted(await this.connections.send({ method: 'POST', route, body, timeoutMs }));
  }

  fetch(address: Address): Promise<Outcome<APIMessage>> {
    const request = onToken('GET', routeOf(address));
    return persist(POLICIES.reply, () => this.#send(address.token, request).then(asMessage));
  }

  async delete(address: Address): Promise<Outcome> {
    const request = onToken('DELETE', routeOf(address));
    const outcome = await persist(POLICIES.reply, () => this.#send(address.token, request));
    return hasCode(outcome, RESTJSONErrorCodes.UnknownMessage) ? done(undefined) : outcome;
  }

  fillIn(address: Address, view: View): Promise<Outcome<APIMessage>> {
    const { token } = address;
    const send = (shown: View) => this.#send(token, editOf(address, shown)).then(asMessage);
    return persist(POLICIES.reply, withTextFallback(view, token, POLICIES.reply, send));
  }

  followUp(token: Token, view: View, flags?: number): Promise<Outcome<APIMessage>> {
    const route = Routes.webhook(token.applicationId, token.secret);
    const send = (shown: View) => {
      const body = bodyOf(messageOf(shown, flags), picturesOf(shown));
      return this.#send(token, onToken('POST', route, body)).then(asMessage);
    };
    return persist(POLICIES.followUp, withTextFallback(view, token, POLICIES.followUp, send));
  }

  /** One try, with no pause: the board's writer tries again, with whatever is newest by then. */
  editBoard(address: Address, view: View): Promise<Outcome<HttpAnswer>> {
    const send = (shown: View) => this.#send(address.token, editOf(address, shown));
    return withTextFallback(view, address.token, POLICIES.board, send)();
  }

  warnOfAnotherCopy(): void {
    this.log.warn(
      'An interaction was answered by someone else: another copy of the bot seems to be running with this token. Stop one of them.',
    );
  }

  /** Cuts what is on its way, and gives each deferred reply its last words. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const edits = [...this.lastWords].map(([address, words]) => editOf(address, words()));
    await this.connections.close();
    const last = new Connections(this.apiUrl);
    await Promise.all(edits.map((edit) => last.send(edit)));
    await last.close();
  }

  #send(token: Token, request: HttpRequest): Promise<Outcome<HttpAnswer>> {
    if (this.#isClosed) return Promise.resolve(CLOSED);
    return token.spend(async () => this.#noted(await this.connections.send(request)));
  }

  #noted<T>(outcome: Outcome<T>): Outcome<T> {
    if (outcome.kind === 'done') return outcome;
    if (this.#isClosed) return CLOSED;
    const { code, message: cause } = outcome;
    const waitMs = outcome.kind === 'limited' ? outcome.waitMs : undefined;
    this.metrics.discordErrors.inc({ code });
    this.log.warn({ code, cause, waitMs }, 'Discord did not take a request');
    return outcome;
  }
}

function routeOf({ token, message }: Address) {
  return Routes.webhookMessage(token.applicationId, token.secret, message);
}

function editOf(address: Address, view: View): HttpRequest {
  return onToken('PATCH', routeOf(address), bodyOf(messageOf(view), picturesOf(view)));
}

function onToken(method: HttpRequest['method'], route: string, body?: Body): HttpRequest {
  return { method, route, body, timeoutMs: POLICIES.reply.timeoutMs };
}

function asMessage(outcome: Outcome<HttpAnswer>): Outcome<APIMessage> {
  if (outcome.kind !== 'done') return outcome;
  const message = parseJson<APIMessage>(outcome.value.text);
  return message?.id ? done(message) : GARBLED;
}

import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  DiscordAPIError,
  HTTPError,
  InteractionResponseType,
  type InternalRequest,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Log } from '../../log.js';
import type { Metrics } from '../metrics.js';
import { encode, type View, withoutPicture } from './view.js';

export type Failure =
  | { readonly kind: 'limited'; readonly waitMs: number }
  /** A 4xx: the same request would be refused again. */
  | { readonly kind: 'refused'; readonly status: number; readonly code: number | string }
  /** A 5xx or no answer: it may or may not have taken effect. */
  | { readonly kind: 'failed' };

export type Outcome<T = unknown> = { readonly kind: 'done'; readonly value: T } | Failure;

/** What the rate-limit headers leave of a token's window. */
export interface Budget {
  readonly remaining: number;
  readonly resetInMs: number;
}

/** One message, as an interaction's token reaches it. */
export interface Address {
  readonly applicationId: string;
  readonly token: string;
  /** `@original`, or the id of a follow-up. */
  readonly message: string;
  /** Whether the app may attach files in that channel. */
  readonly takesFiles: boolean;
}

export type Callback = APIInteractionResponse;

const CALLBACK_LIFE_MS = 3000;
const SWEEP_TOKENS_MS = 30_000;

/** The requests that interaction tokens allow. None throws: each gives an outcome. */
export class InteractionApi {
  readonly #callbacks: REST;
  readonly #replies: REST;
  readonly #boards: REST;

  constructor(
    api: string,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    // Discord's global limit doesn't apply to these routes, but discord.js would impose it.
    const common = {
      api,
      globalRequestsPerSecond: Infinity,
      handlerSweepInterval: SWEEP_TOKENS_MS,
    };
    const rest = (options: Partial<RESTOptions>) => new REST({ ...common, ...options });
    const waitsTooLong = ({ retryAfter }: { retryAfter: number }) => retryAfter > CALLBACK_LIFE_MS;
    this.#callbacks = rest({ timeout: CALLBACK_LIFE_MS, rejectOnRateLimit: waitsTooLong });
    this.#replies = rest({ rejectOnRateLimit: waitsTooLong });
    // A board's writer does its own waiting, so that what it retries is the newest state.
    this.#boards = rest({ retries: 0, rejectOnRateLimit: () => true });
  }

  callBack({ id, token }: APIInteraction, body: Callback): Promise<Outcome> {
    const route = Routes.interactionCallback(id, token);
    return this.#attempt(this.#callbacks.post(route, { body, auth: false }));
  }

  update({ id, token }: APIInteraction, address: Address, view: View): Promise<Outcome> {
    return orWithoutPicture(address, view, (each) => {
      const { body: data, files } = encode(each);
      const route = Routes.interactionCallback(id, token);
      const body = { type: InteractionResponseType.UpdateMessage, data };
      return this.#attempt(this.#callbacks.post(route, { body, files, auth: false }));
    });
  }

  callBackForMessage({ id, token }: APIInteraction, body: Callback) {
    const query = new URLSearchParams({ with_response: 'true' });
    const sent = this.#callbacks.post(Routes.interactionCallback(id, token), {
      body,
      query,
      auth: false,
    });
    return this.#attempt(sent as Promise<RESTPostAPIInteractionCallbackWithResponseResult>);
  }

  fetch(address: Address): Promise<Outcome<APIMessage>> {
    return this.#reply({ method: RequestMethod.Get, fullRoute: routeOf(address) });
  }

  delete(address: Address): Promise<Outcome> {
    return this.#reply({ method: RequestMethod.Delete, fullRoute: routeOf(address) });
  }

  fillIn(address: Address, view: View): Promise<Outcome<APIMessage>> {
    return orWithoutPicture(address, view, (each) =>
      this.#reply({ method: RequestMethod.Patch, fullRoute: routeOf(address), ...encode(each) }),
    );
  }

  followUp(address: Address, view: View, flags?: number) {
    const fullRoute = Routes.webhook(address.applicationId, address.token);
    return orWithoutPicture(address, view, (each) =>
      this.#reply({ method: RequestMethod.Post, fullRoute, ...encode(each, flags) }),
    );
  }

  /** One try, with no waiting. */
  editBoard(address: Address, view: View): Promise<Outcome<Budget | undefined>> {
    const request = { method: RequestMethod.Patch, fullRoute: routeOf(address), auth: false };
    return orWithoutPicture(address, view, (each) =>
      this.#attempt(this.#boards.queueRequest({ ...request, ...encode(each) }).then(budgetOf)),
    );
  }

  close(): void {
    for (const rest of [this.#callbacks, this.#replies, this.#boards]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #reply(request: InternalRequest): Promise<Outcome<APIMessage>> {
    return this.#attempt(this.#replies.request({ ...request, auth: false }) as Promise<APIMessage>);
  }

  async #attempt<T>(request: Promise<T>): Promise<Outcome<T>> {
    try {
      return { kind: 'done', value: await request };
    } catch (err) {
      const code = codeOf(err);
      this.metrics.discordErrors.inc({ code });
      this.log.warn({ err, code }, 'Discord did not take a request');
      if (err instanceof RateLimitError) return { kind: 'limited', waitMs: err.retryAfter };
      return err instanceof DiscordAPIError
        ? { kind: 'refused', status: err.status, code }
        : { kind: 'failed' };
    }
  }
}

/** True also for "already answered", which is what the retry of a lost reply is told. */
export function tookEffect(outcome: Outcome): boolean {
  if (outcome.kind !== 'refused') return outcome.kind === 'done';
  return outcome.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** Discord refused what was in the message, and may yet take another. */
export function isObjection(outcome: Outcome): boolean {
  if (outcome.kind !== 'refused' || tookEffect(outcome)) return false;
  const isArchived = outcome.code === RESTJSONErrorCodes.InvalidActionOnArchivedThread;
  return !isArchived && outcome.status !== 401 && outcome.status !== 404;
}

/** Where files are not allowed, the text still arrives. */
async function orWithoutPicture<T>(
  address: Address,
  view: View,
  send: (view: View) => Promise<Outcome<T>>,
) {
  if (!view.picture || !address.takesFiles) return send(withoutPicture(view));
  const outcome = await send(view);
  return outcome.kind === 'failed' || isObjection(outcome) ? send(withoutPicture(view)) : outcome;
}

function routeOf({ applicationId, token, message }: Address) {
  return Routes.webhookMessage(applicationId, token, message);
}

async function budgetOf(response: Awaited<ReturnType<REST['queueRequest']>>) {
  // Reading the body frees the connection.
  await response.arrayBuffer();
  const remaining = response.headers.get('x-ratelimit-remaining');
  const resetInMs = 1000 * Number(response.headers.get('x-ratelimit-reset-after'));
  return remaining === null ? undefined : { remaining: Number(remaining), resetInMs };
}

function codeOf(error: unknown): number | string {
  if (error instanceof RateLimitError) return 429;
  if (error instanceof DiscordAPIError) return error.code || error.status;
  return error instanceof HTTPError ? error.status : 'network';
}

import { type APIInteraction, PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import type { HttpAnswer } from './connections.js';
import { type Failure, hasCode, limited, type Outcome } from './outcome.js';
import { MARGIN_MS, TOKEN_LIFE_MS } from './policy.js';

/** One message, as an interaction's token reaches it. */
export interface Address {
  readonly token: Token;
  /** `@original`, or the id of a follow-up. */
  readonly message: string;
}

/** An interaction's token, and the one rate limit that all of its messages share. */
export class Token {
  readonly applicationId: string;
  readonly #secret: string;
  readonly #permissions: string;
  #remaining = Infinity;
  #resetAt = 0;
  #reopening?: NodeJS.Timeout;
  #inFlight?: Promise<unknown>;
  /** What Discord said if it rejected the token itself. */
  #rejection?: Failure;

  constructor(
    interaction: APIInteraction,
    private readonly clock: () => number,
  ) {
    this.applicationId = interaction.application_id;
    this.#secret = interaction.token;
    this.#permissions = interaction.app_permissions;
  }

  /** A getter, so that logging an address can't show it. */
  get secret(): string {
    return this.#secret;
  }

  get mayAttachFiles(): boolean {
    return (BigInt(this.#permissions) & PermissionFlagsBits.AttachFiles) !== 0n;
  }

  /** How long to wait now, for that many more requests to go at an even pace and draw no 429. */
  waitMs(requests: number): number {
    if (requests <= this.#remaining) return 0;
    return Math.max(0, this.#resetAt - this.clock()) / (this.#remaining + 1);
  }

  /** Lets no request go for that long. */
  hold(ms: number): void {
    this.#allow(0, Math.max(ms, this.waitMs(1)));
  }

  /**
   * Makes the request, unless it is sure to fail: Discord bans an address that draws many 401s
   * and 429s. Requests go one at a time, so that each knows what the last has left of the limit.
   */
  async spend(request: () => Promise<Outcome<HttpAnswer>>): Promise<Outcome<HttpAnswer>> {
    while (this.#inFlight) await this.#inFlight;
    if (this.#rejection) return this.#rejection;
    const waitMs = this.waitMs(1);
    if (waitMs > 0) return limited(waitMs);

    const sending = request();
    this.#inFlight = sending;
    const outcome = await sending;
    this.#inFlight = undefined;
    this.#learnFrom(outcome);
    return outcome;
  }

  #learnFrom(outcome: Outcome<HttpAnswer>): void {
    if (outcome.kind === 'done') {
      const { header } = outcome.value;
      const resetInMs = 1000 * Number(header('x-ratelimit-reset-after'));
      this.#allow(Number(header('x-ratelimit-remaining') ?? Infinity), resetInMs + MARGIN_MS);
    } else if (outcome.kind === 'limited') {
      this.hold(outcome.waitMs);
    } else if (rejectsToken(outcome)) {
      this.#rejection = outcome;
    } else {
      this.#allow(Math.max(0, this.#remaining - 1), this.#resetAt - this.clock());
    }
  }

  #allow(requests: number, forMs: number): void {
    this.#remaining = requests;
    this.#resetAt = this.clock() + forMs;
    clearTimeout(this.#reopening);
    if (requests > 0 || forMs <= 0 || forMs > TOKEN_LIFE_MS) return;
    // A clock that is set back, or stands still, must not make the wait longer.
    this.#reopening = setTimeout(() => this.#allow(Infinity, 0), forMs).unref();
  }
}

function rejectsToken(failure: Failure): boolean {
  const isUnauthorized = failure.kind === 'refused' && failure.status === 401;
  return isUnauthorized || hasCode(failure, RESTJSONErrorCodes.UnknownWebhook);
}

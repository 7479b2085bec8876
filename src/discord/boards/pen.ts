import type { Failure } from '../wire/outcome.js';
import { POLICIES, pauseAfter, TOKEN_LIFE_MS } from '../wire/policy.js';
import type { Address } from '../wire/token.js';

/** The right to edit one board, which an interaction's token gives for 15 minutes. */
export class Pen {
  readonly expiresAt: number;
  #failuresInARow = 0;

  constructor(
    readonly address: Address,
    private readonly clock: () => number,
  ) {
    this.expiresAt = clock() + TOKEN_LIFE_MS;
  }

  /** Whether the rate limit allows another edit before the token expires. */
  get isUsable(): boolean {
    return this.clock() + this.waitMs(1) < this.expiresAt;
  }

  /** How long to wait now, for that many more edits to go at an even pace and draw no 429. */
  waitMs(edits: number): number {
    return this.address.token.waitMs(edits);
  }

  wrote(): void {
    this.#failuresInARow = 0;
  }

  /** Waits for as long as the policy says before the next edit. False if it says to give up. */
  restAfter(failure: Failure): boolean {
    const ageMs = TOKEN_LIFE_MS - (this.expiresAt - this.clock());
    const pauseMs = pauseAfter(failure, POLICIES.board, ++this.#failuresInARow, ageMs);
    if (pauseMs !== undefined) this.address.token.hold(pauseMs);
    return pauseMs !== undefined;
  }
}

import type { Address, Budget } from '../wire/api.js';

const TOKEN_LIFE_MS = 15 * 60_000;
/** Clocks differ, so a window is never trusted to the millisecond. */
const RESET_MARGIN_MS = 50;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

/** A token that can edit a board: how long it lives, and when it may next be used. */
export class Pen {
  readonly expiresAt: number;
  #remaining = Number.POSITIVE_INFINITY;
  #resetAt = 0;
  #retryMs = FIRST_RETRY_MS;

  constructor(
    readonly address: Address,
    issuedAt: number,
  ) {
    this.expiresAt = issuedAt + TOKEN_LIFE_MS;
  }

  /** How long to wait now, for that many more edits to go at an even pace and draw no 429. */
  waitMs(edits: number): number {
    if (edits <= this.#remaining) return 0;
    return Math.max(0, this.#resetAt - performance.now()) / (this.#remaining + 1);
  }

  wrote(budget?: Budget): void {
    this.#retryMs = FIRST_RETRY_MS;
    this.#remaining = budget?.remaining ?? Number.POSITIVE_INFINITY;
    this.#resetAt = performance.now() + (budget?.resetInMs ?? 0) + RESET_MARGIN_MS;
  }

  /** With no time given, it backs off for longer after each failure. */
  rest(ms = this.#retryMs): void {
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.#remaining = 0;
    this.#resetAt = performance.now() + ms;
  }
}

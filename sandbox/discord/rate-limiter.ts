export interface RateLimit {
  readonly requests: number;
  readonly windowMs: number;
}

/** Counts each token's requests in fixed windows. */
export class RateLimiter {
  limit: RateLimit = { requests: 5, windowMs: 2000 };
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  /** `retryAfter` is in seconds, and present only if the request is over the limit. */
  take(token: string): { headers: Record<string, string>; retryAfter?: number } {
    const now = Date.now();
    let window = this.#windows.get(token);
    if (!window || window.endsAt <= now) window = { used: 0, endsAt: now + this.limit.windowMs };
    this.#windows.set(token, window);
    window.used++;

    const resetAfter = Math.ceil(window.endsAt - now) / 1000;
    const headers = {
      'x-ratelimit-bucket': 'interaction-webhook',
      'x-ratelimit-limit': String(this.limit.requests),
      'x-ratelimit-remaining': String(Math.max(0, this.limit.requests - window.used)),
      'x-ratelimit-reset': String(now / 1000 + resetAfter),
      'x-ratelimit-reset-after': String(resetAfter),
    };
    return window.used > this.limit.requests ? { headers, retryAfter: resetAfter } : { headers };
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type Failure, isObjection, type Outcome } from './outcome.js';

// The one place that decides what is tried again, how soon and how often.

export interface Policy {
  /** How long one try waits for its answer. */
  readonly timeoutMs: number;
  readonly mostTries: number;
  /** The pause after the first try. It doubles after each one. */
  readonly firstPauseMs: number;
  /** No pause may end later than this after the first try. */
  readonly withinMs: number;
  /** Whether it does no harm to repeat a request that has taken effect. */
  readonly isRepeatable: boolean;
}

export const TOKEN_LIFE_MS = 15 * 60_000;
/** Clocks differ, so a rate limit's end is never trusted to the millisecond. */
export const MARGIN_MS = 50;
const LONGEST_PAUSE_MS = 30_000;

const onToken = { timeoutMs: 15_000, firstPauseMs: 250, withinMs: TOKEN_LIFE_MS - 60_000 };

export const POLICIES = {
  /** An interaction's first answer, which is due in three seconds and is taken only once. */
  callback: { timeoutMs: 3000, mostTries: 4, firstPauseMs: 50, withinMs: 3000, isRepeatable: true },
  /** Filling in, reading or deleting a reply. */
  reply: { ...onToken, mostTries: 10, isRepeatable: true },
  followUp: { ...onToken, mostTries: 10, isRepeatable: false },
  /** A board's writer does its own waiting, so that each try is of the newest view. */
  board: { ...onToken, withinMs: TOKEN_LIFE_MS, mostTries: Infinity, isRepeatable: true },
  /** With the bot's token. A post has a nonce, and one that still fails is due again in a minute. */
  channel: {
    timeoutMs: 5000,
    mostTries: 3,
    firstPauseMs: 250,
    withinMs: 10_000,
    isRepeatable: true,
  },
  /** What the bot asks at its start, while its host is watching. */
  setup: {
    timeoutMs: 10_000,
    mostTries: 3,
    firstPauseMs: 250,
    withinMs: 10_000,
    isRepeatable: true,
  },
} satisfies Record<string, Policy>;

/** How long to wait before the next try, or undefined to give up. */
export function pauseAfter(
  failure: Failure,
  policy: Policy,
  tries: number,
  elapsedMs: number,
): number | undefined {
  if (failure.kind === 'refused' || tries >= policy.mostTries) return undefined;
  if (failure.kind === 'failed' && !policy.isRepeatable) return undefined;
  // A 429 backs off too, as it may name no wait at all.
  const backOffMs = Math.min(policy.firstPauseMs * 2 ** (tries - 1), LONGEST_PAUSE_MS);
  const pauseMs = Math.max(backOffMs, failure.kind === 'limited' ? failure.waitMs + MARGIN_MS : 0);
  return elapsedMs + pauseMs < policy.withinMs ? pauseMs : undefined;
}

/** Whether a message that carried a picture is sent again at once, without it. */
export function blamesPicture(outcome: Outcome, policy: Policy): boolean {
  if (outcome.kind !== 'failed') return isObjection(outcome);
  // A 500 is how a failed upload is reported, and it posts nothing.
  return policy.isRepeatable || outcome.status === 500;
}

/** Tries until the request is done, or the policy gives up. */
export async function persist<T>(
  policy: Policy,
  attempt: () => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const startedAt = performance.now();
  for (let tries = 1; ; tries++) {
    const outcome = await attempt();
    if (outcome.kind === 'done') return outcome;
    const pauseMs = pauseAfter(outcome, policy, tries, performance.now() - startedAt);
    if (pauseMs === undefined) return outcome;
    await sleep(pauseMs);
  }
}

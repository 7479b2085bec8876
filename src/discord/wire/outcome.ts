import { RESTJSONErrorCodes } from 'discord.js';
import { systemCause } from '../../host-words.js';

interface Cause {
  /** Discord's error code, or else the HTTP status, or `network`. */
  readonly code: number | string;
  readonly message: string;
}

export type Failure = Cause &
  (
    | { readonly kind: 'limited'; readonly waitMs: number }
    /** A 4xx: the same request would be refused again. */
    | { readonly kind: 'refused'; readonly status: number }
    /** A 5xx, or with no status no answer: it may or may not have taken effect. */
    | { readonly kind: 'failed'; readonly status?: number }
    /** No connection was made, so it had no effect. */
    | { readonly kind: 'unsent' }
  );

export type Outcome<T = unknown> = { readonly kind: 'done'; readonly value: T } | Failure;

interface ErrorBody {
  readonly code?: number;
  readonly message?: string;
  readonly errors?: object;
  readonly retry_after?: number;
}

const NO_CONNECTION = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];
const OBJECTING_STATUSES = [400, 403, 413];
const NOT_ABOUT_CONTENT: readonly unknown[] = [
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages,
];

export function done<T>(value: T): Outcome<T> {
  return { kind: 'done', value };
}

export function limited(waitMs: number, code = 429): Failure {
  return { kind: 'limited', waitMs, code, message: 'rate-limited' };
}

/** Reads an answer that is not a success. Its body need not be JSON: a proxy's is a page. */
export function failureOf(status: number, retryAfter: string | null, text: string): Failure {
  const body = parseJson<ErrorBody>(text) ?? {};
  const code = body.code || status;
  if (
    status === 429 ||
    code === RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached
  ) {
    return limited(1000 * Math.max(Number(retryAfter) || 0, Number(body.retry_after) || 0), code);
  }
  const details = body.errors ? ` ${JSON.stringify(body.errors)}` : '';
  const message = `${body.message ?? `HTTP status ${status}`}${details}`;
  return { kind: status >= 500 ? 'failed' : 'refused', status, code, message };
}

/** Reads the error of a request that got no answer. */
export function unanswered(error: unknown): Failure {
  const isUnsent = NO_CONNECTION.includes((error as NodeJS.ErrnoException).code ?? '');
  return { kind: isUnsent ? 'unsent' : 'failed', code: 'network', message: systemCause(error) };
}

export function hasCode(outcome: Outcome, code: RESTJSONErrorCodes): boolean {
  return outcome.kind !== 'done' && outcome.code === code;
}

/** Discord refused what was in the message, and may yet take another. */
export function isObjection(outcome: Outcome): boolean {
  return (
    outcome.kind === 'refused' &&
    OBJECTING_STATUSES.includes(outcome.status) &&
    !NOT_ABOUT_CONTENT.includes(outcome.code)
  );
}

export function parseJson<T>(text: string): T | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

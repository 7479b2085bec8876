import {
  DefaultRestOptions,
  RateLimitError,
  type RESTOptions,
  type ResponseLike,
} from 'discord.js';
import { done, type Failure, failureOf, limited, type Outcome, unanswered } from './outcome.js';
import { POLICIES, persist } from './policy.js';

// discord.js retries by rules of its own: a 429 that names no wait, at once and for ever. So
// each failure is thrown past it from `makeRequest`, and the policy decides.

type MakeRequest = RESTOptions['makeRequest'];

class RequestError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** For a REST that makes the requests of a start, with the bot's token. */
export function forSetup(api: string): Partial<RESTOptions> {
  const { setup } = POLICIES;
  const makeRequest: MakeRequest = (url, init) =>
    persist(setup, () =>
      exchange(url, { ...init, signal: AbortSignal.timeout(setup.timeoutMs) }),
    ).then(orThrow);
  return {
    api,
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > setup.withinMs,
    makeRequest,
  };
}

/** Reads what a REST with these options threw. */
export function failureIn(error: unknown): Failure {
  if (error instanceof RequestError) return error.failure;
  return error instanceof RateLimitError ? limited(error.retryAfter) : unanswered(error);
}

async function exchange(...request: Parameters<MakeRequest>): Promise<Outcome<ResponseLike>> {
  try {
    const response = await DefaultRestOptions.makeRequest(...request);
    if (response.ok) return done(response);
    return failureOf(response.status, response.headers.get('retry-after'), await response.text());
  } catch (error) {
    return unanswered(error);
  }
}

function orThrow<T>(outcome: Outcome<T>): T {
  if (outcome.kind !== 'done') throw new RequestError(outcome);
  return outcome.value;
}

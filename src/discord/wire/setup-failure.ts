import { TOKEN_REJECTED } from '../../config.js';
import { count } from '../../host-words.js';
import { Refusal } from '../../refusal.js';
import { failureIn } from './rest-options.js';

const PROXY_SETTING = /^(https?|all)_proxy$/i;

/** Tells the host why a request of the start failed. `what` has no full stop, and `cure` has. */
export function explainFailure(error: unknown, what: string, cure: string): Refusal {
  const failure = failureIn(error);
  if (failure.kind === 'refused' && failure.status === 401) return new Refusal(TOKEN_REJECTED);
  if (failure.kind === 'limited') {
    const wait =
      failure.waitMs > 0 ? count(Math.ceil(failure.waitMs / 1000), 'second') : 'a few minutes';
    return new Refusal(`Discord is rate-limiting this bot or its address. Try again in ${wait}.`);
  }
  const sentence = `${what}: ${failure.message}. ${cure}`;
  return failure.code === 'network' ? noConnection(sentence) : new Refusal(sentence);
}

/** Adds that a proxy, if one is set, is not used. Its address can hold a password, so is left out. */
export function noConnection(sentence: string): Refusal {
  const name = Object.keys(process.env).find((key) => PROXY_SETTING.test(key) && process.env[key]);
  if (!name) return new Refusal(sentence);
  return new Refusal(
    `${sentence} ${name} is set, but proxies aren't supported: the bot needs a direct connection to Discord.`,
  );
}

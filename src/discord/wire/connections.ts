import { type Dispatcher, Pool } from 'undici';
import { done, failureOf, type Outcome, unanswered } from './outcome.js';

const KEEP_ALIVE_MS = 30_000;

export interface HttpAnswer {
  readonly status: number;
  readonly text: string;
  header(lowerCaseName: string): string | null;
}

/** Open connections to Discord, for requests whose answers are short: it makes no stream of them. */
export class Connections {
  readonly #pool: Pool;

  constructor(apiUrl: string, timeoutMs: number) {
    this.#pool = new Pool(new URL(apiUrl).origin, {
      connectTimeout: timeoutMs,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      keepAliveTimeout: KEEP_ALIVE_MS,
    });
  }

  /** One try. */
  send(request: Dispatcher.DispatchOptions): Promise<Outcome<HttpAnswer>> {
    return new Promise((resolve) => {
      const chunks: Buffer[] = [];
      let status = 0;
      let rawHeaders: Buffer[] = [];
      let namesAndValues: string[] | undefined;
      const header = (name: string) => {
        namesAndValues ??= rawHeaders.map((each) => each.toString('latin1').toLowerCase());
        const at = namesAndValues.indexOf(name);
        return at < 0 ? null : (namesAndValues[at + 1] ?? null);
      };
      this.#pool.dispatch(request, {
        onConnect() {},
        onHeaders(code, headers) {
          status = code;
          rawHeaders = headers;
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete() {
          const text = Buffer.concat(chunks).toString();
          resolve(
            status < 300
              ? done({ status, text, header })
              : failureOf(status, header('retry-after'), text),
          );
        },
        onError: (error) => resolve(unanswered(error)),
      });
    });
  }

  /** Cuts the requests that are on their way. */
  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

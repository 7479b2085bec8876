import { APIVersion, DefaultUserAgent } from 'discord.js';
import { Pool } from 'undici';
import type { Body } from './body.js';
import { done, failureOf, type Outcome, unanswered } from './outcome.js';
import { POLICIES } from './policy.js';

const KEEP_ALIVE_MS = 30_000;

export interface HttpRequest {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly route: string;
  readonly body?: Body;
  readonly timeoutMs: number;
  /** An interaction's token is in its route, and needs none. */
  readonly authorization?: string;
}

export interface HttpAnswer {
  readonly text: string;
  header(lowerCaseName: string): string | null;
}

/** The HTTP client for messages. Discord's answers are short, so it makes no stream of them. */
export class Connections {
  readonly #pool: Pool;
  readonly #root: string;

  constructor(apiUrl: string) {
    const { origin, pathname } = new URL(`${apiUrl}/v${APIVersion}`);
    this.#root = pathname;
    this.#pool = new Pool(origin, {
      connectTimeout: POLICIES.callback.timeoutMs,
      keepAliveTimeout: KEEP_ALIVE_MS,
    });
  }

  /** One try. */
  send({
    method,
    route,
    body,
    timeoutMs,
    authorization,
  }: HttpRequest): Promise<Outcome<HttpAnswer>> {
    const request = {
      method,
      path: this.#root + route,
      headers: { 'user-agent': DefaultUserAgent, 'content-type': body?.type, authorization },
      body: body?.data,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    };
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
            status < 300 ? done({ text, header }) : failureOf(status, header('retry-after'), text),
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

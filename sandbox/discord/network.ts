import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiRequest, type ApiResponse, readRequest, writeResponse } from './http.js';

/** What goes wrong with one request. */
export interface Trouble {
  readonly delayInMs?: number;
  readonly delayOutMs?: number;
  /** Sent in place of Discord's answer. The request has no effect. */
  readonly respond?: ApiResponse;
  /** The request takes effect, but the connection is reset, or closed politely, with no answer. */
  readonly loseReply?: boolean | 'politely';
}

/** The way between the bot and the REST API. It emits `exchange` as each request takes effect. */
export class Network extends EventEmitter<{ exchange: [ApiRequest, ApiResponse] }> {
  /** Asked about every request. */
  trouble: (request: ApiRequest) => Trouble | undefined = () => undefined;

  constructor(private readonly serve: (request: ApiRequest) => ApiResponse) {
    super();
  }

  async carry(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const request = await readRequest(incoming).catch(() => undefined);
    if (!request) return writeResponse(outgoing, { status: 400 });
    const { delayInMs, delayOutMs, respond, loseReply } = this.trouble(request) ?? {};
    if (delayInMs) await sleep(delayInMs, undefined, { ref: false });
    const response = respond ?? this.serve(request);
    this.emit('exchange', request, response);
    if (delayOutMs) await sleep(delayOutMs, undefined, { ref: false });
    if (loseReply === 'politely') outgoing.socket?.end();
    else if (loseReply) outgoing.socket?.resetAndDestroy();
    else writeResponse(outgoing, response);
  }
}

import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Application } from './application.js';
import { userPayload } from './payloads.js';

const OP = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  resume: 6,
  invalidSession: 9,
  hello: 10,
  heartbeatAck: 11,
};
const AUTHENTICATION_FAILED = 4004;
const GOODBYE = 1000;

interface Login {
  readonly token: string;
  readonly intents: number;
  readonly shard?: [id: number, count: number];
}

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  socket: WebSocket;
  sequence: number;
  /** Events that came while it was disconnected, to replay when it resumes. */
  readonly missed: string[];
}

export class Gateway {
  readonly logins: Login[] = [];
  resumes = 0;
  /** While false, new connections are cut at once. */
  accepting = true;
  /** While true, a second login to a shard doesn't end the first, and both get every event. */
  servesEveryCopy = false;
  readonly #sessions = new Set<Session>();
  readonly #server: WebSocketServer;

  constructor(
    server: Server,
    readonly url: string,
    private readonly application: Application,
  ) {
    this.#server = new WebSocketServer({ server, verifyClient: () => this.accepting });
    this.#server.on('connection', (socket) => this.#greet(socket));
  }

  get connectedShards(): number[] {
    return [...this.#sessions].filter(isConnected).map(({ shard }) => shard);
  }

  /** A server's events go to the shard that its id picks, and DMs to shard 0. */
  dispatch(event: string, data: object, guildId = '0'): void {
    for (const session of this.#sessions) {
      const shard = Number((BigInt(guildId) >> 22n) % BigInt(session.shardCount));
      if (shard === session.shard) send(session, event, data);
    }
  }

  /** Closes every connection with the code, or without one cuts them as a network would. */
  drop(code?: number): void {
    for (const socket of this.#server.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  #greet(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      const { op, d: data } = JSON.parse(String(frame));
      if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (op === OP.identify) this.#identify(socket, data);
      if (op === OP.resume) this.#resume(socket, data.session_id);
    });
    socket.on('close', (code) => {
      const session = [...this.#sessions].find((each) => each.socket === socket);
      if (session && code === GOODBYE) this.#sessions.delete(session);
    });
  }

  #identify(socket: WebSocket, login: Login): void {
    this.logins.push(login);
    if (login.token !== this.application.token) {
      socket.close(AUTHENTICATION_FAILED);
      return;
    }
    const [shard, shardCount] = login.shard ?? [0, 1];
    const session = { id: randomUUID(), shard, shardCount, socket, sequence: 0, missed: [] };
    for (const earlier of this.#sessions) {
      const stays = earlier.shard !== shard || (this.servesEveryCopy && isConnected(earlier));
      if (!stays) this.#sessions.delete(earlier);
    }
    this.#sessions.add(session);
    send(session, 'READY', {
      v: 10,
      user: { ...userPayload(this.application.bot), bot: true },
      guilds: [],
      session_id: session.id,
      shard: [shard, shardCount],
      resume_gateway_url: this.url,
      application: { id: this.application.id, flags: 0 },
    });
  }

  #resume(socket: WebSocket, sessionId: string): void {
    const session = [...this.#sessions].find(({ id }) => id === sessionId);
    if (!session) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (const frame of session.missed.splice(0)) socket.send(frame);
    send(session, 'RESUMED', {});
  }
}

function isConnected({ socket }: Session): boolean {
  return socket.readyState === socket.OPEN;
}

function send(session: Session, event: string, data: object): void {
  const frame = JSON.stringify({ op: OP.dispatch, t: event, s: ++session.sequence, d: data });
  if (isConnected(session)) session.socket.send(frame);
  else session.missed.push(frame);
}

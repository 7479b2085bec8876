import type { ServerResponse } from 'node:http';
import type { LoopbackDiscord } from '../discord/loopback.js';
import type { Actor, Message } from '../discord/world.js';
import { commandsView } from './commands.js';
import type { FeedEvent } from './protocol.js';
import { messageView } from './views.js';
import { canSee } from './visibility.js';

/** Keeps every open page up to date with what its viewer can see, by server-sent events. */
export class Feed {
  readonly #viewers = new Map<ServerResponse, Actor>();

  constructor(private readonly discord: LoopbackDiscord) {
    discord.messages.on('change', this.#onChange);
    discord.network.on('exchange', this.#onExchange);
  }

  subscribe(viewer: Actor, stream: ServerResponse): void {
    const history = this.discord.messages.in(viewer.channel, viewer.user);
    stream.writeHead(200, { 'content-type': 'text/event-stream' });
    send(stream, this.#commands(viewer));
    send(stream, { kind: 'history', messages: history.map((each) => this.#view(each)) });
    this.#viewers.set(stream, viewer);
    stream.on('close', () => this.#viewers.delete(stream));
  }

  close(): void {
    this.discord.messages.off('change', this.#onChange);
    this.discord.network.off('exchange', this.#onExchange);
  }

  readonly #onChange = (message: Message): void => {
    const event: FeedEvent = message.deleted
      ? { kind: 'deleted', id: message.id }
      : { kind: 'message', message: this.#view(message) };
    for (const [stream, viewer] of this.#viewers) {
      if (canSee(viewer, message)) send(stream, event);
    }
  };

  /** A page can be open before the bot has registered its commands. */
  readonly #onExchange = ({ method }: { method: string }): void => {
    if (method !== 'PUT') return;
    for (const [stream, viewer] of this.#viewers) send(stream, this.#commands(viewer));
  };

  #commands(viewer: Actor): FeedEvent {
    return { kind: 'commands', commands: commandsView(this.discord.application.commands, viewer) };
  }

  #view(message: Message) {
    return messageView(message, this.discord.application.commands);
  }
}

function send(stream: ServerResponse, event: FeedEvent): void {
  stream.write(`data: ${JSON.stringify(event)}\n\n`);
}

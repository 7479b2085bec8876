import type { APIApplicationCommand } from 'discord.js';
import type { Log } from '../log.js';
import type { Clock } from '../sessions/caller.js';

const ASK_AGAIN_MS = 60_000;

/** Names commands in a message so that they can be tapped, which takes the ids that Discord gave them. */
export class CommandLinks {
  #ids = new Map<string, string>();
  #askedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly registered: () => Promise<APIApplicationCommand[]>,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Another process may register a command after this one starts. Until then, it is plain text. */
  to(name: string): string {
    const id = this.#ids.get(name);
    if (id) return `</${name}:${id}>`;
    if (this.clock() - this.#askedAt >= ASK_AGAIN_MS) void this.learn();
    return `\`/${name}\``;
  }

  async learn(): Promise<void> {
    this.#askedAt = this.clock();
    try {
      this.#ids = new Map((await this.registered()).map(({ name, id }) => [name, id]));
    } catch (err) {
      this.log.warn({ err }, "Discord did not list the commands, so /help's can't be tapped yet");
    }
  }
}

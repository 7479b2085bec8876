import { LoopbackDiscord } from '../../sandbox/discord/loopback.js';
import { interactionPayload } from '../../sandbox/discord/payloads.js';
import { snowflake } from '../../sandbox/discord/world.js';
import { BoardWriter } from '../../src/discord/boards/board-writer.js';
import { makeMetrics } from '../../src/discord/metrics.js';
import { InteractionApi } from '../../src/discord/wire/api.js';
import { Reply } from '../../src/discord/wire/reply.js';
import { makeLog } from '../../src/log.js';
import { english } from '../../src/words/languages.js';
import { newChannel } from '../support/person.js';

export const PICTURE = {
  name: 'board.png',
  bytes: Uint8Array.of(137, 13, 10, 45, 45, 0),
  alt: 'A maze',
};

export const text = (content, revision = 1) => ({ content, revision });
export const pictured = (revision = 1) => ({
  content: 'Caption',
  contentWithoutPicture: 'Text',
  picture: PICTURE,
  revision,
});

/** Replies and board writers on a loopback Discord, with no bot behind them. */
class Wire {
  actor = { user: { id: snowflake(), name: 'member' }, channel: newChannel() };
  exchanges = [];
  log = '';

  constructor(discord) {
    this.discord = discord;
    const write = (line) => {
      this.log += line;
    };
    this.api = new InteractionApi(
      discord.apiUrl,
      makeLog('debug', { write }),
      makeMetrics(() => 0),
    );
    discord.network.on('exchange', (request, { status }) =>
      this.exchanges.push({ ...request, status, at: performance.now() }),
    );
  }

  get messages() {
    return this.discord.messages.in(this.actor.channel);
  }

  /** What the channel shows. */
  get shown() {
    return this.messages.map(({ loading, content }) => (loading ? 'thinking' : content));
  }

  get statuses() {
    return this.exchanges.map(({ status }) => status);
  }

  replyTo(interaction) {
    const payload = interactionPayload(this.discord.application.id, interaction, {});
    return new Reply(this.api, payload, english, false);
  }

  command() {
    return this.replyTo(this.discord.command(this.actor, 'any'));
  }

  press(board) {
    return this.replyTo(this.discord.press(this.actor, board, 'any'));
  }

  writerOf(address) {
    const writer = new BoardWriter(this.api, () => Date.now());
    writer.adopt(address);
    return writer;
  }

  /** Posts a board that says "Old". */
  async board() {
    const { boardId, address } = await this.command().send(text('Old'), false);
    this.exchanges = [];
    return { board: this.discord.messages.get(boardId), writer: this.writerOf(address) };
  }

  /** Troubles so many of the requests that match, and gives a list that fills with all that do. */
  trouble(matches, trouble, times = 1) {
    const tries = [];
    this.discord.network.trouble = (request) =>
      matches(request) && tries.push(performance.now()) <= times ? trouble : undefined;
    return tries;
  }
}

export async function startWire({ onTestFinished, expect }) {
  const wire = new Wire(await LoopbackDiscord.start());
  onTestFinished(async () => {
    await wire.api.close();
    await wire.discord.close();
    expect(wire.log).not.toMatch(/interaction-token-|Invalid Form Body/);
  });
  return wire;
}

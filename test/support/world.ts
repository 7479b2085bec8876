import { expect, onTestFinished } from 'vitest';
import { commands } from '../../commands/index.js';
import { BotProcess } from '../../sandbox/bot-process.js';
import { LoopbackDiscord } from '../../sandbox/discord/loopback.js';
import { snowflake } from '../../sandbox/discord/world.js';
import { prepareBot } from '../../src/cli/bot.js';
import { parseConfig } from '../../src/config.js';
import { makeLog } from '../../src/log.js';
import { Workers } from '../../src/worker/workers.js';
import { newChannel, Person } from './person.js';
import { emptyDatabase, readyDatabase, scratchFolder } from './scratch.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const NOON = Date.parse('2026-03-10T12:00:00Z');

export const refusal = (status, code = 0) => ({
  respond: { status, body: { code, message: 'No.' } },
});

/** Starting a thread costs more than most tests, so the bots of this process share theirs. */
const workers = Object.assign(new Workers(), { close: async () => {} });

/** A loopback Discord, a database, a channel with three people in it, and bots to start. */
class World {
  /** The clock of the bots in this process, and of token expiry. It moves only when it is set. */
  now = NOON;
  channel = newChannel();
  folder = scratchFolder();
  exchanges = [];
  #versions = new Map();
  #people = 0;
  #log = '';
  #processes = [];
  #bots = [];

  async open(settings) {
    this.discord = await LoopbackDiscord.start(() => this.now);
    this.discord.rateLimiter.limit = { requests: 10_000, windowMs: 1000 };
    this.discord.network.on('exchange', (request, { status }) =>
      this.exchanges.push({ ...request, status }),
    );
    this.discord.messages.on('change', (message) => {
      if (!message.loading) this.versionsOf(message).push({ ...message });
    });
    this.settings = { FRAME_MS: '1', LOG_LEVEL: 'debug', ...settings };
    this.settings.DATABASE_URL ??= await emptyDatabase();
    this.starter = this.person();
    this.other = this.person();
    this.moderator = this.person({ isModerator: true });
    onTestFinished(() => this.#close());
    return this;
  }

  get log() {
    return this.#log + this.#processes.map((bot) => bot.output).join('');
  }

  person(traits = {}) {
    const user = { id: snowflake(), name: `member${++this.#people}` };
    return new Person(this.discord, { user, channel: this.channel, ...traits });
  }

  /** Every state that a message has been in, but for the "thinking…" of a slow answer. */
  versionsOf({ id }) {
    if (!this.#versions.has(id)) this.#versions.set(id, []);
    return this.#versions.get(id);
  }

  requests(kind) {
    return this.exchanges.filter((exchange) => exchange.kind === kind);
  }

  /** Troubles the next so many requests of a kind. */
  trouble(kind, trouble, times = 1) {
    let left = times;
    this.discord.network.trouble = (request) =>
      request.kind === kind && left-- > 0 ? trouble : undefined;
  }

  /** Starts a bot in this process, in place of any before it. */
  async startBot() {
    await this.stopBot();
    return this.addBot();
  }

  /** Starts one beside those that are running. */
  async addBot(settings = {}) {
    const { application, apiUrl } = this.discord;
    const config = parseConfig({
      DISCORD_TOKEN: application.token,
      DISCORD_API_URL: apiUrl,
      ...this.settings,
      ...settings,
    });
    const write = (line) => {
      this.#log += line;
    };
    this.bot = await prepareBot({
      config,
      commands,
      log: makeLog('debug', { write }),
      clock: () => this.now,
      workers,
    });
    expect(this.bot.sentence).toBeUndefined();
    this.#bots.push(this.bot);
    expect(await this.bot.logIn()).toBeUndefined();
    return this;
  }

  async stopBot() {
    await Promise.all(this.#bots.splice(0).map((bot) => bot.stop()));
    this.bot = undefined;
  }

  /** Starts the built executable. */
  spawn(settings = {}, command = undefined) {
    const bot = new BotProcess(this.discord, {
      folder: this.folder,
      settings: { ...this.settings, ...settings },
      command,
    });
    this.#processes.push(bot);
    return bot;
  }

  /** What must hold after every test. */
  async #close() {
    await Promise.all([this.stopBot(), ...this.#processes.map((bot) => bot.kill())]);
    await this.discord.close();
    for (const secret of [
      this.discord.application.token,
      'interaction-token-',
      'secret-password',
    ]) {
      expect(this.log).not.toContain(secret);
    }
    expect(this.log).not.toMatch(/Invalid Form Body|TypeError|went unhandled|went unanswered/);
    const fromBot = [...this.#versions.values()]
      .flat()
      .filter(({ author }) => author === this.discord.application.bot);
    expect(fromBot.filter((message) => message.pinged)).toEqual([]);
  }
}

export const worldWithoutBot = (settings = {}) => new World().open(settings);

export async function startWorld(settings = {}) {
  const DATABASE_URL = settings.DATABASE_URL ?? (await readyDatabase());
  return (await worldWithoutBot({ ...settings, DATABASE_URL })).startBot();
}

/** Waits until a message holds the text. */
export const sees = (message, text) => expect.poll(() => message.content).toMatch(text);

export function expectPrivate(message, text) {
  expect(message.content).toMatch(text);
  expect(message.isPrivate).toBe(true);
}

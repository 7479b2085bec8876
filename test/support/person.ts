import { expect } from 'vitest';
import { snowflake } from '../../sandbox/discord/world.js';
import { buttonId, menusOf } from './boards.js';

export const newChannel = (traits = {}) => ({
  id: snowflake(),
  guildId: '100000000000000000',
  ...traits,
});

/** Someone who uses the bot, and waits to see what it does. */
export class Person {
  constructor(discord, actor) {
    this.discord = discord;
    this.actor = actor;
    this.id = actor.user.id;
    this.name = actor.nickname ?? actor.user.name;
  }

  /** The same person somewhere else. */
  in(channel) {
    return new Person(this.discord, { ...this.actor, channel });
  }

  /** Gives the message that answers it. */
  command(name, options) {
    return newMessageOf(this.discord.command(this.actor, name, options));
  }

  useApp(name, message) {
    return newMessageOf(this.discord.messageCommand(this.actor, name, message));
  }

  /** Presses without waiting. */
  tap(board, face) {
    return this.discord.press(this.actor, board, buttonId(board, face));
  }

  /** Presses each in turn, and gives the last interaction. */
  async press(board, ...faces) {
    let interaction;
    for (const face of faces) {
      interaction = this.tap(board, face);
      expect(await interaction.answered).not.toBeNull();
    }
    return interaction;
  }

  /** Presses a button that answers with a new message, and gives that message. */
  open(board, face) {
    return newMessageOf(this.tap(board, face));
  }

  /** Chooses a menu's option, by its label or value. Gives the interaction, once it is answered. */
  async choose(board, name) {
    const isNamed = ({ label, value }) => label === name || value === name;
    const menu = menusOf(board).find(({ options }) => options.some(isNamed));
    if (!menu) throw new Error(`No menu offers ${name} on:\n${board.content}`);
    const { value } = menu.options.find(isNamed);
    const interaction = this.discord.press(this.actor, board, menu.custom_id, value);
    expect(await interaction.answered).not.toBeNull();
    return interaction;
  }

  openById(board, customId) {
    return newMessageOf(this.discord.press(this.actor, board, customId));
  }

  async type(board, text) {
    const submission = this.discord.submit(await this.press(board, 'Type'), [text]);
    await submission.answered;
    return submission.original;
  }

  /** Gives the message that says what was erased. */
  async forget() {
    const question = await this.command('forget');
    await this.press(question, 'Erase my data');
    return question;
  }

  upload(text, filename = 'mine.txt') {
    return this.discord.messages.upload({ filename, bytes: Buffer.from(text) });
  }
}

export async function newMessageOf(interaction) {
  const isPlaceholder = ({ loading, content }) => loading || content === '…';
  const isNew = (message) =>
    message && message !== interaction.cause.message && !isPlaceholder(message) && !message.deleted;
  const found = () => [interaction.original, ...interaction.followUps].find(isNew);
  expect(await interaction.answered).not.toBeNull();
  await expect.poll(found).toBeDefined();
  return found();
}

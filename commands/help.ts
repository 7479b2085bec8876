import { ApplicationCommandType } from 'discord.js';
import type { Command } from '../src/discord/request.js';

const HOW_TO_PLAY = `**How to play**
Walk to the exit with the arrow buttons. Anyone in the channel may move.
- **Stride** switches between one tile a press and a dash to the next junction.
- **Type** takes several moves at once, as in \`4r 2d\`.
- Only a game's starter or a moderator may end it or show its solution, until it has had no move for ten minutes.

**Glyphs**
In a game: \`*\` you · \`E\` exit · \`.\` walked · \`#\` or \`|\` wall · \`~\` fog
In a run: \`^ > v <\` the rat · \`*\` its route · \`-\` backed out of, or explored · \`.\` untouched`;

export const help: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'help',
    description: 'How to play',
  },
  isPrivate: true,

  async run({ reply, commands }) {
    await reply.tell(`${HOW_TO_PLAY}\n\n**Commands**\n${commands.map(describe).join('\n')}`);
    return undefined;
  },
};

function describe({ definition, explanation }: Command): string {
  if (!('description' in definition))
    return `- **${definition.name}**, under a message's Apps: ${explanation}`;
  const options = 'options' in definition && definition.options?.map(({ name }) => name).join(', ');
  return `- \`/${definition.name}\` ${definition.description}${options ? ` (${options})` : ''}`;
}

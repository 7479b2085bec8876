import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';
import { lines } from '../src/discord/views/parts.js';

export const help: Command = {
  definition: slashCommand('help'),
  isPrivate: true,

  async run({ reply, commands, say }) {
    const list = commands.map(({ definition: { name, ...rest } }) =>
      'description' in rest
        ? `- \`/${name}\` ${say(`command-${name}`)}`
        : say('help-play-this-maze', { name }),
    );
    await reply.tell(lines(say('help-how-to-play'), ...list));
    return undefined;
  },
};

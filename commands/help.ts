import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';
import { helpView } from '../src/discord/views/help-view.js';

export const help: Command = {
  definition: slashCommand('help'),
  isPrivate: true,

  async run({ reply, commands, say }) {
    await reply.send(helpView(commands, say), true);
    return undefined;
  },
};

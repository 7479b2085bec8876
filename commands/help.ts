import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';
import { helpView } from '../src/discord/views/help-view.js';

export const help: Command = {
  definition: slashCommand('help'),
  isPrivate: true,

  async run(request) {
    await request.reply.send(helpView(request), true);
    return undefined;
  },
};

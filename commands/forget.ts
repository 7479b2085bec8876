import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';
import { forgetQuestionView } from '../src/discord/views/forget-views.js';

export const forget: Command = {
  definition: slashCommand('forget'),
  isPrivate: true,

  async run({ reply, say }) {
    await reply.send(forgetQuestionView(say), true);
    return undefined;
  },
};

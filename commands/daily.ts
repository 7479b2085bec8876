import { slashCommand } from '../src/discord/definitions.js';
import { openDaily } from '../src/discord/opening/open-daily.js';
import type { Command } from '../src/discord/request.js';

export const daily: Command = {
  definition: slashCommand('daily'),
  isPrivate: true,
  run: openDaily,
};

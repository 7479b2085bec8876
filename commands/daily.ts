import { openDaily } from '../src/discord/daily/open-daily.js';
import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';

export const daily: Command = {
  definition: slashCommand('daily'),
  isPrivate: true,
  run: openDaily,
};

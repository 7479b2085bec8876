import { LOOK_OPTION, slashCommand } from '../src/discord/definitions.js';
import { openJourney } from '../src/discord/journey/open-level.js';
import type { Command } from '../src/discord/request.js';

export const journey: Command = {
  definition: slashCommand('journey', [LOOK_OPTION]),
  isPrivate: true,
  run: (request) => openJourney(request, request.options.look),
};

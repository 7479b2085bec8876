import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';
import { statsView } from '../src/discord/views/stats-view.js';

export const stats: Command = {
  definition: slashCommand('stats'),
  isPrivate: true,

  async run(request) {
    const { caller, reply, say } = request;
    const [dailies, journey, stars, races, challenges] = await Promise.all([
      request.services.dailies.statsOf(caller),
      request.services.journeys.progressOf(caller.id),
      request.services.starsOf(caller.id),
      request.services.races.fields.recordOf(caller),
      request.services.challenges.recordOf(caller.id),
    ]);
    await reply.send(statsView({ dailies, journey, stars, races, challenges }, say), true);
    return undefined;
  },
};

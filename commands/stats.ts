import { slashCommand } from '../src/discord/definitions.js';
import type { Command } from '../src/discord/request.js';
import { statsView } from '../src/discord/views/stats-view.js';

export const stats: Command = {
  definition: slashCommand('stats'),
  isPrivate: true,

  async run(request) {
    const { caller, reply, say } = request;
    const [dailies, journey, stars, races] = await Promise.all([
      request.services.dailies.statsOf(caller),
      request.services.journeys.progressOf(caller.id),
      request.services.starsOf(caller.id),
      request.services.races.fields.recordOf(caller),
    ]);
    await reply.send(statsView({ dailies, journey, stars, races }, say), true);
    return undefined;
  },
};

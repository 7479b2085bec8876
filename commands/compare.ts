import { chooseMaze } from '../src/discord/choosing/choose-maze.js';
import {
  GENERATOR_OPTIONS,
  MAZE_OPTIONS,
  suggestMazes,
} from '../src/discord/choosing/maze-options.js';
import { settleMaze } from '../src/discord/choosing/settle-maze.js';
import { PRIVATE_OPTION, slashCommand } from '../src/discord/definitions.js';
import { languageOfMessage } from '../src/discord/locales.js';
import { offerPrivately } from '../src/discord/opening/private-offer.js';
import { type Command, NOT_POSTED } from '../src/discord/request.js';
import { aside, lines, titleOf } from '../src/discord/views/parts.js';
import { Problem } from '../src/engine/phrase.js';
import { refuseComparison } from '../src/engine/solvers/compare.js';
import { comparisonTable } from '../src/looks/comparison-table.js';
import { codeBlock } from '../src/looks/text.js';
import { denySpoiling } from '../src/sessions/spoilers/spoiling.js';
import { sayIn } from '../src/words/languages.js';

export const compare: Command = {
  definition: slashCommand('compare', [...MAZE_OPTIONS, PRIVATE_OPTION, ...GENERATOR_OPTIONS]),
  suggest: suggestMazes,

  async run(request) {
    const { options, caller, reply } = request;
    const { runs, workers, spoilers } = request.services;
    const { isPrivate } = options;
    const choice = await chooseMaze(request);
    if (choice instanceof Problem) return choice;
    const refusal = choice && refuseComparison(choice.chosen.maze);
    if (refusal) return refusal;
    const chosen = await settleMaze(request, { ...choice, isPrivate });
    const denial = await denySpoiling(request.services, caller, { maze: chosen.maze, isPrivate });
    if (denial) return offerPrivately(request, denial, 'compare', () => runs.keep(caller, chosen));

    const language = languageOfMessage(caller, isPrivate);
    const say = sayIn(language);
    const { standings, picture } = await workers.pictures.run(
      'comparison',
      { maze: chosen.maze, language },
      caller.id,
    );
    const content = lines(
      `**${titleOf(chosen, say)}**`,
      codeBlock(comparisonTable(standings, say)),
      aside(say('compare-flood-note')),
      aside(choice?.howRead && say(choice.howRead)),
    );
    const posted = await reply.send({ content, picture }, isPrivate);
    if (!posted) return NOT_POSTED;
    await spoilers.compared(chosen.maze, caller, posted);
    return undefined;
  },
};

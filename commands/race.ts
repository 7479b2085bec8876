import { chooseMaze } from '../src/discord/choosing/choose-maze.js';
import { refuseFog } from '../src/discord/choosing/contradictions.js';
import {
  GENERATOR_OPTIONS,
  MAZE_OPTIONS,
  PUZZLE_OPTIONS,
  suggestMazes,
} from '../src/discord/choosing/maze-options.js';
import { choiceOption, flagOption, slashCommand } from '../src/discord/definitions.js';
import { openRace } from '../src/discord/races/open-race.js';
import type { Command } from '../src/discord/request.js';
import { RAT_NAMES } from '../src/domain/races/race.js';
import { sizedRecipe } from '../src/engine/codes/sizes.js';
import { Problem, phrase } from '../src/engine/phrase.js';

export const race: Command = {
  definition: slashCommand('race', [
    ...MAZE_OPTIONS,
    flagOption('fog', 'option-fog'),
    ...PUZZLE_OPTIONS,
    choiceOption('rat', 'option-rat', RAT_NAMES, (rat) => phrase('choice-rat', { rat })),
    ...GENERATOR_OPTIONS,
  ]),
  suggest: suggestMazes,

  async run(request) {
    const { options, caller } = request;
    const { mazes } = request.services;
    const fog = options.flag('fog') ?? false;
    const choice = await chooseMaze(request, { isSecret: true });
    if (choice instanceof Problem) return choice;
    return (
      (choice && refuseFog(choice.chosen.maze, fog)) ??
      openRace(request, {
        choose: async () =>
          choice?.chosen ?? mazes.fresh(sizedRecipe('medium'), caller, { isSecret: true }),
        bringsBack: Object.keys(options.command.values).length === 0,
        rat: options.choice('rat', RAT_NAMES) ?? 'lazy',
        fog,
      })
    );
  },
};

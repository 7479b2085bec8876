import { chooseMaze } from '../src/discord/choosing/choose-maze.js';
import { refuseFog } from '../src/discord/choosing/contradictions.js';
import {
  GENERATOR_OPTIONS,
  MAZE_OPTIONS,
  suggestMazes,
} from '../src/discord/choosing/maze-options.js';
import {
  flagOption,
  LOOK_OPTION,
  PRIVATE_OPTION,
  slashCommand,
} from '../src/discord/definitions.js';
import { openGame } from '../src/discord/opening/open-game.js';
import type { Command } from '../src/discord/request.js';
import { sizedRecipe } from '../src/engine/codes/sizes.js';
import { Problem } from '../src/engine/phrase.js';

export const maze: Command = {
  definition: slashCommand('maze', [
    ...MAZE_OPTIONS,
    flagOption('fog', 'option-fog'),
    PRIVATE_OPTION,
    LOOK_OPTION,
    flagOption('solo', 'option-solo'),
    ...GENERATOR_OPTIONS,
  ]),
  suggest: suggestMazes,

  async run(request) {
    const { options, caller } = request;
    const { mazes } = request.services;
    const [fog, isSolo] = [options.flag('fog'), options.flag('solo')];
    const choice = await chooseMaze(request, { isSecret: fog });
    if (choice instanceof Problem) return choice;
    const isBare = !choice && fog === undefined && !isSolo;
    return (
      (choice && refuseFog(choice.chosen.maze, fog)) ??
      openGame(request, {
        chosen: () => mazes.fresh(sizedRecipe('medium'), caller, { isSecret: fog }),
        ...choice,
        bringsBack: (game) => isBare && !game.maze.puzzle,
        isPrivate: options.isPrivate,
        look: { chosen: options.look },
        fog,
        isSolo,
      })
    );
  },
};

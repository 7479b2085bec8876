import { chooseMaze } from '../src/discord/choosing/choose-maze.js';
import { PUZZLE_OPTIONS } from '../src/discord/choosing/maze-options.js';
import {
  fileOption,
  LOOK_OPTION,
  PRIVATE_OPTION,
  slashCommand,
  textOption,
} from '../src/discord/definitions.js';
import { openGame } from '../src/discord/opening/open-game.js';
import type { Command } from '../src/discord/request.js';
import { Problem } from '../src/engine/phrase.js';
import { puzzleRecipe } from '../src/engine/puzzles/recipes.js';
import { quote } from '../src/engine/quote.js';

export const puzzle: Command = {
  definition: slashCommand('puzzle', [
    ...PUZZLE_OPTIONS,
    textOption('name', 'option-puzzle-name'),
    fileOption('file', 'option-puzzle-file'),
    LOOK_OPTION,
    PRIVATE_OPTION,
    textOption('legend', 'option-legend'),
  ]),

  async run(request) {
    const { options, caller } = request;
    const { mazes } = request.services;
    const choice = await chooseMaze(request);
    const name = quote(options.text('name') ?? '');
    if (choice instanceof Problem) {
      return choice.code === 'no-such-maze' ? new Problem('no-such-puzzle', { name }) : choice;
    }
    if (choice && !choice.chosen.maze.puzzle) {
      return new Problem(options.file('file') ? 'file-without-kind' : 'not-a-puzzle', { name });
    }
    return openGame(request, {
      chosen: () => mazes.fresh(puzzleRecipe('cat', 'easy'), caller),
      ...choice,
      bringsBack: (game) => !choice && game.maze.puzzle !== undefined,
      isPrivate: options.isPrivate,
      look: { chosen: options.look },
    });
  },
};

import { chooseMaze } from '../src/discord/choosing/choose-maze.js';
import { refuseFog } from '../src/discord/choosing/contradictions.js';
import {
  GENERATOR_OPTIONS,
  MAZE_OPTIONS,
  PUZZLE_OPTIONS,
  suggestMazes,
} from '../src/discord/choosing/maze-options.js';
import { choiceOption, countOption, flagOption, slashCommand } from '../src/discord/definitions.js';
import { openRace } from '../src/discord/races/open-race.js';
import type { Command } from '../src/discord/request.js';
import { coursesLike, ROUNDS, variedCourses } from '../src/domain/races/cup.js';
import { RAT_NAMES } from '../src/domain/races/race.js';
import { Problem, phrase } from '../src/engine/phrase.js';
import type { RaceWish } from '../src/sessions/races/rounds.js';

export const race: Command = {
  definition: slashCommand('race', [
    ...MAZE_OPTIONS,
    countOption('rounds', 'option-rounds', ROUNDS),
    flagOption('fog', 'option-fog'),
    ...PUZZLE_OPTIONS,
    choiceOption('rat', 'option-rat', RAT_NAMES, (rat) => phrase('choice-rat', { rat })),
    ...GENERATOR_OPTIONS,
  ]),
  suggest: suggestMazes,

  async run(request) {
    const { options, caller } = request;
    const { races } = request.services;
    const rounds = options.count('rounds');
    if (rounds !== undefined && (rounds < ROUNDS.least || rounds > ROUNDS.most)) {
      return new Problem('cup-bad-rounds', ROUNDS);
    }
    const choice = await chooseMaze(request, { isSecret: true });
    if (choice instanceof Problem) return choice;
    const fog = options.flag('fog');
    const rat = options.choice('rat', RAT_NAMES) ?? 'lazy';

    const wish = async (): Promise<RaceWish> => {
      if (choice) {
        const courses = rounds ? coursesLike(choice.chosen, rounds, fog ?? false) : undefined;
        return { ...choice, fog: fog ?? false, rat, courses };
      }
      const courses = rounds ? variedCourses(rounds, fog) : undefined;
      const first = courses?.[0] ?? { recipe: 'medium', fog: fog ?? false };
      return { chosen: await races.rounds.mazeFor(first, caller), fog: first.fog, rat, courses };
    };
    const bringsBack = Object.keys(options.command.values).length === 0;
    return (
      (choice && refuseFog(choice.chosen.maze, fog)) ?? openRace(request, { wish, bringsBack })
    );
  },
};

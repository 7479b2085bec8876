import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from '../src/engine/codes/code.js';
import { type Maze, makeMaze, PUZZLE_KINDS } from '../src/engine/maze/maze.js';
import { LEVELS } from '../src/engine/puzzles/levels.js';
import { puzzleRecipe } from '../src/engine/puzzles/recipes.js';
import { bestLine } from '../src/engine/search.js';
import { figure, median, report, timed } from './figures.js';
import { newActor, Rig } from './rig.js';

/** With no walls, and the exit in the far corner, a search meets nearly every state. */
function room(width: number, height: number, puzzle?: Maze['puzzle']): Maze {
  const exits = [width * height - 1];
  return makeMaze({ width, height, isWall: () => false, start: 0, exits, puzzle });
}

const HARDEST_SEARCHES = {
  'a 255 × 255 room': room(255, 255),
  'a 28 × 25 room with ten cheeses': room(28, 25, {
    kind: 'cheese',
    pieces: [27, 70, 150, 222, 300, 363, 430, 520, 600, 672].map((tile) => ({
      kind: 'cheese',
      tile,
    })),
  }),
};

export async function puzzles(): Promise<void> {
  for (const recipe of PUZZLE_KINDS.flatMap((kind) =>
    LEVELS.map((level) => puzzleRecipe(kind, level)),
  )) {
    await measure(`Generating ${recipe.name}`, 100, (word) =>
      generate({ recipe, word: `${word}` }),
    );
  }
  for (const [name, maze] of Object.entries(HARDEST_SEARCHES)) {
    await measure(`Par of ${name}`, 5, () => bestLine(maze));
  }
}

/** The slowest code that is known, on a bot that has made no puzzle yet. */
export async function firstPuzzle(): Promise<void> {
  const bot = await Rig.bot();
  await sleep(2000);
  const ms = await timed(() => bot.command(newActor(), 'puzzle', { name: 'cat-hard-w83' }));
  report('From /puzzle to the board of a slow hard cat, as a bot’s first', `${figure(ms)} ms`);
}

async function measure(name: string, rounds: number, work: (round: number) => unknown) {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => work(round)));
  report(name, `${figure(median(times))} ms, and ${figure(Math.max(...times))} at worst`);
}

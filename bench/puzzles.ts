import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from '../src/engine/codes/code.js';
import { type Maze, makeMaze, PUZZLE_KINDS } from '../src/engine/maze/maze.js';
import type { PieceKind } from '../src/engine/parts/index.js';
import { easeOf } from '../src/engine/puzzles/ease.js';
import { LEVELS } from '../src/engine/puzzles/levels.js';
import { partsOf, withPieces } from '../src/engine/puzzles/pieces.js';
import { partsThatDontMatter, walledOffFloor } from '../src/engine/puzzles/quality.js';
import { puzzleRecipe } from '../src/engine/puzzles/recipes.js';
import { bestLine, search } from '../src/engine/search.js';
import { figure, median, quantile, report, timed } from './figures.js';
import { newActor, Rig } from './rig.js';

const CODES = 100;
const MIX_CODES = 60;

/** With no walls, and the exit in the far corner, a search meets nearly every position. */
function room(width: number, height: number, walls: number[] = []): Maze {
  const exits = [width * height - 1];
  return makeMaze({ width, height, isWall: (tile) => walls.includes(tile), start: 0, exits });
}

const piecesAt = (kind: PieceKind, tiles: number[]) => tiles.map((tile) => ({ kind, tile }));

const CHEESES = piecesAt('cheese', [27, 70, 150, 222, 300, 363, 430, 520, 600, 672]);

export async function puzzles(): Promise<void> {
  for (const kind of PUZZLE_KINDS.filter((each) => each !== 'mix')) {
    for (const recipe of LEVELS.map((level) => puzzleRecipe(kind, level))) {
      await measure(`Generating ${recipe.name}`, CODES, (word) =>
        generate({ recipe, word: `${word}` }),
      );
    }
  }
  await measure('Par of a 255 × 255 room', 5, () => bestLine(room(255, 255)));
  await measure('Par of a 28 × 25 room with ten cheeses', 5, () =>
    bestLine(withPieces(room(28, 25), CHEESES)),
  );
}

export async function mixes(): Promise<void> {
  for (const recipe of LEVELS.map((level) => puzzleRecipe('mix', level))) {
    const times: number[] = [];
    const mazes = Array.from({ length: MIX_CODES }, (_, word) => {
      const before = process.cpuUsage();
      const maze = generate({ recipe, word: `${word}` });
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      return maze;
    });
    const [usual, slow, worst] = [0.5, 0.95, 1].map((share) => figure(quantile(times, share)));
    report(
      `Generating ${recipe.name}`,
      `${usual} ms of CPU, ${slow} for 19 in 20, ${worst} at worst`,
    );
    report(`Quality of ${recipe.name}`, qualityOf(mazes));
  }
}

function qualityOf(mazes: readonly Maze[]): string {
  const pars = mazes.map(({ puzzle }) => puzzle?.par ?? 0);
  const ease = mazes.reduce((total, maze) => total + easeOf(maze), 0) / mazes.length;
  const flawed = mazes.filter(
    (maze) => partsThatDontMatter(maze).length + walledOffFloor(maze).length > 0,
  );
  return [
    `par ${Math.min(...pars)} to ${Math.max(...pars)}`,
    `mean ease ${ease.toFixed(3)}`,
    `${new Set(mazes.flatMap(partsOf)).size} parts`,
    `${new Set(mazes.map(({ width, height }) => `${width} ${height}`)).size} sizes`,
    `${flawed.length} with a part that doesn't matter or walled-off floor`,
  ].join(', ');
}

/** Every loose piece that a puzzle may have, with the cats and the exit walled in. Run it alone. */
export async function tooIntricate(): Promise<void> {
  const maze = withPieces(room(28, 25, [671, 698, 646, 647, 648, 673, 677]), [
    ...CHEESES.map(({ kind, tile }) => ({ kind, tile: tile - 20 })),
    ...piecesAt('cat', [674, 675, 676]),
    ...piecesAt('crate', [58, 60, 114, 116, 170, 172]),
    ...piecesAt('trap', [20, 76, 132, 188, 244, 300, 356, 412, 468, 524]),
    ...piecesAt('key', [90]),
  ]);
  const before = process.memoryUsage.rss();
  const ms = await timed(() => {
    if (!search(maze).isCutShort) throw new Error('The search kept within its budget.');
  });
  const megabytes = (1024 * process.resourceUsage().maxRSS - before) / 1e6;
  report(
    'Refusing the most intricate puzzle',
    `${figure(ms)} ms, and ${figure(megabytes)} MB more`,
  );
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

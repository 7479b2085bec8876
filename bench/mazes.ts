import { generate } from '../src/engine/codes/code.js';
import { SIZE_NAMES, sizedRecipe } from '../src/engine/codes/sizes.js';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName } from '../src/engine/generators/index.js';
import { carve } from '../src/engine/generators/site.js';
import { makeMaze } from '../src/engine/maze/maze.js';
import { makePlainText } from '../src/engine/maze/plain-text.js';
import { shortestSteps } from '../src/engine/maze/routes.js';
import { seededRandom } from '../src/engine/seeded-random.js';
import { figure, median, report, timed } from './figures.js';
import type { Rig } from './rig.js';

const SIDE = 255;
const tree = carve(
  GENERATORS['growing-tree'],
  { width: SIDE, height: SIDE },
  seededRandom('bench'),
).toMaze();
const isBorder = (tile: number) =>
  [tile % SIDE, Math.floor(tile / SIDE)].some((at) => at % (SIDE - 1) === 0);

/** Corridors are the usual case; an open room makes the longest walks. */
export const BIG_MAZES = { corridors: tree, room: makeMaze({ ...tree, isWall: isBorder }) };

export function bigMazeFile({ discord }: Rig, maze = tree) {
  return discord.messages.upload({ filename: 'big.txt', bytes: Buffer.from(makePlainText(maze)) });
}

export async function generating(): Promise<void> {
  for (const size of SIZE_NAMES)
    await reportTimes(size, 200, (word) =>
      generate({ recipe: sizedRecipe(size), word: `${word}` }),
    );
  for (const name of GENERATOR_NAMES)
    await reportTimes(`${SIDE} × ${SIDE} by ${name}`, 10, (seed) =>
      dig(name, SIDE, SIDE, seed).toMaze(),
    );
}

/** The table in docs/generators.md. */
export async function textures(): Promise<void> {
  for (const name of GENERATOR_NAMES) {
    const sites = Array.from({ length: 200 }, (_, seed) => dig(name, 61, 41, seed));
    const isDeadEnd = sites.flatMap((site) =>
      site.rooms.map((room) => site.joinedTo(room).length === 1),
    );
    const share = (100 * isDeadEnd.filter(Boolean).length) / isDeadEnd.length;
    const route = median(sites.map((site) => shortestSteps(site.toMaze()) ?? 0));
    report(`61 × 41 by ${name}`, `${Math.round(share)}% dead ends, and a route of ${route} steps`);
  }
}

function dig(name: GeneratorName, width: number, height: number, seed: number) {
  return carve(GENERATORS[name], { width, height }, seededRandom(`${name}:${seed}`));
}

async function reportTimes(what: string, rounds: number, make: (round: number) => unknown) {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => make(round)));
  report(
    `Generating ${what}`,
    `${figure(median(times))} ms, and ${figure(Math.max(...times))} at worst`,
  );
}

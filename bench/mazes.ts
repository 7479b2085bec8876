import { generate } from '../src/engine/codes/code.js';
import { SIZE_NAMES, sizedRecipe } from '../src/engine/codes/sizes.js';
import { growTree } from '../src/engine/generators/growing-tree.js';
import { makeMaze } from '../src/engine/maze/maze.js';
import { makePlainText } from '../src/engine/maze/plain-text.js';
import { seededRandom } from '../src/engine/seeded-random.js';
import { figure, median, report, timed } from './figures.js';
import type { Rig } from './rig.js';

const SIDE = 255;
const tree = growTree({ width: SIDE, height: SIDE }, seededRandom('bench'));
const isBorder = (tile: number) =>
  [tile % SIDE, Math.floor(tile / SIDE)].some((at) => at % (SIDE - 1) === 0);

/** Corridors are the usual case; an open room makes the longest walks. */
export const BIG_MAZES = { corridors: tree, room: makeMaze({ ...tree, isWall: isBorder }) };

export function bigMazeFile({ discord }: Rig, maze = tree) {
  return discord.messages.upload({ filename: 'big.txt', bytes: Buffer.from(makePlainText(maze)) });
}

export async function generating(): Promise<void> {
  for (const size of SIZE_NAMES) {
    const times: number[] = [];
    for (let word = 0; word < 200; word++)
      times.push(await timed(() => generate({ recipe: sizedRecipe(size), word: String(word) })));
    report(
      `Generating ${size}`,
      `${figure(median(times))} ms, and ${figure(Math.max(...times))} at worst`,
    );
  }
}

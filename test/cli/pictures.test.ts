import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shortestRoute } from '../../src/engine/maze/routes.js';
import { mazeRat } from '../support/cli.js';
import { mazeOfCode, pictureOf, redTilesOf } from '../support/pictures.js';
import { scratchFolder } from '../support/scratch.js';

const MAZE = mazeOfCode('wilson-19x15-brie');
const ROUTE = shortestRoute(MAZE);

async function withPicture(style) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'maze.png'), await pictureOf(MAZE, style));
  return {
    folder,
    run: (command, ...flags) => mazeRat([command, 'maze.png', ...flags], { folder }),
  };
}

test('a clear picture works as a file does, and --png draws its route on it', async () => {
  const { folder, run } = await withPicture();
  expect((await run('check')).stdout).toContain('Read from a picture as 19 × 15');
  const { stdout } = await run('solve', '--json', '--png', 'out.png');
  expect(JSON.parse(stdout).shortest).toBe(ROUTE.length - 1);
  const red = await redTilesOf(readFileSync(join(folder, 'out.png')), MAZE);
  expect(red).toEqual(ROUTE.slice(1).sort((a, b) => a - b));
  expect((await mazeRat(['solve', 'island', '--png', 'out.png'])).stderr).toContain('is not one');
});

test('a picture with unclear ends is refused, until a legend takes a guess', async () => {
  const { run } = await withPicture({ walled: [MAZE.start] });
  const refused = await run('solve');
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('check --guesses')]);
  const [{ legend, ...facts }] = JSON.parse((await run('check', '--guesses')).stdout);
  expect(JSON.parse((await run('check', '--json', '--legend', legend)).stdout)).toEqual(facts);
});

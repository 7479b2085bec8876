import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/package-root.js';
import { expectExamplesToRun } from '../library/examples.js';
import { stepsOf } from '../support/boards.js';
import { mazeOfCode, pictureOf } from '../support/pictures.js';
import { scratchFolder } from '../support/scratch.js';
import { worldWithoutBot } from '../support/world.js';

const SLOW = { timeout: 600_000 };

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' });
const tool = (name, cwd, ...args) =>
  execFileSync(join(packageRoot, 'node_modules/.bin', name), args, { cwd, encoding: 'utf8' });

const TYPED_PROGRAM = `
import { drawGif, generate, type Solver, solve } from 'maze-rat';
const idle: Solver = function* (maze) { yield { tile: maze.start, reason: 'It rests.' }; };
export const reason: string | undefined = solve(generate('small-brie'), 'bfs').steps[0]?.reason;
export const bytes: Uint8Array = drawGif(generate('small-brie'), idle);
// @ts-expect-error There is no such solver.
solve(generate('small-brie'), 'luck');
`;

function expectLibraryIn(folder) {
  expectExamplesToRun(folder);
  writeFileSync(join(folder, 'typed.mts'), TYPED_PROGRAM);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  expect(tool('tsc', folder, ...flags, 'typed.mts')).toBe('');
}

test(
  'the tarball, installed elsewhere with no scripts, is the library and the bot',
  SLOW,
  async () => {
    const elsewhere = scratchFolder();
    const [{ filename, files }] = JSON.parse(
      npm(packageRoot, 'pack', '--json', '--pack-destination', elsewhere),
    );
    expect(
      files.map(({ path }) => path).filter((path) => /(^|\/)(test|sandbox|bench)\//.test(path)),
    ).toEqual([]);
    expect(tool('publint', elsewhere, 'run', '--strict', filename)).toContain('All good');
    expect(tool('attw', elsewhere, '--profile', 'esm-only', filename)).toContain('maze-rat');
    npm(elsewhere, 'install', '--prefix', '.', '--ignore-scripts', `./${filename}`);
    expectLibraryIn(elsewhere);

    const world = await worldWithoutBot();
    await world.spawn({}, [join(elsewhere, 'node_modules/.bin/maze-rat'), 'start']).ready();
    const board = await world.starter.command('maze', { name: 'maze' });
    await world.starter.press(board, 'right');
    expect(stepsOf(board)).toBe(1);
    expect((await world.starter.command('compare')).attachments).toHaveLength(1);
  },
);

test('a git URL gives the library, as of the last commit', SLOW, () => {
  const elsewhere = scratchFolder();
  npm(elsewhere, 'install', '--prefix', '.', `git+${pathToFileURL(packageRoot)}`);
  expectLibraryIn(elsewhere);
});

test('a fresh clone runs as a hosting panel runs it, as of the last commit', SLOW, async () => {
  const world = await worldWithoutBot({ DATABASE_URL: '' });
  execFileSync('git', ['clone', '--quiet', packageRoot, world.folder]);
  npm(world.folder, 'install', '--omit=dev');
  await world.spawn({}, [process.execPath, '.']).ready();
  const { starter } = world;
  const board = await starter.command('maze', { name: 'maze' });
  await starter.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
  // Each of these needs a thread of its own, and the last needs sharp.
  expect((await starter.command('puzzle', { name: 'mix-easy-1' })).content).toContain('par');
  expect((await starter.command('compare')).attachments).toHaveLength(1);
  const picture = { filename: 'maze.png', bytes: await pictureOf(mazeOfCode('small-brie')) };
  const solved = await starter.command('solve', { file: world.discord.messages.upload(picture) });
  expect(solved.attachments).toHaveLength(1);
});

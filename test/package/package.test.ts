import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/package-root.js';
import { stepsOf } from '../support/boards.js';
import { scratchFolder } from '../support/scratch.js';
import { worldWithoutBot } from '../support/world.js';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' });

test('the tarball, installed elsewhere with no scripts, runs the bot', {
  timeout: 600_000,
}, async () => {
  const elsewhere = scratchFolder();
  const [{ filename, files }] = JSON.parse(
    npm(packageRoot, 'pack', '--json', '--pack-destination', elsewhere),
  );
  expect(
    files.map(({ path }) => path).filter((path) => /(^|\/)(test|sandbox|bench)\//.test(path)),
  ).toEqual([]);
  npm(elsewhere, 'install', '--prefix', '.', '--ignore-scripts', `./${filename}`);

  const world = await worldWithoutBot();
  await world.spawn({}, [join(elsewhere, 'node_modules/.bin/maze-rat'), 'start']).ready();
  const board = await world.starter.command('maze', { name: 'maze' });
  await world.starter.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
  expect((await world.starter.command('compare')).attachments).toHaveLength(1);
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isWall, positionOf } from '../src/engine/maze/maze.js';
import { movesOf, spellMoves } from '../src/engine/solvers/moves.js';
import { walkOf } from '../src/engine/solvers/walks.js';
import { generate } from '../src/library/index.js';
import { unwrap } from '../src/library/maze.js';
import { packageRoot } from '../src/package-root.js';
import { figure, report, timed } from './figures.js';

const CODE = 'wilson-21x15-brie';
const STUDENTS = 60;

/** A class's folder, marked by the real command. A quarter print the maze at each step. */
export async function marking(): Promise<void> {
  const maze = unwrap(generate(CODE));
  const walk = walkOf(maze, 'right-hand');
  const moves = movesOf(maze, walk);
  const printAt = (rat: number) =>
    Array.from(maze.kinds, (_, tile) => {
      const symbol = tile === rat ? '*' : '.';
      return (isWall(maze, tile) ? '#' : symbol) + ((tile + 1) % maze.width ? ' ' : '\n');
    }).join('');
  const forms = [
    `Path: ${spellMoves(moves)}`,
    moves.join('\n'),
    Array.from(walk.tiles, (tile) => `(${Object.values(positionOf(maze, tile))})`).join(' '),
    Array.from(walk.tiles, printAt).join('\n'),
  ];

  const folder = mkdtempSync(join(tmpdir(), 'maze-rat-class-'));
  for (let student = 0; student < STUDENTS; student++) {
    writeFileSync(join(folder, `${student}.txt`), forms[student % forms.length] ?? '');
  }
  const args = [join(packageRoot, 'dist/bin/maze-rat.js'), 'mark', CODE, folder, '--as=right-hand'];
  let table = '';
  const ms = await timed(() => {
    table = spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout;
  });
  rmSync(folder, { recursive: true });
  report(`Marking ${STUDENTS} files`, `${figure(ms)} ms. ${table.trim().split('\n').at(-1)}`);
}

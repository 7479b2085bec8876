import { expect, it } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';
import { runScene } from '../../src/engine/run/run-scene.js';
import { bestLine } from '../../src/engine/search.js';
import { refuseComparison } from '../../src/engine/solvers/compare.js';
import { SOLVER_NAMES, solverFor } from '../../src/engine/solvers/index.js';
import { movesOf } from '../../src/engine/solvers/moves.js';
import { describeOutcome } from '../../src/engine/solvers/outcome.js';
import { stepAt } from '../../src/engine/solvers/walk.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { drawText } from '../../src/looks/text.js';
import { tryRoute } from '../../src/marking/trial.js';
import { english } from '../../src/words/languages.js';
import { drawn } from '../support/mazes.js';

const puzzle = (kind, ...rows) => parsePlainText(rows.join('\n'), { kind });

function framesOf(maze) {
  const walk = structuredClone(walkOf(maze, 'best-line'));
  return Array.from(walk.tiles, (_, step) => [
    drawText(runScene(maze, walk, step)),
    english(stepAt(walk, step).reason),
  ]);
}

it.each(['cat', 'cheese', 'ice'])('the best line of a %s puzzle wins at par', (kind) => {
  const maze = generate(parseCode(`${kind}-easy-brie`));
  const walk = walkOf(maze, 'best-line');
  const { par } = maze.puzzle;
  expect(movesOf(maze, walk)).toEqual(bestLine(maze));
  expect(tryRoute(maze, movesOf(maze, walk))).toMatchObject({ outcome: 'won', made: par });
  expect(english(describeOutcome(maze, walk))).toContain(`in ${par} moves, which is par`);
});

it('shows the cheese that is left, and keeps the whole line as its route', () => {
  expect(framesOf(puzzle('cheese', 'o SE'))).toEqual([
    ['o.<E', 'The rat has worked out a best line of 5 moves.'],
    ['o<*E', expect.stringContaining('left, towards the next cheese')],
    ['<**E', 'It goes left, and eats the last cheese.'],
    ['*>*E', 'It goes right, towards the exit.'],
    ['**>E', 'It goes right, towards the exit.'],
    ['***>', 'It goes right, and reaches the exit.'],
  ]);
});

it('takes a slide as one step, and marks all of it', () => {
  expect(framesOf(puzzle('ice', 'S   ', '###E'))[1]).toEqual([
    '***>\n###E',
    'It slides 3 tiles right.',
  ]);
});

it('shows the cat as it moves', () => {
  expect(framesOf(puzzle('cat', 'C     S  E', '##########')).slice(1, 3)).toEqual([
    ['..C...*>.E\n##########', expect.stringContaining('The cat follows')],
    ['....C.**>E\n##########', expect.stringContaining('The cat follows')],
  ]);
  expect(framesOf(puzzle('cat', 'C#S E'))[1][1]).toContain('the cat is held back');
});

it('gives what each move causes as its reason', () => {
  const reasons = (...rows) => framesOf(puzzle('mix', ...rows)).map(([, reason]) => reason);
  expect(reasons('S$xk1#1DE').slice(1)).toEqual([
    'It pushes a crate right, into a trap. Both are gone.',
    'It goes right.',
    'It goes right, and takes the key. Every door opens.',
    'It goes right into a mouse hole, and comes out of its twin.',
    'It goes right.',
    'It goes right, and reaches the exit.',
  ]);
  expect(reasons('S.xC.E')[1]).toBe('It goes right, and lures a cat into a trap.');
  expect(reasons('SxCE')[1]).toBe('It waits. The cat is in the trap.');
});

it('is the only solver of a puzzle, and none that people choose', () => {
  const [ice, plain] = [puzzle('ice', 'S E'), drawn('S E')];
  expect([solverFor(ice), solverFor(ice, 'bfs')]).toEqual(['best-line', 'best-line']);
  expect([solverFor(plain), solverFor(plain, 'dfs')]).toEqual(['right-hand', 'dfs']);
  expect(english(solverFor(ice, 'astar'))).toContain('`astar` knows only plain mazes');
  expect(english(refuseComparison(ice))).toContain("can't be compared on a puzzle");
  expect(refuseComparison(plain)).toBeUndefined();
  expect(SOLVER_NAMES).not.toContain('best-line');
});

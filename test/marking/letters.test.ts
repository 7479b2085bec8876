import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compare } from '../../src/cli/compare.js';
import { mark } from '../../src/cli/mark.js';
import { solve } from '../../src/cli/solve.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { SOLVER_NAMES } from '../../src/engine/solvers/index.js';
import { movesOf, spellMoves } from '../../src/engine/solvers/moves.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { spawnMazeRat } from '../support/cli.js';
import { run, saved } from '../support/subcommand.js';

const FORK = '#####\nS...E\n##.##\n#####\n';

const marked = (route, flags = {}, maze = saved(FORK)) => run(mark, maze, [saved(route)], flags);
const json = async (command, ...args) => JSON.parse((await run(command, ...args)).said);

it.each([
  ['rrrr', true, 'The route wins in 4 moves. The shortest is 4 moves.'],
  ['2r d u 2r', true, 'The route wins in 6 moves. The shortest is 4 moves.'],
  [`${'rl'.repeat(600)}\n4r`, true, 'wins in 1204 moves'],
  ['rrrrll', true, 'It goes on for 2 moves after the win'],
  ['rrdd', false, 'move 4 is illegal. From row 3, column 3, the way down is blocked.'],
  ['l', false, 'move 1 is illegal'],
  ['rr', false, 'does not win: after 2 moves it stops at row 2, column 3'],
  [' \n', false, 'There are no moves in it'],
  ['rr\r\nrx', false, '`x` in line 2 is not a move'],
  ['rrw', false, '`w` in line 1 is not a move'],
  ['2r\nr2', false, 'Keep to one way'],
  ['99999999999r', false, 'over 2,000,000 moves'],
])('marks route %#', async (route, passed, words) => {
  expect(await marked(route)).toEqual({ passed, said: expect.stringContaining(words) });
});

it.each([
  ['lines from Windows', 'R\r\nR\r\nR\r\nR\r\n'],
  ['a byte order mark', '\ufeffr, r, r, r'],
  ['UTF-16', Buffer.from('\ufeffr2\r\nr2\r\n', 'utf16le')],
])('reads a route saved with %s', async (_, route) => {
  expect((await marked(route)).passed).toBe(true);
});

it.each([
  ['rrdurr', 'right-hand', true, 'It is the route of right-hand, step for step.'],
  ['rrrr', 'right-hand', false, 'the route goes right and the rat goes down. Its right is open'],
  [
    'rrd',
    'right-hand',
    false,
    'step 4. From row 3, column 3, the route has ended and the rat goes up',
  ],
  ['rrrrl', 'left-hand', false, 'the route goes left and the rat has stopped'],
  ['rrrr', 'bfs', false, 'bfs is a flood'],
])('marks %s as %s', async (route, as, passed, words) => {
  expect(await marked(route, { as })).toEqual({ passed, said: expect.stringContaining(words) });
});

it('gives the marking as JSON', async () => {
  expect(JSON.parse((await marked('rrdd', { as: 'right-hand', json: true })).said)).toEqual({
    passed: false,
    won: false,
    outcome: 'illegal',
    length: 4,
    made: 3,
    shortest: 4,
    end: [2, 2],
    illegal: { step: 4, move: 'down' },
    as: 'right-hand',
    difference: {
      step: 4,
      from: [2, 2],
      given: 'down',
      expected: 'up',
      reason: 'A dead end, so it turns back.',
    },
  });
});

it.each(SOLVER_NAMES)('the moves of %s pass, and compare agrees with solve', async (algorithm) => {
  const { moves, trace, shortest, ...summary } = await json(solve, 'deitel', {
    algorithm,
    json: true,
  });
  const as = trace[0].heading ? algorithm : undefined;
  expect((await marked(moves, { as }, 'deitel')).passed).toBe(true);
  expect([moves.length, trace.length]).toEqual([as ? summary.steps : shortest, summary.steps + 1]);
  expect((await json(compare, 'deitel', { json: true })).solvers).toContainEqual(summary);
});

it('solves and marks a puzzle, and refuses the rats there', async () => {
  const code = 'cat-easy-brie';
  const { moves, shortest } = await json(solve, code, { json: true });
  expect((await marked(moves, {}, code)).said).toContain(`wins in ${shortest} moves`);
  expect((await marked(moves, { as: 'dfs' }, code)).said).toContain('only plain mazes');
  expect((await run(solve, code, { algorithm: 'dfs' })).said).toContain('only plain mazes');
  expect((await run(compare, code, {})).said).toContain('only plain mazes');
});

it('says when the cat catches a route that ignores it', async () => {
  const plain = { ...generate(parseCode('cat-easy-brie')), puzzle: undefined };
  const straight = spellMoves(movesOf(plain, walkOf(plain, 'bfs')));
  expect(await marked(straight, {}, 'cat-easy-brie')).toEqual({
    passed: false,
    said: expect.stringMatching(/^The route fails: move \d+ is caught by the cat at row/),
  });
});

it('names a route that is no file', async () => {
  expect((await run(mark, 'maze', ['rrdd'], {})).said).toMatch(
    /^`rrdd`: .*no such file.* - for stdin/,
  );
});

it('takes stdin, and prints and exits as docs/marking.md shows', async () => {
  const page = readFileSync(new URL('../../docs/marking.md', import.meta.url), 'utf8');
  const args = ['mark', saved(FORK), '-', '--as', 'right-hand'];
  const { stdout, status } = await spawnMazeRat(args, { input: 'rrrr\n' });
  expect(page).toContain(`--as right-hand\n${stdout}\`\`\``);
  expect(status).toBe(1);
});

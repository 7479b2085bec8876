import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { linesOf } from '../../src/cli/lines.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { mazeRat } from '../support/cli.js';

const bestOf = (code) =>
  bestLine(generate(parseCode(code)))
    .map(([letter]) => letter)
    .join('');
const play = async (code, ...lines) =>
  (await mazeRat(['play', code], { input: lines.join('\n') })).stdout;

test('a line may hold many moves, and one that is not moves is answered', async () => {
  const stdout = await play('small-rat', 'w', 'z', 'r1 l2', bestOf('small-rat'));
  expect(stdout).toContain('Nothing moved: `w` is not a move.');
  expect(stdout).toContain('Nothing moved: `z` is not a move.');
  expect(stdout).toContain('Stopped at move 3 of 3, which is left.\nThat move is illegal');
  expect(stdout).toMatch(/You won!\n$/);
});

test('a puzzle teaches its rule, and can be lost, taken back, hinted and won', async () => {
  const best = bestOf('cat-easy-brie');
  const stdout = await play('cat-easy-brie', best.slice(0, 2), 'RESTART', 'r 9w', 'h', 'z', best);
  const [first, moved, restarted, caught, hinted, undone, won] =
    stdout.split(/Next move.*w=Wait.*\n/);
  expect(first).toMatch(/^After your move, a cat.*\n#+\n(.*C.*)Moves: 0\./s);
  expect(moved).toContain('Moves: 2.');
  expect(caught).toContain('The cat caught you!');
  expect(hinted).toContain('Undo 1 press.');
  expect([first.endsWith(restarted), undone]).toEqual([true, restarted]);
  expect(won).toContain(
    `Moves: ${best.length}. Par: ${best.length}. Stars: 2 of 3.\nCongratulations`,
  );
});

test('a huge line is refused whole, and play goes on', async () => {
  const stdout = await play('small-rat', `r${' '.repeat(200_000)}x`, bestOf('small-rat'));
  expect(stdout).toContain('That line was ignored: it is over 100000 characters long.');
  expect(stdout).toMatch(/You won!\n$/);
});

test('lines of any ending are cut to a length, and read only as they are asked for', async () => {
  function* endless() {
    yield* ['a\r', '\nb\rlong', 'er\n\n'];
    for (;;) yield 'c\n';
  }
  const lines = [];
  for await (const line of linesOf(Readable.from(endless()), 5)) if (lines.push(line) === 5) break;
  expect(lines).toEqual(['a', 'b', 'longe', '', 'c']);
});

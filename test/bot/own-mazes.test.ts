import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { codeOf, find, gridOf, stepsOf, typed, wayOut } from '../support/boards.js';
import { growTree } from '../support/mazes.js';
import { newChannel } from '../support/person.js';
import { scratchFolder } from '../support/scratch.js';
import { expectPrivate, refusal, sees, startWorld } from '../support/world.js';

const BEND = '#####\nS   #\n### #\n### E\n#####';
const BEND_BOARD = ['#####', '*   #', '### #', '### E', '#####'];

test('each size has a code, and a board that fits', async () => {
  const { starter } = await startWorld();
  const boards = { small: [15, 9], medium: [27, 13], large: [27, 25], huge: [28, 25] };
  for (const [size, sides] of Object.entries(boards)) {
    const board = await starter.command('maze', { size });
    const grid = gridOf(board);
    expect([grid[0].length, grid.length]).toEqual(sides);
    expect(gridOf(await starter.command('maze', { name: codeOf(board) }))).toEqual(grid);
  }
});

test('options that contradict each other get a private sentence', async () => {
  const { starter } = await startWorld();
  const file = starter.upload(BEND);
  expectPrivate(
    await starter.command('maze', { name: 'maze', size: 'small' }),
    '`name` and `size`',
  );
  expectPrivate(await starter.command('solve', { size: 'small', file }), '`size` and `file`');
  expectPrivate(await starter.command('compare', { name: 'maze', file }), '`name` and `file`');
  expectPrivate(await starter.command('maze', { legend: 'wall=#' }), '`legend`');
  expect(codeOf(await starter.command('maze', { name: 'small-a', size: 'small' }))).toBe('small-a');
});

test('an upload is played, and its first board says how it was read', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { file: starter.upload(BEND) });
  expect(gridOf(board)).toEqual(BEND_BOARD);
  expect(board.content).toMatch(
    /Read as 5 × 5, walls `#`; start at row 2, column 1;.*shortest route 6 steps/,
  );
  await starter.press(board, 'right');
  expect(board.content).not.toContain('Read as');
});

test('a legend settles what is unclear, and a refusal leaves the session as it was', async () => {
  const { starter } = await startWorld();
  await starter.command('maze', { name: 'island' });
  const file = starter.upload('11111\n20001\n11101\n11103\n11111');
  expectPrivate(await starter.command('maze', { file }), /line \d.*legend/is);
  expect((await starter.command('maze')).content).toContain('island');
  expect(gridOf(await starter.command('maze', { file, legend: 'wall=1 start=2 exit=3' }))).toEqual(
    BEND_BOARD,
  );
});

test('a file name stays text', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', {
    file: starter.upload(BEND, '``` @everyone\n# <@1>.txt'),
  });
  expect(board.content.split('\n')[0]).toBe('**`ˋˋˋ @everyone�# <@1>.txt`** · 0 steps');
});

test('after a slow download, each answer is as private as it should be, and none is stray', async () => {
  const world = await startWorld();
  world.trouble('download', { delayInMs: 3200 }, Infinity);
  const cases = [
    ['maze', BEND, {}, false, '0 steps'],
    ['maze', BEND, { private: true }, true, '0 steps'],
    ['maze', 'no maze here', {}, true, 'mine.txt'],
    ['solve', BEND, {}, false, 'exit in 6 steps'],
  ];
  await Promise.all(
    cases.map(async ([command, text, options, isPrivate, ending]) => {
      const channel = newChannel();
      const person = world.person({ channel });
      const answer = await person.command(command, { file: person.upload(text), ...options });
      await sees(answer, ending);
      expect(answer.isPrivate).toBe(isPrivate);
      await expect.poll(() => world.discord.messages.in(channel)).toEqual([answer]);
    }),
  );
});

test('a file over the limit is refused: before the download if it says so, else during it', async () => {
  const world = await startWorld();
  const file = world.starter.upload('#'.repeat(3_000_000));
  expectPrivate(await world.starter.command('maze', { file }), '512 KiB');
  expect(world.requests('download')).toEqual([]);
  expectPrivate(await world.starter.command('maze', { file: { ...file, size: 10 } }), '512 KiB');
  const pdf = { ...world.starter.upload('%PDF-1.7'.padEnd(600_000)), filename: 'mazes.pdf' };
  expectPrivate(await world.starter.command('maze', { file: pdf }), 'is a PDF');
});

test('a download that fails, is redirected or never ends is refused', async () => {
  const world = await startWorld();
  const file = world.starter.upload(BEND);
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  const hurried = vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => timeout(ms / 10));
  onTestFinished(() => hurried.mockRestore());
  const troubles = [
    [refusal(404), 'answered 404'],
    [{ respond: { status: 302, headers: { location: file.url } } }, 'answered 302'],
    [{ loseReply: true }, 'connection failed'],
    [{ delayOutMs: 60_000 }, 'timed out after 10 s'],
  ];
  for (const [trouble, cause] of troubles) {
    world.trouble('download', trouble);
    expectPrivate(await world.starter.command('maze', { file }), cause);
  }
  expect(world.requests('download')).toHaveLength(troubles.length);
});

test("MAZES_DIR adds a host's mazes, and logs and skips what it can't use", async () => {
  const folder = scratchFolder();
  const files = {
    'Bend.TXT': BEND,
    'broken.txt': 'just words',
    'maze.txt': BEND,
    'small-a.txt': BEND,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const world = await startWorld({ MAZES_DIR: folder });

  const board = await world.starter.command('maze', { name: 'bend' });
  expect([gridOf(board), board.content.includes('Read as')]).toEqual([BEND_BOARD, true]);
  expect(world.log.match(/Skipped `[^`]+`/g)).toEqual(
    ['broken.txt', 'maze.txt', 'small-a.txt'].map((name) => `Skipped \`${name}\``),
  );
});

test('a 255 × 255 maze is played and solved through a window that follows', async () => {
  const { starter } = await startWorld();
  const maze = growTree({ width: 255, height: 255 }, 'big');
  const board = await starter.command('maze', { file: starter.upload(makePlainText(maze)) });
  expect(board.content).toContain(
    'Rows 1–25 of 255, columns 1–28 of 255. The exit is 252 down and 254 right.',
  );

  const way = wayOut(maze);
  for (let from = 0; from < way.length; from += 1000) {
    await starter.type(board, typed(way.slice(from, from + 1000)));
    expect(find(board, '*')[0]).not.toBe(-1);
    expect(gridOf(board).map((row) => row.length)).toEqual(Array(25).fill(28));
  }
  expect([stepsOf(board), board.content.includes('You won')]).toEqual([way.length, true]);

  const run = await starter.command('solve', { speed: 'fast' });
  await sees(run, /Rows 231–255.*reached the exit/s);
});

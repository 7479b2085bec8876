import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { growTree } from '../../src/engine/generators/growing-tree.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { codeOf, find, gridOf, stepsOf, typed, wayOut } from '../support/boards.js';
import { scratchFolder } from '../support/scratch.js';
import { expectPrivate, refusal, sees, startWorld } from '../support/world.js';

const BEND = '#####\nS   #\n### #\n### E\n#####';
const BEND_BOARD = ['#####', '*   #', '### #', '### E', '#####'];

test.each([
  ['small', 15, 9],
  ['medium', 27, 13],
  ['large', 27, 25],
  ['huge', 28, 25],
])('size:%s has a code and shows %i × %i', async (size, width, height) => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { size });
  expect([gridOf(board)[0].length, gridOf(board).length]).toEqual([width, height]);
  expect(gridOf(await starter.command('maze', { name: codeOf(board) }))).toEqual(gridOf(board));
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
  expectPrivate(await starter.command('maze', { file }), /line \d.*legend/i);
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

test.each([
  ['a public board', BEND, {}, false],
  ['a private board', BEND, { private: true }, true],
  ['a private refusal', 'no maze here', {}, true],
])('a slow download ends in %s, with no stray message', async (_, text, options, isPrivate) => {
  const world = await startWorld();
  world.trouble('download', { delayInMs: 3200 });
  const answer = await world.starter.command('maze', {
    file: world.starter.upload(text),
    ...options,
  });
  expect(answer.isPrivate).toBe(isPrivate);
  expect(world.discord.messages.in(world.channel)).toEqual([answer]);
});

test('a run goes on after a slow download', async () => {
  const world = await startWorld();
  world.trouble('download', { delayInMs: 2200 });
  await sees(
    await world.starter.command('solve', { file: world.starter.upload(BEND) }),
    'exit in 6 steps',
  );
});

test('a file over the limit is refused: before the download if it says so, else during it', async () => {
  const world = await startWorld();
  const file = world.starter.upload('#'.repeat(3_000_000));
  expectPrivate(await world.starter.command('maze', { file }), '512 KiB');
  expect(world.requests('download')).toEqual([]);
  expectPrivate(await world.starter.command('maze', { file: { ...file, size: 10 } }), '512 KiB');
});

test('a download that fails, is redirected or never ends is refused', async () => {
  const world = await startWorld();
  const file = world.starter.upload(BEND);
  const troubles = [
    [refusal(404), 'answered 404'],
    [{ respond: { status: 302, headers: { location: file.url } } }, 'connection failed'],
    [{ delayOutMs: 60_000 }, 'timed out after 10 s'],
  ];
  for (const [trouble, cause] of troubles) {
    world.trouble('download', trouble);
    expectPrivate(await world.starter.command('maze', { file }), cause);
  }
  expect(world.requests('download')).toHaveLength(3);
});

test.each([
  ['a code block', `Try this!\n\`\`\`\n${BEND}\n\`\`\` or \`\`\`this\`\`\``, []],
  ['a code block with a language', `\`\`\`txt\n${BEND}\`\`\``, []],
  ['a code block that starts on its fence', `\`\`\`${BEND.replaceAll('#', 'x')}\`\`\``, []],
  ['an attachment', 'Try this!', [{ filename: 'bend.txt', bytes: Buffer.from(BEND) }]],
])('Play this maze takes %s', async (_, content, files) => {
  const { starter, other, discord } = await startWorld();
  const board = await starter.useApp('Play this maze', discord.say(other.actor, content, files));
  expect([gridOf(board), board.isPrivate]).toEqual([BEND_BOARD, false]);
  expect(board.content).toContain('Read as');
});

test('Play this maze says where a legend can be given', async () => {
  const { starter, discord } = await startWorld();
  const posted = discord.say(starter.actor, '```\n11111\n20003\n11111\n```');
  expectPrivate(await starter.useApp('Play this maze', posted), /legend.*`\/maze file:`/);
});

test('Play this maze refuses a message with no maze', async () => {
  const { starter, discord } = await startWorld();
  expectPrivate(
    await starter.useApp('Play this maze', discord.say(starter.actor, 'Hello')),
    'no maze',
  );
  expectPrivate(
    await starter.useApp('Play this maze', await starter.command('compare')),
    'no maze',
  );
});

test("Play this maze takes the stored maze of a game's, a replaced game's or a run's board", async () => {
  const { starter } = await startWorld();
  const game = await starter.command('maze', { name: 'huge-rat' });
  const fresh = game.content;
  await starter.press(game, 'right');
  expect((await starter.useApp('Play this maze', game)).content).toBe(fresh);
  await sees(game, 'replaced');
  expect((await starter.useApp('Play this maze', game)).content).toBe(fresh);
  const run = await starter.command('solve', { speed: 'paused' });
  expect((await starter.useApp('Play this maze', run)).content).toBe(fresh);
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
  const maze = growTree({ width: 255, height: 255 }, seededRandom('big'));
  const board = await starter.command('maze', { file: starter.upload(makePlainText(maze)) });
  expect(board.content).toContain(
    'Rows 1–25 of 255, columns 1–28 of 255. The exit is 252 down and 254 right.',
  );

  const way = wayOut(maze);
  for (let from = 0; from < way.length; from += 200) {
    await starter.type(board, typed(way.slice(from, from + 200)));
    expect(find(board, '*')[0]).not.toBe(-1);
    expect(gridOf(board).map((row) => row.length)).toEqual(Array(25).fill(28));
  }
  expect([stepsOf(board), board.content.includes('You won')]).toEqual([way.length, true]);

  const run = await starter.command('solve', { speed: 'fast' });
  await sees(run, /Rows 231–255.*reached the exit/s);
});

import { expect, test } from 'vitest';
import { bundled, gridOf, lookOf, stepsOf, typed, wayOut } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { refusal, sees, startWorld } from '../support/world.js';

const emojiRows = ({ content }) =>
  content.split('\n').filter((line) => /^\p{Extended_Pictographic}+$/u.test(line));

test('Look goes round the three, each with its key, in one request a press', async () => {
  const { starter, other, exchanges } = await startWorld();
  const board = await starter.command('maze', { name: 'huge-rat' });
  await starter.press(board, 'Stride: dash', 'right');
  exchanges.length = 0;
  for (const [look, key] of [
    ['emoji', 'You are 🐀, the exit is 🏁'],
    ['picture', 'You are the white rat'],
    ['text', 'You are `*`, the exit is `E`'],
  ]) {
    await other.press(board, 'Look');
    expect([lookOf(board), stepsOf(board)]).toEqual([look, 1]);
    expect(board.content).toContain(key);
  }
  expect(board.attachments).toEqual([]);
  expect(exchanges.map(({ kind }) => kind)).toEqual(['callback', 'callback', 'callback']);
});

test('emoji scroll in 11 × 13, and stay under what Discord draws', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'maze', look: 'emoji' });
  await starter.type(board, typed(wayOut(bundled('maze')).slice(0, -1)));
  expect(board.content).toMatch(/The exit is 1 right/);
  expect(emojiRows(board).join('')).toContain('🐀🏁');

  const huge = await starter.command('maze', { size: 'huge' });
  expect(emojiRows(huge).map((row) => [...row].length)).toEqual(Array(13).fill(11));
  expect(huge.content.match(/\p{Extended_Pictographic}/gu).length).toBeLessThan(199);
});

test('a picture is replaced at each press, and gives way to text where files fail', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await starter.command('maze', { name: 'maze', look: 'picture' });
  await starter.press(board, 'right');
  expect(board.attachments).toMatchObject([
    { description: expect.stringContaining('You are at row 2, column 2') },
  ]);
  expect(Buffer.from(board.attachments[0].bytes).toString('ascii', 1, 4)).toBe('PNG');

  world.trouble('callback', refusal(400, 40005));
  await starter.press(board, 'right');
  await sees(board, '2 steps');
  expect([lookOf(board), gridOf(board)[1].indexOf('*')]).toEqual(['text', 2]);
  await starter.press(board, 'right');
  expect(lookOf(board)).toBe('picture');

  const bare = await starter.in(newChannel({ forbidsFiles: true })).command('maze');
  expect([lookOf(bare), bare.content.includes('You are `*`')]).toEqual(['text', true]);
});

test("a person's last choice is their default, and changing it starts and ends no game", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const elsewhere = async (person, name = 'maze', options = {}) =>
    lookOf(await person.in(newChannel()).command(name, options));
  const paused = { speed: 'paused' };
  await starter.press(await starter.command('maze', { name: 'maze' }), 'right');
  expect(await elsewhere(other, 'solve', paused)).toBe('text');

  const board = await other.command('maze', { look: 'emoji' });
  expect([board.isPrivate, lookOf(board), stepsOf(board)]).toEqual([false, 'emoji', 1]);
  await world.startBot();
  expect([await elsewhere(other), await elsewhere(starter)]).toEqual(['emoji', 'text']);

  await starter.press(board, 'Look');
  expect(await elsewhere(starter, 'solve', paused)).toBe('picture');
  await other.press(await other.in(newChannel()).command('solve', paused), 'Look', 'Look');
  expect(await elsewhere(other, 'puzzle')).toBe('text');
});

test('a run has its key in every look, and a key names no exit where there is none', async () => {
  const { starter } = await startWorld();
  const run = await starter.command('solve', { name: 'maze', speed: 'paused' });
  for (const key of [
    'The rat is 🐀, the exit',
    'The rat is white, the exit',
    'The rat is `^>v<`',
  ]) {
    await starter.press(run, 'Step', 'Look');
    expect(run.content).toContain(key);
  }
  expect(stepsOf(run)).toBe(3);

  const sealed = await starter.command('maze', { name: 'no-exit' });
  expect(sealed.content).toContain('You are `*`');
  expect(sealed.content).not.toContain('the exit is');
});

test('no look shows what is in fog', async () => {
  const { starter } = await startWorld();
  const shown = [];
  // They differ only in what can't be seen from the start.
  for (const hidden of ['#   #', '# # #']) {
    const file = starter.upload(`#####\n#S  #\n### #\n### #\n${hidden}\n# # #\n###E#`);
    const board = await starter.command('maze', { file, fog: true, look: 'text' });
    const views = [(await starter.press(board, 'Type')).answer.data.components[0].content];
    for (let looks = 0; looks < 3; looks++) {
      await starter.press(board, 'Look');
      views.push(board.content, ...board.attachments.map((each) => [each.bytes, each.description]));
    }
    shown.push(views);
  }
  expect(shown[0]).toHaveLength(5);
  expect(shown[0]).toEqual(shown[1]);
});

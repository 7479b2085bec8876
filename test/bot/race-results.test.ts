import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { TABLES } from '../../src/storage/table-list.js';
import { labelsOf } from '../support/boards.js';
import { LANE, offers, openRace, start, WIN } from '../support/races.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const statsOf = async (person) => (await person.command('stats')).content;

test("the rat's win is the rat's", async () => {
  const world = await startWorld();
  const { starter } = world;
  const [lobby, board] = await openRace(world);
  await start(world, lobby, board);
  world.now += 20_000;
  await starter.press(board, ...WIN);
  expect(board.content).toContain('🥈 **You finished in place 2.**');
  await sees(lobby, /🥇 🐀 The rat · 0:16.0\n🥈.*\n🏆 Wins: 🐀 The rat 1$/);
  expect(await statsOf(starter)).toContain('Raced: 1 · Won: 0');
});

test('boards tell of a finish, give a place so far, and then the final one', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [lobby, first] = await openRace(world);
  const second = await other.open(lobby, 'Join');
  await start(world, lobby, first, second);
  await other.press(second, 'right');
  const height = second.content.split('\n').length;
  await starter.press(first, ...WIN);
  expect(first.content).toContain('in place 1 so far');
  const hurry = `Someone finished. Ends <t:${(world.now + MINUTE) / 1000}:R>`;
  await sees(second, hurry);
  await other.press(second, 'right');
  expect([second.content, second.content.split('\n').length]).toEqual([
    expect.stringContaining(hurry),
    height,
  ]);
  await other.press(second, 'right', 'right');
  await sees(first, 'You won!');
  await sees(second, 'You finished in place 2');
  expect(world.versionsOf(second).filter(({ content }) => /You won/.test(content))).toEqual([]);
});

test.each(['during the race', 'after it'])(
  'a winner who is forgotten %s leaves a nameless place',
  async (when) => {
    const world = await startWorld();
    const { starter, other } = world;
    const [lobby, first] = await openRace(world);
    const second = await other.open(lobby, 'Join');
    await start(world, lobby, first, second);
    await starter.press(first, ...WIN);
    if (when === 'during the race') await starter.forget();
    await other.press(second, ...WIN);
    if (when === 'after it') await starter.forget();
    expect(await statsOf(other)).toContain('Raced: 1 · Won: 0');
    await other.open(lobby, labelsOf(lobby).includes('Join') ? 'Join' : 'Rematch');
    await sees(lobby, `🥇 *Someone* · 0:00.0 · 4 steps\n🥈 ${other.name}`);
    expect(lobby.content).not.toContain('Wins');
  },
);

test('a win counts though the bot was down when its race ended', async () => {
  const world = await startWorld();
  const [lobby, board] = await openRace(world);
  await world.other.open(lobby, 'Join');
  await start(world, lobby, board);
  await world.starter.press(board, ...WIN);
  await world.startBot();
  expect(await statsOf(world.starter)).toContain('Raced: 1 · Won: 0');
  world.now += MINUTE;
  expect(await statsOf(world.starter)).toContain('Raced: 1 · Won: 1');
});

test('Quit, /forget and Join give no second attempt', async () => {
  const world = await startWorld();
  const { starter, other, settings } = world;
  const [lobby, first] = await openRace(world);
  await other.open(lobby, 'Join');
  expect((await other.forget()).content).not.toContain('race');
  const second = await other.open(lobby, 'Join');
  await start(world, lobby, first, second);
  await other.press(second, 'right', 'Quit', 'Yes, quit');
  expect(labelsOf(await other.open(lobby, 'Join'))).toEqual(['Refresh']);
  await sees(await other.forget(), 'a second attempt at the race');
  await sees(await other.forget(), 'a second attempt at the race');
  for (const { name } of TABLES) {
    expect(JSON.stringify(await rowsOf(settings.DATABASE_URL, name))).not.toContain(other.id);
  }
  const [[{ value: secret }], [{ subject, hash }]] = await Promise.all(
    ['secrets', 'bars'].map((table) => rowsOf(settings.DATABASE_URL, table)),
  );
  expect(hash).toBe(createHmac('sha256', secret).update(`${subject}:${other.id}`).digest('hex'));
  expectPrivate(await other.open(lobby, 'Join'), 'your one attempt');

  await starter.press(first, ...WIN);
  await offers(lobby, 'Rematch');
  expect((await other.open(lobby, 'Rematch')).content).toContain(other.name);
  world.now += DAY;
  await world.startBot();
  await expect.poll(() => rowsOf(settings.DATABASE_URL, 'bars')).toEqual([]);
});

test.each([
  ['its lobby', [], 'was cancelled'],
  ['its countdown', ['Start'], 'The race is over'],
])('a race ends if its only racer is forgotten in %s', async (_, presses, ending) => {
  const world = await startWorld();
  const [lobby] = await openRace(world);
  await world.starter.press(lobby, ...presses);
  await world.starter.forget();
  expect(labelsOf(await world.other.command('race', { size: 'small' }))).toContain('Start');
  await sees(lobby, ending);
});

test('a name stays text, and a time follows the language', async () => {
  const world = await startWorld();
  world.starter = world.person({ nickname: '**@everyone**', locale: 'de' });
  const [lobby, board] = await openRace(world, { file: world.starter.upload(LANE) });
  await world.starter.press(lobby, 'Starten');
  world.now += 10_300;
  await sees(board, '```');
  await world.starter.press(board, ...WIN);
  expect(board.content).toContain('0:07,3');
  await sees(lobby, '🥇 \\*\\*\\@everyone\\*\\* · 0:07,3');
});

import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { labelsOf, lookOf, menusOf, stepsOf } from '../support/boards.js';
import { levelOf, lineOf, ON_SECOND_SHARD, solve, storeWins } from '../support/journey.js';
import { newChannel, newMessageOf } from '../support/person.js';
import { emptyDatabase, rowsOf } from '../support/scratch.js';
import { expectPrivate, MINUTE, sees, startWorld, worldWithoutBot } from '../support/world.js';

const pick = async (person, map, level) =>
  newMessageOf(await person.choose(map, `journey-${level}`));
const statsOf = async (person) => (await person.command('stats')).content;

async function skip(world, board, times) {
  for (let left = times; left > 0; left--) {
    world.now += 1000;
    board = await world.starter.open(board, 'Skip');
  }
  return board;
}

test('the first levels teach in one sentence each, and a win gives stars and Next', async () => {
  const { starter } = await startWorld();
  const first = await starter.command('journey');
  expectPrivate(first, /journey-1-1.*World 1: The Pantry\nWalk to the exit with the arrows\.$/s);
  await solve(starter, first);
  expect(first.content).toMatch(
    /won!\*\*\n⭐⭐⭐ Not one step wasted!\n.*\n-# 6 more wins open world 2\.$/,
  );
  const second = await starter.open(first, 'Next');
  expectPrivate(second, /journey-1-2.*Pantry\nEat every cheese to open the exit\.$/s);
  expect(await statsOf(starter)).toContain('3 of 300 ⭐');
});

test('a level of several parts that teaches shows its lesson, and not their rules', async () => {
  const world = await startWorld();
  await storeWins(world, world.starter, 51);
  const board = await world.starter.command('journey');
  expect(board.content).toMatch(/The Shed\nLure the cat into the trap, and both are gone\.$/);
  expect((await skip(world, board, 1)).content).toContain('A trap catches you');
});

test('the level in play comes back anywhere, and leaves other games alone', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const mazes = [
    await starter.command('maze', { name: 'maze' }),
    await starter.command('maze', { name: 'maze', private: true }),
  ];
  const board = await starter.command('journey');
  await starter.press(board, 'right');
  await world.startBot();
  const inDm = starter.in(newChannel({ guildId: undefined }));
  const again = await inDm.command('journey', { look: 'text' });
  expect([levelOf(again), stepsOf(again), lookOf(again)]).toEqual(['1-1', 1, 'text']);
  for (const maze of mazes) await starter.press(maze, 'right');
  expect(mazes.map(stepsOf)).toEqual([1, 1]);
  await starter.command('puzzle', { name: 'journey-1-3', private: true });
  await inDm.press(again, 'right');
  expect([stepsOf(again), stepsOf(await other.command('journey'))]).toEqual([2, 0]);
});

test('two /journey at once make one game', async () => {
  const world = await startWorld();
  const { starter } = world;
  const elsewhere = starter.in(newChannel({ guildId: '100000000000000001' }));
  const boards = await Promise.all([starter, elsewhere].map((each) => each.command('journey')));
  await expect.poll(() => boards.filter((each) => labelsOf(each).includes('Skip'))).toHaveLength(1);
  expect(await rowsOf(world.settings.DATABASE_URL, 'games')).toHaveLength(1);
});

test('two /journey at once, on two shards, leave one level in play', async () => {
  const world = await worldWithoutBot();
  for (const SHARDS of ['0', '1']) await world.addBot({ SHARDS, SHARD_COUNT: '2' });
  const places = [undefined, ON_SECOND_SHARD].map((guildId) => newChannel({ guildId }));
  await Promise.all(places.map((channel) => world.starter.in(channel).command('journey')));
  await world.stopBot();
  const games = await rowsOf(world.settings.DATABASE_URL, 'games');
  expect(games.filter(({ status }) => status === 'playing')).toHaveLength(1);
});

test('in words, a board has Describe as well as Map and Skip', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('journey', { look: 'words' });
  expect(labelsOf(board)).toEqual(expect.arrayContaining(['Describe', 'Map', 'Skip']));
  expect(labelsOf(await starter.open(board, 'Skip'))).toContain('Describe');
});

test('a skipped level keeps its moves, and waits until the later ones are tried', async () => {
  const world = await startWorld();
  const { starter } = world;
  const first = await starter.command('journey');
  await starter.press(first, 'right');
  await solve(starter, await skip(world, first, 1));
  await sees(first, 'Your moves here are kept');
  const third = await starter.command('journey');
  expect(levelOf(third)).toBe('1-3');

  const back = await skip(world, third, 8);
  expect([levelOf(back), stepsOf(back)]).toEqual(['1-1', 1]);
  expect(back.content).toContain('6 more wins open world 2');
  expect(levelOf(await skip(world, back, 1))).toBe('1-3');
});

test("a slow double tap on Skip skips one level, though it lands on the next one's", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const second = await skip(world, await starter.command('journey'), 1);
  world.now += 600;
  await starter.press(second, 'Skip');
  expect(levelOf(await other.open(await other.command('journey'), 'Skip'))).toBe('1-2');
  expect(levelOf(await starter.command('journey'))).toBe('1-2');
});

test('after a replay, Next passes over what was skipped', async () => {
  const world = await startWorld();
  const { starter } = world;
  await storeWins(world, starter, 1);
  const map = await starter.open(await skip(world, await starter.command('journey'), 1), 'Map');
  const replay = await solve(starter, await pick(starter, map, '1-1'));
  expect(levelOf(await starter.open(replay, 'Next'))).toBe('1-3');
});

test('seven wins open the next world, and no menu does before', async () => {
  const world = await startWorld();
  const { starter, discord } = world;
  await storeWins(world, starter, 6);
  const board = await starter.command('journey');
  const map = await starter.open(board, 'Map');
  expect(map.content).toMatch(/`2 2 2 2 2 2 - - - -` 1\sThe Pantry\n1 more win opens world 2/);
  const forged = (value) => newMessageOf(discord.press(starter.actor, map, 'journey:level', value));
  expectPrivate(await forged('journey-2-1'), 'not open yet');

  await solve(starter, board);
  expect(board.content).toContain('**World 2: The Ice House** is open');
  expect(levelOf(await skip(world, await starter.open(board, 'Next'), 3))).toBe('2-1');
});

test('the map replays any open level, and the best stars are kept', async () => {
  const world = await startWorld();
  const { starter } = world;
  await storeWins(world, starter, 35);
  const inPlay = await starter.command('journey');
  await starter.press(inPlay, lineOf(inPlay)[0].replace('wait', 'Wait'));
  const map = await starter.open(inPlay, 'Map');
  expectPrivate(map, /70 of 300 ⭐.*`2 2 2 2 2 - - - - -` 4\sThe Cellar.*🔒 5\sThe Kitchen/s);
  expect(map.attachments).toHaveLength(1);
  expect(menusOf(map).map(({ options }) => options.length)).toEqual([4, 10]);

  await starter.choose(map, 'World 1: The Pantry');
  const replay = await solve(starter, await pick(starter, map, '1-1'));
  expect(await statsOf(starter)).toContain('71 of 300');
  const worse = await starter.open(replay, 'Play again');
  await starter.press(worse, 'right', 'left', 'right', 'left');
  await solve(starter, worse);
  expect(worse.content).toMatch(/⭐☆☆.*Your best here is still ⭐⭐⭐/s);
  expect(await statsOf(starter)).toContain('71 of 300');
  const resumed = await starter.command('journey');
  expect([levelOf(resumed), stepsOf(resumed)]).toEqual(['4-6', 1]);
});

test('Next on an old board brings back the level in play', async () => {
  const world = await startWorld();
  const { starter } = world;
  const first = await solve(starter, await starter.command('journey'));
  await starter.open(first, 'Play again');
  const third = await skip(world, await starter.open(first, 'Next'), 1);
  world.now += MINUTE;
  expect(levelOf(await starter.open(first, 'Next'))).toBe('1-3');
  await sees(third, 'goes on in a newer');
});

test('a hint or a watched rat costs the third star, even after Quit and Play again', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const hinted = await starter.command('journey');
  await starter.press(hinted, 'Hint', 'Yes, hint', 'Quit');
  expect((await solve(starter, await starter.open(hinted, 'Play again'))).content).toMatch(
    /⭐⭐☆.*A hint helped/s,
  );
  const watched = await other.command('journey');
  await other.press(watched, 'Quit');
  const run = await other.open(watched, 'Watch the rat');
  await expect.poll(() => labelsOf(run)).toContain('Replay');
  world.now += 1000;
  await other.press(watched, 'Keep playing');
  expect((await solve(other, watched)).content).toMatch(/⭐⭐☆.*The rat helped/s);
});

test("a world's card goes up once, with its player's name as plain text", async () => {
  const world = await startWorld();
  const player = world.person({ nickname: '**@everyone**' });
  await storeWins(world, player, 9);
  const board = await solve(player, await player.command('journey'));
  expect(board.content).toContain('You have finished **World 1: The Pantry**');
  const answers = await Promise.all([player.open(board, 'Share'), player.open(board, 'Share')]);
  const [card, ...others] = answers.filter(({ isPrivate }) => !isPrivate);
  expect(others).toEqual([]);
  expect(card.content).toContain(String.raw`\*\*\@everyone\*\* has finished`);
  expect(card.content).toContain('21 of 30 ⭐');
  expectPrivate(await world.other.open(card, 'Journey'), 'journey-1-1');
});

test('the last level ends the journey, which leads on to hard mixes', async () => {
  const world = await startWorld();
  const { starter } = world;
  await storeWins(world, starter, 99);
  const board = await starter.command('journey');
  expectPrivate(await starter.open(board, 'Skip'), 'No other level');
  await solve(starter, board);
  expect(board.content).toMatch(/finished the journey.*201 of 300/s);
  expect((await starter.open(board, 'Share')).content).toContain('the whole journey');
  const map = await starter.command('journey');
  expectPrivate(map, 'finished the journey');
  expectPrivate(await starter.open(map, 'Hard mix'), 'mix-hard-');
});

test('stars and the level in play survive copy-db, and go with /forget', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await starter.open(await solve(starter, await starter.command('journey')), 'Next');
  await starter.press(board, 'right');
  const [from, to] = [world.settings.DATABASE_URL, await emptyDatabase()];
  expect(await copyDatabase(parseLocation(from), parseLocation(to), () => {})).toBeUndefined();
  world.settings.DATABASE_URL = to;
  await world.startBot();
  const copied = await starter.command('journey');
  expect([levelOf(copied), stepsOf(copied)]).toEqual(['1-2', 1]);
  expect(await statsOf(starter)).toContain('3 of 300');

  await starter.forget();
  world.now += 1000;
  await starter.open(copied, 'Skip');
  for (const table of ['journey_stars', 'games']) expect(await rowsOf(to, table)).toEqual([]);
  expect(levelOf(await starter.command('journey'))).toBe('1-1');
});

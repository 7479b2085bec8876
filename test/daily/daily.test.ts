import { expect, test, vi } from 'vitest';
import { reviewView } from '../../src/discord/daily/review-view.js';
import { scheduledRecipe } from '../../src/domain/daily/daily.js';
import { pointsFor, resultOfAttempt } from '../../src/domain/daily/result.js';
import { dayOf } from '../../src/domain/day.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { newGame, play } from '../../src/engine/game/game.js';
import { newHistory } from '../../src/engine/game/history.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { parOf } from '../../src/engine/par.js';
import { english } from '../../src/words/languages.js';
import { Lane } from '../../src/worker/lane.js';
import { buttonId, gridOf, labelsOf } from '../support/boards.js';
import { mazeOfDay, pressesToWin, storeDailies, winDaily } from '../support/daily.js';
import { newChannel } from '../support/person.js';
import { drawnPuzzle } from '../support/puzzles.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, NOON, startWorld } from '../support/world.js';
import { elsewhere, startSeason } from './season.js';

/** As an earlier release left a Wednesday. */
async function startInFog() {
  const world = await startWorld();
  world.now += DAY;
  await storeDailies(world, 1, { maze: generate(parseCode('large-brie')), recipe: 'large' });
  return storeDailies(world, 2);
}

test('each day of the week has its kind and level', () => {
  const monday = dayOf(NOON) - 1;
  expect(Array.from({ length: 8 }, (_, day) => scheduledRecipe(monday + day)).join(' ')).toBe(
    'mix-easy mix-medium mix-medium cat-medium mix-hard mix-hard cat-hard mix-easy',
  );
});

test('a win scores 100 × par ÷ moves and never under 10, and adds one to any streak', () => {
  expect([20, 21, 32, 199, 500].map((moves) => pointsFor(moves, 20))).toEqual([
    100, 95, 63, 10, 10,
  ]);
  const day = dayOf(NOON);
  const maze = drawnPuzzle('ice', 'S E');
  const game = { mode: { day }, maze, status: 'won', steps: 3, startedAt: NOON };
  const resultOn = (today) =>
    resultOfAttempt(
      game,
      [{ day: day - 1, streak: 41 }],
      { day: today, follows: today - 1 },
      NOON + MINUTE,
    );
  expect(resultOn(day)).toMatchObject({ streak: 42, ms: MINUTE, par: 1, points: 33 });
  expect(resultOn(day + 1)).toMatchObject({ outcome: 'late', streak: 0, points: 0 });
});

test('a puzzle daily states its terms, is made once for a crowd, and gives nothing away', async () => {
  const world = await startWorld();
  const { starter, discord } = world;
  world.now -= DAY;
  const jobs = vi.spyOn(Lane.prototype, 'run');
  const crowd = [starter, world.other.in(elsewhere()), world.moderator];
  const [board, ...others] = await Promise.all(crowd.map((person) => person.command('daily')));
  expect(jobs.mock.calls.map(([name]) => name)).toEqual(['daily']);
  jobs.mockRestore();

  expectPrivate(
    board,
    /^\*\*Daily 2026-03-09\*\* · 0 moves\n.*Closes <t:1773100800:R>.*one attempt.*refund no.*solve it elsewhere/s,
  );
  expect(board.content).not.toMatch(/par \d|mix-easy/i);
  expect(labelsOf(board)).toEqual(expect.arrayContaining(['Undo', 'Type', 'Yesterday', 'Quit']));
  expect(labelsOf(board)).not.toContain('Hint');
  expect(others.map(({ content }) => content)).toEqual([board.content, board.content]);

  expectPrivate(await starter.useApp('Play this maze', board), 'yet to play');
  expectPrivate(await starter.command('solve', { private: true, speed: 'paused' }), 'deitel');
  expectPrivate(await starter.openById(board, `daily:past:${dayOf(world.now)}`), 'not to be had');
  const before = board.content;
  for (const action of ['hint', 'watch', 'own']) {
    const forged = discord.press(starter.actor, board, buttonId(board, 'up').replace('up', action));
    expect([(await forged.answered).type, board.content]).toEqual([7, before]);
  }
});

test('Undo and Restart add no move and refund none, and par shows at the end', async () => {
  const world = await startSeason();
  const { starter } = world;
  const board = await starter.command('daily');
  const line = await pressesToWin(world, board);
  await starter.press(board, line[0], 'Undo', line[0], line[1], 'Restart');
  expect(board.content).toMatch(/· 3 moves\n/);
  expect(board.content).not.toMatch(/par|one attempt/i);
  await starter.press(board, ...line);
  expect(board.content).toContain(
    `You took ${line.length + 3} moves. Par is ${line.length} moves.`,
  );
  expect(await rowsOf(world.settings.DATABASE_URL, 'stars')).toEqual([]);
});

test('each week, and each database, has a maze of its own', async () => {
  const [one, two] = [await startWorld(), await startWorld()];
  for (const world of [one, two]) world.now += 2 * DAY;
  const mazes = [];
  for (const world of [one, two, one]) {
    await world.starter.command('daily');
    mazes.push(fingerprintOf(await mazeOfDay(world)));
    world.now += 7 * DAY;
  }
  expect(new Set(mazes).size).toBe(3);
});

test('the one attempt comes back anywhere, after a restart too, apart from a private game', async () => {
  const world = await startSeason();
  const { starter } = world;
  const board = await starter.command('daily');
  await starter.press(board, (await pressesToWin(world, board))[0]);
  expectPrivate(await starter.command('maze', { private: true }), /medium-.*0 steps/);
  await world.startBot();
  const again = await starter.in(newChannel({ guildId: undefined })).command('daily');
  expect(again.content).toBe(board.content);
});

test('a stored daily in fog still plays: Quit asks first, the fog stays, and there is no second attempt', async () => {
  const { starter } = await startInFog();
  const board = await starter.command('daily');
  expectPrivate(board, /Daily 2026-03-11.*~.*one attempt/s);
  expect([gridOf(board)[0].length, gridOf(board).length]).toEqual([27, 25]);
  await starter.press(board, 'Quit');
  expect(board.content).not.toContain('Sorry');
  await starter.press(board, 'Keep playing', 'right', 'Quit', 'Yes, quit');
  const { content } = board;
  expect(content).toMatch(/~.*Sorry, you lost/s);
  expect(labelsOf(board)).toEqual(['Share', 'Yesterday']);
  expectPrivate(await starter.useApp('Play this maze', board), 'fog');
  expect((await starter.command('daily')).content).toBe(content);
});

test('a card tells how it went, and is posted once for a person, day and channel', async () => {
  const world = await startSeason();
  const { starter } = world;
  const board = await winDaily(world, starter, 3, 67_000);
  const par = parOf(await mazeOfDay(world));
  const taps = Array.from({ length: 25 }, () => starter.tap(board, 'Share'));
  await Promise.all(taps.map((tap) => tap.answered));
  await world.startBot();
  const [card, ...more] = taps
    .map(({ original }) => original)
    .filter((message) => message && !message.isPrivate);
  expect(more).toEqual([]);
  expect(card.content.split('\n')).toEqual([
    '🐀 **Maze Rat daily 2026-03-10**',
    `${starter.name} won in ${par + 3} moves.`,
    expect.stringMatching(/^🧩 🔴{3}🟩{4}🏁 · 1:07$/u),
    '🔥 Streak: 1 day',
  ]);
  expectPrivate(await starter.open(board, 'Share'), 'already');
  expectPrivate(await world.other.open(card, 'Play the daily'), /Daily.*0 moves/);

  const channel = newChannel({ forcesPrivate: true });
  const there = starter.in(channel);
  const copy = await there.command('daily');
  expectPrivate(await there.open(copy, 'Share'), 'won in');
  await world.startBot();
  channel.forcesPrivate = false;
  expect((await there.open(copy, 'Share')).isPrivate).toBe(false);

  await starter.press(await starter.command('forget'), 'Erase my data');
  expect(JSON.stringify(await rowsOf(world.settings.DATABASE_URL, 'posts'))).not.toContain(
    starter.id,
  );
});

test('a streak is consecutive days won, and /stats keeps the best', async () => {
  const world = await startSeason();
  const { starter } = world;
  expectPrivate(await starter.command('stats'), /None yet.*None yet.*None yet/s);
  world.now += 3 * DAY;
  await starter.press(await starter.command('daily'), 'Quit', 'Yes, quit');
  const streaks = [];
  for (const [daysOn, detours] of [
    [1, 0],
    [1, 1],
    [2, 9],
  ]) {
    world.now += daysOn * DAY;
    streaks.push(/Streak: (\d+)/.exec((await winDaily(world, starter, detours)).content)[1]);
  }
  expect(streaks).toEqual(['1', '2', '1']);

  world.now += DAY;
  const stats = await starter.command('stats');
  expectPrivate(stats, 'Played: 4 · Won: 3 · Streak: 1 · Best streak: 2');
  expect(stats.content.match(/\d(?=` )/g).join('')).toBe('10101');
  world.now += DAY;
  expectPrivate(await starter.command('stats'), 'Streak: 0 · Best streak: 2');
});

test('a game finished after midnight is not ranked', async () => {
  const world = await startSeason();
  const { starter } = world;
  const board = await starter.command('daily');
  const line = await pressesToWin(world, board);
  world.now += DAY / 2;
  await starter.press(board, ...line.slice(0, -1));
  expect(board.content).toContain('Its day is over');
  await starter.press(board, line.at(-1));
  expect(board.content).toMatch(/You won.*not ranked/s);
  for (const period of ['yesterday', 'all']) {
    expect((await starter.command('leaderboard', { period })).content).not.toContain('#1');
  }
  expectPrivate(await starter.open(board, 'Yesterday'), /too late.*Nobody here won/s);
  expectPrivate(await starter.command('stats'), 'Played: 1 · Won: 0 · Streak: 0');
});

test('Yesterday lifts the fog, draws no other route than a shortest own one, and offers the maze', async () => {
  const world = await startInFog();
  const { starter, other, moderator } = world;
  const won = await winDaily(world, starter, 0, 2 * MINUTE);
  const left = await other.command('daily');
  await other.press(left, 'Stride: dash', 'right');
  const shortest = parOf(await mazeOfDay(world));
  expect((await starter.open(won, 'Share')).content).toMatch(/and beat the rat.\n🌫️ 🟩{8}🏁/u);
  world.now += DAY;
  const count = (review, glyph) => gridOf(review).join('').split(glyph).length - 1;

  const own = await starter.open(won, 'Yesterday');
  expectPrivate(
    own,
    /Daily 2026-03-11.*was a shortest one.*in 2:00. That scored 100 points. Your place here was #1/s,
  );
  expect(['*', '+', '.', '~'].map((glyph) => count(own, glyph))).toEqual([shortest - 1, 0, 0, 0]);

  const review = await other.open(left, 'Yesterday');
  expectPrivate(review, /You walked 1 step.*did not get out/s);
  expect(review.content).toContain(`👑 ${starter.name} won here, with ${shortest} steps.`);
  expect([count(review, '+'), count(review, '*')]).toEqual([1, shortest - 2]);

  const unplayed = await moderator.open(await moderator.command('daily'), 'Yesterday');
  expectPrivate(unplayed, 'You did not play it');
  const game = await moderator.open(unplayed, 'Play it, unranked');
  expectPrivate(game, /A large maze in fog.*0 steps/);
  expect(labelsOf(game)).toContain('Type');
});

test('Quit hides par; Yesterday marks the start and spells out the line, and playing it again ranks nothing', async () => {
  const world = await startSeason();
  const { starter } = world;
  const board = await starter.command('daily');
  const line = await pressesToWin(world, board);
  await starter.press(board, 'Quit', 'Yes, quit');
  expect(board.content).toContain('Par stays hidden');
  expect(board.content).not.toMatch(/par (is )?\d/i);
  world.now += DAY;
  const review = await starter.open(board, 'Yesterday');
  expectPrivate(review, /#S\*o\*E#.*Par is 4 moves/s);
  expect(review.content.match(/[↑↓←→]/g)).toHaveLength(line.length);
  const game = await starter.open(review, 'Play it, unranked');
  await starter.press(game, ...line);
  expectPrivate(game, /⭐⭐⭐/);
  expect((await starter.command('leaderboard', { period: 'all' })).content).toContain('Nobody');
});

test('Yesterday does not take the end of a long attempt for a shortest route', () => {
  const maze = drawnPuzzle('cheese', 'S o E');
  const { game } = play(newGame(maze), ['right', 'right']);
  const shortened = { ...game, history: newHistory(game.state) };
  const { game: attempt } = play(shortened, ['left', 'right', 'right', 'right']);
  const review = { day: 0, maze, attempt, bestLine: Array(4).fill('right') };
  const { content } = reviewView(review, String, english);
  expect(content).toContain('A best line: →→→→');
  expect(content).not.toContain('Your route');
});

test('a double tap on Play the daily or Yesterday opens one message for each person', async () => {
  const world = await startSeason();
  const { starter, other } = world;
  world.now += DAY;
  const opened = async (message, face, people) => {
    const taps = people.map((person) => person.tap(message, face));
    await Promise.all(taps.map((tap) => tap.answered));
    return taps.map(({ original }) => original).filter((each) => each && each !== message);
  };
  const table = await starter.command('leaderboard');
  const boards = await opened(table, 'Play the daily', [starter, starter, other, other]);
  expect(boards.map(({ invoker }) => invoker.id)).toEqual([starter.id, other.id]);
  expect(
    await opened(await starter.command('daily'), 'Yesterday', [starter, starter]),
  ).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { stepsOf } from '../support/boards.js';
import { followUpOf, offers, openRace, pressesFor, secretOf, tableOf } from '../support/races.js';
import { sees, worldWithoutBot } from '../support/world.js';

const POINTS = [10, 8, 6, 5, 4, 3, 2];

test('25 race a cup of five rounds over a jittery network, and the bot is killed twice', {
  tags: 'slow',
  timeout: 240_000,
}, async () => {
  const world = await worldWithoutBot();
  const { discord, channel, starter } = world;
  // A bot in a process of its own goes by the real clock.
  Object.defineProperty(world, 'now', { get: Date.now });
  discord.rateLimiter.limit = { requests: 5, windowMs: 2000 };
  const below = seededRandom('cup');
  discord.network.trouble = () => ({ delayInMs: below(40), delayOutMs: below(40) });
  let bot = await world.spawn().ready();
  const killAndRestart = async () => {
    await bot.kill('SIGKILL');
    bot = await world.spawn().ready();
  };

  let [standings, own] = await openRace(world, { rounds: 5, rat: 'none' });
  const racers = [starter, ...Array.from({ length: 24 }, () => world.person())].map((person) => ({
    person,
    board: own,
    points: 0,
  }));
  const guests = racers.slice(1);
  const giveBoards = (label) =>
    Promise.all(
      guests.map(async (racer) => {
        racer.board = await racer.person.open(standings, label);
      }),
    );
  const pressAll = (presses) =>
    Promise.all(racers.map(({ person, board }) => person.press(board, ...presses)));
  await giveBoards('Join');
  await starter.press(standings, 'Start');

  for (let round = 1; round <= 5; round++) {
    const presses = pressesFor(await secretOf(world, standings));
    for (const { board } of racers) {
      await sees(board, new RegExp(`Round ${round} of 5.* · 0 (steps|moves)`));
    }
    await pressAll(presses.slice(0, 2));
    if (round === 4) {
      await expect.poll(() => racers.map(({ board }) => stepsOf(board))).toEqual(Array(25).fill(2));
      await killAndRestart();
    }
    await pressAll(presses.slice(2, -1));

    // The winning presses leave in a known order, and are answered in any.
    const order = [...racers.slice(round * 3), ...racers.slice(0, round * 3)];
    const wins = order.map(({ person, board }) => person.tap(board, presses.at(-1)).answered);
    expect(await Promise.all(wins)).not.toContain(null);
    for (const [index, racer] of order.entries()) racer.points += POINTS[index] ?? 1;
    // Since the restart, nobody has given the bot a token for the standings.
    if (round === 4) racers[0].board = await starter.open(standings, 'My board');

    await sees(standings, 'The round is over');
    const listed = standings.content.match(/member\d+(?= · \d)/g);
    expect(listed).toEqual(order.map(({ person }) => person.name));
    const table = tableOf(standings).map((line) => line.replace(/^#\d+ /, ''));
    expect(table.toSorted()).toEqual(
      racers.map(({ person, points }) => `${person.name} ${points}`).toSorted(),
    );
    for (const [index, { board }] of order.entries()) {
      await sees(board, index === 0 ? 'You won!' : `You finished in place ${index + 1}.`);
    }
    if (round === 5) break;

    if (round === 2) await killAndRestart();
    await offers(standings, 'Next round');
    const press = await starter.press(standings, 'Next round');
    standings = await followUpOf(press);
    if (round === 2) {
      racers[0].board = await followUpOf(press, 1);
      await giveBoards('My board');
    }
  }

  const most = Math.max(...racers.map(({ points }) => points));
  const [champion] = racers.filter(({ points }) => points === most);
  expect(standings.content).toMatch(new RegExp(`🏆 .*${champion.person.name}\\b`));
  await expect.poll(() => standings.attachments[0]?.filename).toBe('podium.png');
  expect(discord.messages.in(channel).filter(({ isPrivate }) => !isPrivate)).toHaveLength(5);
  expect(world.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
});

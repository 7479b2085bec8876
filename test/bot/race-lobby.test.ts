import { expect, test } from 'vitest';
import { buttonId, labelsOf, layoutOf } from '../support/boards.js';
import { countDown, LANE, offers, openRace, pressAsItWas, start, WIN } from '../support/races.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

test('a lobby can be cancelled, lapses after ten minutes, and needs a way out', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  expectPrivate(await starter.command('race', { name: 'no-exit' }), 'no way out');
  const [cancelled, waiting] = await openRace(world);
  expectPrivate(await other.open(cancelled, 'Cancel'), "someone else's race");
  await moderator.press(cancelled, 'Cancel');
  for (const message of [cancelled, waiting]) await sees(message, 'was cancelled');

  const [lobby] = await openRace(world);
  const join = buttonId(lobby, 'Join');
  world.now += 10 * MINUTE;
  await sees(lobby, 'lapsed');
  expectPrivate(await other.openById(lobby, join), "can't be joined");
  expect(labelsOf(await other.command('race'))).toContain('Start');
});

test('a host who leaves still runs the race, which does not wait for them', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [lobby, hosts] = await openRace(world);
  expect(lobby.content).toMatch(/5 × 3.*row 2, column 1/);
  expect(lobby.content).not.toContain('4 steps');
  await starter.press(lobby, 'Leave');
  await sees(hosts, 'You have left');
  expectPrivate(await starter.open(lobby, 'Start'), 'Nobody is racing');
  expectPrivate(await starter.open(lobby, 'Leave'), 'not in this race');

  const board = await other.open(lobby, 'Join');
  await sees(lobby, new RegExp(`1 of 25\n${other.name}\n🐀`));
  const leave = buttonId(lobby, 'Leave');
  await start(world, lobby, board);
  expectPrivate(await other.openById(lobby, leave), 'has begun');
  await other.press(board, ...WIN);
  await sees(lobby, 'The race is over');
  expect(lobby.content).not.toContain(starter.name);
});

test('any racer may start after a minute, or once the host is forgotten', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const bystander = world.person();
  const [lobby] = await openRace(world);
  await other.open(lobby, 'Join');
  const opensAt = (world.now + MINUTE) / 1000;
  world.now += MINUTE - 1;
  expectPrivate(await other.open(lobby, 'Start'), `Any racer may start it <t:${opensAt}:R>`);
  world.now += 1;
  expectPrivate(await bystander.open(lobby, 'Start'), "someone else's race");
  await other.press(lobby, 'Start');
  await offers(lobby, 'Not yet');

  await other.press(lobby, 'Not yet');
  await offers(lobby, 'Start');
  await starter.forget();
  await other.press(lobby, 'Start');
  await sees(lobby, 'Get ready');
});

test('Cancel and Start are taken back, by a button that a second tap cannot hit', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [lobby, first] = await openRace(world);
  const second = await other.open(lobby, 'Join');
  expect(layoutOf(lobby)[1]).toEqual(['Start', 'Cancel']);
  await starter.press(lobby, 'Cancel');
  await sees(second, 'was cancelled');
  await offers(lobby, 'Reopen');
  expect(layoutOf(lobby)).toEqual([['Reopen']]);
  expectPrivate(await other.useApp('Play this maze', lobby), 'give it away');
  expectPrivate(await other.open(lobby, 'Reopen'), "someone else's race");
  await starter.press(lobby, 'Reopen');
  await sees(lobby, '2 of 25');

  await starter.press(lobby, 'Start');
  await offers(lobby, 'Not yet');
  expect(layoutOf(lobby)[1].indexOf('Not yet')).toBe(2);
  expectPrivate(await world.person().open(lobby, 'Not yet'), "someone else's race");
  await starter.press(lobby, 'Not yet');
  await countDown(world, first, second);
  expect(second.content).not.toContain('```');
  await offers(lobby, 'Start');
  await start(world, lobby, first, second);
  expect(second.content).toContain('```');
});

test('a cancelled lobby stays shut once another race has its channel', async () => {
  const world = await startWorld();
  const [lobby] = await openRace(world);
  await world.starter.press(lobby, 'Cancel');
  await offers(lobby, 'Reopen');
  const reopen = buttonId(lobby, 'Reopen');
  await openRace(world);
  await pressAsItWas(world, world.starter, lobby, reopen);
  await expect.poll(() => labelsOf(lobby)).toEqual([]);
  expect(lobby.content).toContain('was cancelled');
});

test('everyone who presses Rematch ends up in the one rematch', async () => {
  const world = await startWorld();
  const { starter, other, discord, channel } = world;
  const [lobby, board] = await openRace(world);
  await start(world, lobby, board);
  await starter.press(board, ...WIN);
  await offers(lobby, 'Rematch');
  const presses = await Promise.all(
    [starter, other, starter].map((each) => each.press(lobby, 'Rematch')),
  );
  // Any of them may be the first to reach the database.
  const answers = () => presses.flatMap(({ original, followUps }) => [original, ...followUps]);
  const isRematch = (each) => each && each !== lobby && !each.isPrivate && !each.deleted;
  await expect.poll(() => answers().some(isRematch)).toBe(true);
  const rematch = answers().find(isRematch);
  const guest = [starter, other].find(({ id }) => id !== rematch.invoker.id);
  const toGuest = () => answers().find((each) => each?.isPrivate && each.invoker.id === guest.id);
  await expect.poll(() => toGuest()?.content).toMatch('You are in');
  await sees(rematch, '2 of 25');
  await world.stopBot();
  expect(discord.messages.in(channel).filter((each) => !each.isPrivate)).toEqual([lobby, rematch]);
});

test('a race on the maze in play is refused like a run, and its replay marks a win', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const game = await starter.command('maze', { file: starter.upload(LANE) });
  const refusal = await other.command('race', { file: other.upload(LANE) });
  expect([refusal.isPrivate, labelsOf(refusal)]).toEqual([true, ['Play in private']]);

  const [lobby, board] = await openRace(world);
  await start(world, lobby, board);
  await starter.press(board, ...WIN);
  await expect.poll(() => lobby.attachments.length).toBe(1);
  world.now += 5000;
  await other.press(game, ...WIN);
  expect(game.content).toMatch(/rat helped/i);
});

test('a double tap on Join gives one board, and Join straight after Leave gives another', async () => {
  const world = await startWorld();
  const { other } = world;
  const [lobby] = await openRace(world);
  const board = await other.open(lobby, 'Join');
  const again = await other.press(lobby, 'Join');
  await other.press(lobby, 'Leave');
  await expect.poll(() => board.content).toContain('You have left');
  expect((await other.open(lobby, 'Join')).content).toContain('You are in');
  expect(again.followUps).toEqual([]);
});

import { expect, test } from 'vitest';
import { bundled, labelsOf, linkTo, stepsOf, typed, wayOut } from '../support/boards.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const WAY_OUT = typed(wayOut(bundled('maze')));

test('Quit says who quit, and Keep playing takes it back for the starter alone', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { name: 'maze' });
  await starter.press(board, 'right');
  world.now += 10 * MINUTE;
  await other.press(board, 'Quit');
  expect(board.content).toContain(`<@${other.id}> quit`);
  expectPrivate(await other.open(board, 'Keep playing'), 'Only its starter');

  await world.startBot();
  await starter.press(board, 'Keep playing');
  expect([stepsOf(board), board.content.includes('quit')]).toEqual([1, false]);
  expectPrivate(await other.open(board, 'Quit'), 'ten minutes');
  const again = await other.command('maze');
  await other.type(again, WAY_OUT.slice(1));
  expect(again.content).toContain('Not one step wasted!');
  expect(labelsOf(again)).not.toContain('Keep playing');
});

test("a moderator's Quit is taken back only by a moderator", async () => {
  const world = await startWorld();
  const { starter, moderator } = world;
  const board = await starter.command('maze', { name: 'maze' });
  await moderator.press(board, 'Quit');
  expectPrivate(await starter.open(board, 'Keep playing'), 'A moderator quit');
  await moderator.press(board, 'Keep playing');
  await starter.press(board, 'Quit', 'Keep playing', 'right');
  expect(stepsOf(board)).toBe(1);

  const own = await moderator.command('maze', { name: 'maze', private: true });
  await moderator.press(own, 'Quit');
  await world.person({ user: moderator.actor.user }).press(own, 'Keep playing', 'right');
  expect(stepsOf(own)).toBe(1);
});

test('a replaced game takes the session back only from a game that the presser may end', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const first = await starter.command('maze', { name: 'maze' });
  await starter.press(first, 'right');
  world.now += 10 * MINUTE;
  const second = await other.command('maze', { name: 'island' });
  await sees(first, 'replaced');
  expectPrivate(await starter.open(first, 'Keep playing'), linkTo(second));

  world.now += 10 * MINUTE;
  await starter.press(first, 'Keep playing');
  await sees(second, 'replaced');
  expect((await other.command('maze')).content).toMatch(/maze\.txt.*1 step/);
});

test('a replaced private game comes back to its own session, still in fog', async () => {
  const { starter, other } = await startWorld();
  await other.command('maze', { name: 'island' });
  const fogged = await starter.command('maze', { name: 'maze', fog: true, private: true });
  const newer = await starter.command('maze', { name: 'deitel', private: true });
  await sees(fogged, 'replaced');
  expect(fogged.content).toContain('~');

  await starter.press(fogged, 'Keep playing');
  await sees(newer, 'replaced');
  await starter.press(fogged, 'Quit', 'Keep playing');
  await starter.type(fogged, WAY_OUT);
  expect(fogged.content).toContain('Not one step wasted!');
  expect((await starter.command('maze')).content).toContain('island');
});

test('Quit leaves the fog, and Show maze lifts it for whoever may resume, once asked', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { name: 'maze', fog: true });
  await starter.press(board, 'Quit');
  expect(labelsOf(board)).toEqual(['Play again', 'Show maze', 'Keep playing']);
  expectPrivate(await other.open(board, 'Show maze'), 'Only its starter');
  expectPrivate(await other.command('solve'), 'fogged game');
  await starter.press(board, 'Show maze', 'No', 'Show maze');
  expectPrivate(await other.open(board, 'Yes, show'), 'Only its starter');
  expect(board.content).toContain('~');

  await world.startBot();
  await starter.press(board, 'Yes, show');
  expect(board.content).not.toContain('~');
  expect(labelsOf(board)).toEqual(['Play again', 'Watch the rat', 'Keep playing']);
  await starter.press(board, 'Keep playing');
  await starter.type(board, WAY_OUT);
  expect(board.content).toMatch(/\nThe fog had lifted, which helped\.$/);
});

test('a quit game whose starter is forgotten is anyone’s to take up', async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  await other.press(board, 'right');
  await starter.press(board, 'Quit');
  await starter.forget();
  await other.press(board, 'Keep playing', 'right');
  expect(stepsOf(board)).toBe(2);
});

test('Watch the rat asks first, while a quit puzzle could still earn its third star', async () => {
  const { starter } = await startWorld();
  const file = starter.upload('#######\n#S.o.E#\n#######');
  const board = await starter.command('puzzle', { kind: 'mix', file });
  await starter.press(board, 'right', 'Quit', 'Watch the rat');
  expect(board.content).toContain('It costs the third star');
  await starter.press(board, 'No', 'Watch the rat');
  await sees(await starter.open(board, 'Yes, watch'), 'which is par');
  await expect.poll(() => labelsOf(board)).toContain('Keep playing');
  await starter.press(board, 'Keep playing', 'right', 'right', 'right');
  expect(board.content).toContain('The rat helped');
});

test('a run that never leaves the start still lifts the fog, and the win says so', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'maze', fog: true });
  const run = await starter.command('solve', { speed: 'paused', private: true });
  // A run is written down once it is up, and a press waits for that.
  await starter.press(run, 'Look');
  await starter.type(board, WAY_OUT);
  expect(board.content).toContain('The fog had lifted, which helped.');
});

import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { layoutOf, stepsOf, typed } from '../support/boards.js';
import { refusal, sees, startWorld } from '../support/world.js';

/** What lies under a button's place on another board, if their tops or their feet line up. */
function under(face, before, after) {
  const row = before.findIndex((faces) => faces.includes(face));
  const column = before[row].indexOf(face);
  return [after[row]?.[column], after[row + after.length - before.length]?.[column]];
}

test.each([
  ['maze', 'small-rat'],
  ['puzzle', 'cat-easy-brie'],
  ['puzzle', 'cheese-easy-brie'],
  ['puzzle', 'ice-easy-brie'],
])('no second tap on a board of /%s name:%s ends a game or a run', async (command, name) => {
  const { starter } = await startWorld();
  const board = await starter.command(command, { name });
  const playing = layoutOf(board);
  await starter.press(board, 'Quit');
  const lost = layoutOf(board);
  await starter.press(board, 'Keep playing');
  await starter.type(board, typed(bestLine(generate(parseCode(name)))));
  const won = layoutOf(board);
  const run = await starter.command('solve', { name, speed: 'paused' });
  const running = layoutOf(run);
  await starter.press(run, 'Quit');
  const stopped = layoutOf(run);

  const landings = [
    ...[lost, won].flatMap((over) =>
      over.flat().map((face) => under(face, over, face === 'Watch the rat' ? running : playing)),
    ),
    ...['Next junction', 'Skip', 'Step', 'Quit'].map((face) => under(face, running, stopped)),
    under('Replay', stopped, running),
    under('Play this maze', stopped, playing),
  ].flat();
  for (const harmful of ['Quit', 'Hint', 'Play this maze']) expect(landings).not.toContain(harmful);
  expect(under('Quit', playing, lost)).toEqual([undefined, undefined]);
});

test('a button that opens a board opens one in five seconds, whoever presses', async () => {
  const world = await startWorld();
  const { starter, moderator, discord, channel } = world;
  const game = await starter.command('maze', { name: 'maze' });
  await starter.press(game, 'Quit');
  const run = await starter.command('solve', { name: 'island', speed: 'paused' });
  await starter.press(run, 'Skip');

  const count = () => discord.messages.in(channel).length;
  for (const [board, face] of [
    [game, 'Watch the rat'],
    [run, 'Replay'],
    [run, 'Try Trémaux'],
    [game, 'Play again'],
  ]) {
    const before = count();
    await Promise.all([starter.press(board, face), starter.press(board, face)]);
    world.now += 4999;
    await moderator.press(board, face);
    expect(count()).toBe(before + 1);
    world.now += 1;
    await starter.open(board, face);
    expect(count()).toBe(before + 2);
  }
});

test('a press that opened nothing does not block the next', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { name: 'maze' });
  await starter.command('maze', { name: 'maze', private: true });
  await starter.press(board, 'Quit');
  await starter.command('maze', { name: 'maze' });
  for (const face of ['Play again', 'Watch the rat']) {
    expect((await other.open(board, face)).isPrivate).toBe(true);
    world.trouble('callback', refusal(404, 10062));
    starter.tap(board, face);
    expect((await starter.open(board, face)).isPrivate).toBe(false);
  }
});

test('Play this maze on the maze in play brings that game back, for anyone', async () => {
  const { starter, other } = await startWorld();
  const game = await starter.command('maze', { name: 'maze' });
  await starter.press(game, 'right');
  const run = await starter.command('solve', { speed: 'paused' });
  await starter.press(run, 'Quit');

  const back = await other.open(run, 'Play this maze');
  expect([back.isPrivate, stepsOf(back)]).toEqual([false, 1]);
  await sees(game, 'goes on at');
  expect(stepsOf(await starter.useApp('Play this maze', game))).toBe(1);
});

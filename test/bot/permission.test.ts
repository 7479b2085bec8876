import { expect, test } from 'vitest';
import { labelsOf, linkTo, stepsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const pressing = (face) => async (person, board) => {
  const { answer, original } = await person.press(board, face);
  // A refusal that is repeated is only acknowledged, which must not pass for leave.
  expect(answer.type).not.toBe(6);
  return original;
};
const commanding = (name, options) => (person) => person.command(name, options);

const GAME = ['maze', { name: 'maze' }];
const RUN = ['solve', { name: 'maze', speed: 'paused' }];
const PUZZLE = ['puzzle', { name: 'ice-easy-brie' }];

test.each([
  ['Quit', GAME, pressing('Quit')],
  ['another game', GAME, commanding('maze', { size: 'small' })],
  ['a bare /puzzle', GAME, commanding('puzzle')],
  ['a public run of the same maze', GAME, commanding(...RUN)],
  ["a public run of the session's maze", GAME, commanding('solve', { speed: 'paused' })],
  ['a public comparison', GAME, commanding('compare')],
  ['a race on the same maze', GAME, commanding('race', { name: 'maze' })],
  ['Restart', PUZZLE, pressing('Restart')],
  ['Hint', PUZZLE, pressing('Hint')],
  ['a bare /maze', PUZZLE, commanding('maze')],
  ['Quit on a run', RUN, pressing('Quit')],
  ['Step on a run', RUN, pressing('Step')],
  ['another run', RUN, commanding('solve', { name: 'island', speed: 'paused' })],
])('%s takes the starter, a moderator or ten idle minutes', async (_, opening, act) => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  for (const person of [starter, moderator]) {
    const channel = newChannel();
    const board = await starter.in(channel).command(...opening);
    expect((await act(person.in(channel), board)).isPrivate).toBe(false);
  }

  const board = await starter.command(...opening);
  const before = board.content;
  world.now += 10 * MINUTE - 1;
  const answer = await act(other, board);
  expectPrivate(answer, /Manage Messages.*private/);
  expect(answer.content).toContain(linkTo(board));
  expect(board.content).toBe(before);

  world.now += 1;
  expect((await act(world.person(), board)).isPrivate).toBe(false);
});

test('only a legal move starts the ten minutes again', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command(...GAME);
  world.now += 9 * MINUTE;
  await starter.press(board, 'right');
  world.now += 9 * MINUTE;
  await starter.press(board, 'up', 'Stride: step', 'Look');
  expectPrivate(await other.open(board, 'Quit'), 'ten minutes');
  world.now += MINUTE;
  await other.press(board, 'Quit');
  expect(board.content).toContain('Sorry, you lost');
});

test('a person is refused once a board in 10 s, and then acknowledged in silence', async () => {
  const world = await startWorld();
  const board = await world.starter.command(...GAME);
  const answerTo = async (person) => (await person.press(board, 'Quit')).answer.type;
  expect([
    await answerTo(world.other),
    await answerTo(world.other),
    await answerTo(world.person()),
  ]).toEqual([4, 6, 4]);
  world.now += 10_000;
  expect(await answerTo(world.other)).toBe(4);
});

test("a button's refusal offers a private board", async () => {
  const world = await startWorld();
  const { starter } = world;
  const ended = await starter.command(...GAME);
  await starter.press(ended, 'Quit');
  const run = await starter.command(...RUN);
  await starter.press(run, 'Quit');
  const paused = await starter.command(...RUN);
  const game = await starter.command(...GAME);
  await starter.press(game, 'right');

  for (const [board, face, offered, opens] of [
    [game, 'Quit', 'Play in private', /maze\.txt.*0 steps/],
    [ended, 'Play again', 'Play in private', /maze\.txt.*0 steps/],
    [ended, 'Watch the rat', 'Watch in private', /maze\.txt.*Step \d/s],
    [run, 'Replay', 'Watch in private', /maze\.txt.*Step 0/s],
    [paused, 'Skip', 'Watch in private', /maze\.txt.*Step 0/s],
  ]) {
    const person = world.person();
    const offer = await person.open(board, face);
    expect([offer.isPrivate, labelsOf(offer)]).toEqual([true, [offered]]);
    expect(offer.content).not.toMatch(/private:true|frame/);
    expectPrivate(await person.open(offer, offered), opens);
  }
  expect([stepsOf(game), stepsOf(paused)]).toEqual([1, 0]);
});

test("a command's refusal offers the same in private, even after a restart", async () => {
  const world = await startWorld();
  const game = await world.starter.command(...GAME);
  const file = world.other.upload('#####\nS   E\n#####');
  const offers = [];
  for (const [name, options, offered, opens] of [
    ['maze', { name: 'island', fog: true }, 'Play in private', /island\.txt.*in fog/],
    ['maze', { file }, 'Play in private', /mine\.txt/],
    ['puzzle', { kind: 'ice' }, 'Play in private', /ice-easy-/],
    ['solve', { algorithm: 'bfs', speed: 'paused' }, 'Watch in private', /maze\.txt.*bfs.*Step 0/s],
    ['race', { name: 'maze' }, 'Play in private', /maze\.txt.*0 steps/],
    ['compare', {}, 'Watch in private', /maze\.txt.*tremaux/s],
  ]) {
    const offer = await world.other.command(name, options);
    expect([offer.isPrivate, labelsOf(offer)]).toEqual([true, [offered]]);
    offers.push([offer, offered, opens]);
  }
  await world.startBot();
  for (const [offer, offered, opens] of offers) {
    expectPrivate(await world.other.open(offer, offered), opens);
  }
  await world.starter.press(game, 'right');
  expect(stepsOf(game)).toBe(1);
});

test('whoever takes over an idle run keeps it', async () => {
  const world = await startWorld();
  const run = await world.starter.command(...RUN);
  await world.moderator.press(run, 'Step');
  await world.starter.press(run, 'Step');
  world.now += 10 * MINUTE;
  await world.other.press(run, 'Step', 'Step');
  expect(stepsOf(run)).toBe(4);
  expectPrivate(await world.person().open(run, 'Step'), `<@${world.other.id}>`);
});

test('the same maze under another name spoils too', async () => {
  const { starter, other } = await startWorld();
  await starter.command('maze', { file: starter.upload('#####\nS   E\n#####') });
  expectPrivate(
    await other.command('solve', { file: other.upload('|||||\nS...E\n|||||', 'b.txt') }),
    'spoil',
  );
});

test('a run that is over blocks nobody, and a replaced run says so', async () => {
  const { starter, other } = await startWorld();
  await starter.press(await starter.command(...RUN), 'Quit');
  const paused = await other.command(...RUN);
  expect(paused.isPrivate).toBe(false);
  await other.command(...RUN);
  await sees(paused, 'replaced');
});

test('of two who start at the same moment, the second is refused', async () => {
  const { starter, other } = await startWorld();
  const [first, second] = await Promise.all(
    [starter, other].map((each) => each.command('maze', { size: 'small' })),
  );
  expect(first.isPrivate).toBe(false);
  expectPrivate(second, linkTo(first));
});

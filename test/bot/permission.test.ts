import { describe, expect, test } from 'vitest';
import { bundled, typed, wayOut } from '../support/boards.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const linkTo = ({ channel, id }) =>
  `https://discord.com/channels/${channel.guildId}/${channel.id}/${id}`;
const win = (person, board) => person.type(board, typed(wayOut(bundled('maze'))));

const pressing = (face) => async (person, board) => (await person.press(board, face)).original;
const commanding = (name, options) => (person) => person.command(name, options);

describe.each([
  ['Quit', 'maze', pressing('Quit')],
  ['another game', 'maze', commanding('maze', { size: 'small' })],
  ['a public run of the same maze', 'maze', commanding('solve', { name: 'maze' })],
  ["a public run of the session's maze", 'maze', commanding('solve')],
  ['a public comparison', 'maze', commanding('compare')],
  ['Quit on a run', 'solve', pressing('Quit')],
  ['Step on a run', 'solve', pressing('Step')],
  ['another run', 'solve', commanding('solve', { name: 'island' })],
])('%s', (_, command, act) => {
  async function setUp() {
    const world = await startWorld();
    const options = command === 'solve' ? { name: 'maze', speed: 'paused' } : { name: 'maze' };
    return { ...world, world, board: await world.starter.command(command, options) };
  }

  test('is refused to others, with the reason, a link and a way round, until ten minutes pass', async () => {
    const { world, other, board } = await setUp();
    const before = board.content;
    world.now += 10 * MINUTE - 1;
    const answer = await act(other, board);
    expectPrivate(answer, /Manage Messages.*private/);
    expect(answer.content).toContain(linkTo(board));
    expect(board.content).toBe(before);

    world.now += 1;
    expect((await act(other, board)).isPrivate).toBe(false);
  });

  test.each(['starter', 'moderator'])('is allowed to the %s', async (role) => {
    const people = await setUp();
    expect((await act(people[role], people.board)).isPrivate).toBe(false);
  });
});

test('only a legal move starts the ten minutes again', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { name: 'maze' });
  world.now += 9 * MINUTE;
  await starter.press(board, 'right');
  world.now += 9 * MINUTE;
  await starter.press(board, 'up', 'Stride: step');
  expectPrivate(await other.open(board, 'Quit'), 'ten minutes');
  world.now += MINUTE;
  await other.press(board, 'Quit');
  expect(board.content).toContain('Sorry, you lost');
});

test('a person is refused once a board in 10 s, and then acknowledged in silence', async () => {
  const world = await startWorld();
  const board = await world.starter.command('maze', { name: 'maze' });
  const answerTo = async (person) => (await person.press(board, 'Quit')).answer.type;
  expect([
    await answerTo(world.other),
    await answerTo(world.other),
    await answerTo(world.person()),
  ]).toEqual([4, 6, 4]);
  world.now += 10_000;
  expect(await answerTo(world.other)).toBe(4);
});

test.each([
  ['a public run', 'solve', {}, true],
  ['a public comparison', 'compare', {}, true],
  ['a private run', 'solve', { private: true }, false],
  ['a run of another maze', 'solve', { name: 'island' }, false],
])('after %s, the win says whether the rat helped', async (_, command, options, helped) => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  await (helped ? starter : other).command(command, options);
  await win(starter, board);
  expect(board.content).toContain('You won');
  expect(board.content.includes('The rat helped')).toBe(helped);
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
  await sees(await starter.command('solve', { name: 'island' }), 'circling');
  const paused = await other.command('solve', { speed: 'paused' });
  expect(paused.isPrivate).toBe(false);
  await other.command('solve');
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

test('a run that was under way before the game began helps it too', async () => {
  const { starter, other } = await startWorld();
  const run = await other.command('solve', { name: 'maze', speed: 'paused' });
  const board = await starter.command('maze', { name: 'maze', fog: true });
  await other.press(run, 'Skip');
  await expect.poll(() => run.attachments).toHaveLength(1);
  await win(starter, board);
  expect(board.content).toContain('The rat helped');
});

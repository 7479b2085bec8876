import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { rateLimited } from '../../sandbox/discord/http.js';
import { newGame, play } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { openWays } from '../../src/engine/maze/maze.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { drawText } from '../../src/looks/text.js';
import { bundled, buttonId, gridOf, labelsOf, stepsOf } from '../support/boards.js';
import {
  expectPrivate,
  MINUTE,
  refusal,
  sees,
  startWorld,
  worldWithoutBot,
} from '../support/world.js';

const isRising = (numbers) => numbers.every((each, at) => at === 0 || each >= numbers[at - 1]);

test('200 jittered presses by ten people are each applied once, and the board never goes back', async () => {
  const world = await startWorld();
  const { discord } = world;
  discord.rateLimiter.limit = { requests: 5, windowMs: 2000 };
  const board = await world.starter.command('maze', { name: 'maze' });
  const people = Array.from({ length: 10 }, () => world.person());
  const below = seededRandom('burst');
  discord.network.trouble = () => ({ delayInMs: below(151), delayOutMs: below(151) });

  let game = newGame(bundled('maze'));
  const presses = [];
  for (let index = 0; index < 200; index++) {
    const ways = openWays(game.maze, game.state.player);
    const way = ways[below(ways.length)];
    game = play(game, [way]).game;
    presses.push(people[index % 10].tap(board, way).answered);
    await sleep(10);
  }

  expect(await Promise.all(presses)).not.toContain(null);
  await expect.poll(() => stepsOf(board)).toBe(200);
  expect(gridOf(board).join('\n')).toBe(drawText(gameScene(game)));
  expect(isRising(world.versionsOf(board).map(stepsOf))).toBe(true);
  expect(world.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
});

test.each([100, 900])(
  'no frame lands after Quit, though one is %i ms on its way',
  async (delayInMs) => {
    const world = await startWorld();
    let isOnItsWay = false;
    world.discord.network.trouble = ({ kind }) => {
      isOnItsWay ||= kind === 'edit';
      return kind === 'edit' ? { delayInMs } : undefined;
    };
    const board = await world.starter.command('solve');
    await expect.poll(() => isOnItsWay).toBe(true);
    await world.starter.press(board, 'Quit');
    await sees(board, 'stopped');
    await sleep(delayInMs + 200);
    expect(world.versionsOf(board).filter(({ content }) => content.includes('stopped'))).toEqual([
      world.versionsOf(board).at(-1),
    ]);
    expect(labelsOf(board)).not.toContain('Quit');
  },
);

test.each([
  ['a lost reply', { loseReply: true }, 1],
  ['a reply that never comes', { delayOutMs: 60_000 }, 1],
  ['one 500', refusal(500), 1],
  ['a 503 at every try', refusal(503), 4],
  ['10062', refusal(404, 10062), 1],
  ['40060', refusal(400, 40060), 1],
])('after a callback meets %s, the move counts once', async (_, trouble, times) => {
  const world = await startWorld();
  const board = await world.starter.command('maze', { name: 'maze' });
  world.trouble('callback', trouble, times);
  world.starter.tap(board, 'right');
  await expect.poll(() => world.requests('callback').length).toBeGreaterThan(times);
  await world.starter.press(board, 'right');
  await expect.poll(() => stepsOf(board)).toBe(2);
  expect(gridOf(board)[1]).toMatch(/^\.\.\* /);
});

describe.each(['maze', 'solve'])('the first board of /%s', (command) => {
  test.each([
    ['10062', refusal(404, 10062), 1],
    ['AutoMod', refusal(400, 200000), 1],
    ['a 500', refusal(500), 4],
  ])('blocks nobody if it meets %s', async (_, trouble, times) => {
    const world = await startWorld({ FRAME_MS: '1000' });
    world.trouble('callback', trouble, times);
    world.discord.command(world.starter.actor, command, { name: 'maze' });
    await expect.poll(() => world.requests('callback').length).toBeGreaterThanOrEqual(times);
    const board = await world.other.command(command, { name: 'island' });
    expect([board.isPrivate, board.content.includes('island')]).toEqual([false, true]);
  });

  test('takes the session if only the reply was lost', async () => {
    const world = await startWorld({ FRAME_MS: '1000' });
    world.trouble('callback', { loseReply: true });
    const board = await world.starter.command(command, { name: 'maze' });
    expectPrivate(await world.other.command(command, { name: 'island' }), board.id);
  });
});

test("a game that can't be posted leaves the one in play", async () => {
  const world = await startWorld();
  const board = await world.starter.command('maze', { name: 'maze' });
  world.trouble('callback', refusal(404, 10062));
  world.discord.command(world.starter.actor, 'maze', { name: 'island' });
  await expect.poll(() => world.requests('callback')).toHaveLength(2);
  const { content } = board;
  expect((await world.other.command('maze')).content).toBe(content);
});

test.each([
  ['its board is deleted', (world, board) => world.discord.messages.delete(board)],
  ['its thread is archived', (world) => Object.assign(world.channel, { archived: true })],
  ['its token is dead', (world) => world.trouble('edit', refusal(401, 50027), Infinity)],
])('the rat stops after one refused edit when %s, and blocks nobody', async (_, mishap) => {
  const world = await startWorld({ FRAME_MS: '20' });
  const board = await world.starter.command('solve', { name: 'lure' });
  await expect.poll(() => stepsOf(board)).toBeGreaterThan(1);
  mishap(world, board);
  const refused = () => world.requests('edit').filter(({ status }) => status >= 400);
  await expect.poll(refused).toHaveLength(1);
  await sleep(400);
  expect(refused()).toEqual([world.requests('edit').at(-1)]);
  expect((await world.other.command('solve', { speed: 'paused' })).isPrivate).toBe(false);
});

test.each([
  ['429', { respond: rateLimited(0.3) }],
  ['502', refusal(502)],
])("edits that get a %s don't pile up, and no step is skipped", async (_, trouble) => {
  const world = await startWorld();
  world.trouble('edit', trouble, 3);
  const board = await world.starter.command('solve', { name: 'maze' });
  await sees(board, 'reached the exit');
  const sent = world.requests('edit').map(({ body }) => stepsOf(body));
  expect(sent.slice(0, 43)).toEqual([
    1,
    1,
    1,
    ...Array.from({ length: 40 }, (_, index) => index + 1),
  ]);
});

test('a control is drawn at once while frames wait out a long 429', async () => {
  const world = await startWorld();
  world.trouble('edit', { respond: rateLimited(50) });
  const board = await world.starter.command('solve');
  await expect.poll(() => world.requests('edit')).toHaveLength(1);
  expect((await world.starter.press(board, 'Quit')).answer.type).toBe(7);
  expect(board.content).toContain('stopped');
});

test.each([undefined, 4000])('when the gateway drops (code %s), the bot resumes', async (code) => {
  const { starter, discord } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  discord.gateway.drop(code);
  await expect.poll(() => discord.gateway.resumes).toBe(1);
  await starter.press(board, 'right');
  expect([stepsOf(board), discord.gateway.logins.length]).toEqual([1, 1]);
});

test('unknown, cut and outdated ids, and commands that are gone, get a private sentence', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  const real = buttonId(board, 'right');
  const ids = [
    'x',
    'maze_up',
    'game:right',
    real.slice(0, -3),
    `${real}0`,
    real.replace('right', 'jump'),
    real.replace('game', 'run'),
    'game:constructor',
    'run:step:0123456789abcdef',
  ];
  for (const id of ids) expectPrivate(await starter.openById(board, id), '`/maze`');
  expectPrivate(await starter.command('labyrinth'), 'no longer exists');
  expect(stepsOf(board)).toBe(0);
});

test('past 20 commands in 10 s a person is refused, but may still press and type', async () => {
  const world = await startWorld();
  const { starter, other, discord } = world;
  const board = await starter.command('maze', { name: 'maze' });
  await starter.press(board, ...Array(25).fill('up'));
  for (let count = 1; count < 20; count++)
    expectPrivate(await starter.command('help'), 'How to play');
  expectPrivate(await starter.command('help'), 'too many commands');

  await starter.type(board, 'rr');
  expect(stepsOf(board)).toBe(2);
  expect(
    (await discord.autocomplete(starter.actor, 'maze', { name: '' }, 'name').answered).type,
  ).toBe(8);
  expectPrivate(await other.command('help'), 'How to play');
  world.now += MINUTE / 6;
  expectPrivate(await starter.command('help'), 'How to play');
});

// SIGTERM takes the same path, and the tests of `npm start` and the image send it.
test('SIGINT finishes the presses in hand, pauses the rats and exits 0', {
  tags: 'slow',
}, async () => {
  const world = await worldWithoutBot({ FRAME_MS: '50' });
  const { starter } = world;
  const bot = await world.spawn().ready();
  const game = await starter.command('maze', { name: 'maze' });
  const run = await starter.command('solve', { name: 'lure' });
  let isInHand = false;
  world.discord.network.trouble = ({ kind }) => {
    isInHand ||= kind === 'callback';
    return { delayInMs: 300 };
  };
  const presses = ['right', 'right', 'right'].map((way) => starter.tap(game, way).answered);
  await expect.poll(() => isInHand).toBe(true);

  expect(await bot.kill('SIGINT')).toBe(0);
  expect(await Promise.all(presses)).not.toContain(null);
  expect(stepsOf(game)).toBe(3);
  expect(run.content).toMatch(/Paused.*stopped/);

  const pausedAt = stepsOf(run);
  await world.startBot();
  await starter.press(run, 'Step');
  expect(stepsOf(run)).toBe(pausedAt + 1);
});

test.each([
  ['maze', 'callback', 1],
  ['compare', 'edit', 2],
])(
  'when AutoMod refuses the answer to /%s, the person is told, and nothing stray is left',
  async (command, kind, times) => {
    const world = await startWorld();
    world.trouble(kind, refusal(400, 200000), times);
    const answer = await world.starter.command(command);
    expectPrivate(answer, 'AutoMod');
    await expect.poll(() => world.discord.messages.in(world.channel)).toEqual([answer]);
  },
);

test('a dead button that is spammed is explained once', async () => {
  const { starter, discord } = await startWorld();
  const board = await starter.command('maze');
  const answers = [1, 2, 3].map(
    () => discord.press(starter.actor, board, 'game:up:0123456789abcdef').answered,
  );
  expect((await Promise.all(answers)).map(({ type }) => type).sort()).toEqual([4, 6, 6]);
});

test('a board that waits out a long 429 does not hold up its game, or its channel', async () => {
  const world = await startWorld();
  const board = await world.starter.command('maze', { name: 'maze' });
  world.trouble('edit', { respond: rateLimited(60) });
  // A picture is posted by filling in a deferred reply, which waits for as long as it is told to.
  world.discord.command(world.other.actor, 'maze', { look: 'picture' });
  await expect.poll(() => world.requests('edit')).toHaveLength(1);
  world.starter.tap(board, 'right');
  await sees(board, '1 step');
  expect((await world.starter.command('maze', { name: 'island' })).content).toContain('island');
});

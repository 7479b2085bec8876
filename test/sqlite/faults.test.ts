import { chmodSync, copyFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { EXECUTABLE } from '../../sandbox/bot-process.js';
import { freePort } from '../../sandbox/free-port.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';
import { stepsOf } from '../support/boards.js';
import { newChannel, newMessageOf } from '../support/person.js';
import { pathOf, rowsOf, sqliteUrl } from '../support/scratch.js';
import { expectPrivate, startWorld, worldWithoutBot } from '../support/world.js';

const onPosix = test.skipIf(process.platform === 'win32');
const inShell = (script) => ['sh', '-c', script, 'sh', process.execPath, EXECUTABLE, 'start'];

test('while the database is locked, every press is told so in time and none is made', async () => {
  const world = await startWorld();
  const players = Array.from({ length: 10 }, () => world.person({ channel: newChannel() }));
  const boards = await Promise.all(
    players.map((player) => player.command('maze', { name: 'maze' })),
  );
  await expect
    .poll(() => rowsOf(world.settings.DATABASE_URL, 'games'))
    .toMatchObject(players.map(() => ({ session: expect.any(String) })));
  const intruder = new DatabaseSync(pathOf(world.settings.DATABASE_URL));
  intruder.exec('begin immediate');

  const presses = players.flatMap((player, index) =>
    [1, 2, 3].map(() => player.open(boards[index], 'right')),
  );
  presses.push(world.other.command('maze'));
  for (const answer of await Promise.all(presses)) expectPrivate(answer, 'database');

  const patient = players[0].press(boards[0], 'right');
  await sleep(100);
  // A commit from outside is what would leave a careless connection reading old data.
  intruder.exec("insert into secrets values ('outside', ''); commit");
  await patient;
  expect(boards.map(stepsOf)).toEqual([1, ...Array(9).fill(0)]);
  expect(intruder.prepare('select sum(steps) as saved from games').get().saved).toBe(1);
});

onPosix(
  'when the disk is full, the move is not shown as made, and /healthz says why',
  { tags: 'slow' },
  async () => {
    const world = await worldWithoutBot();
    const { starter } = world;
    const port = String(await freePort());
    const bot = await world
      .spawn({ HEALTH_PORT: port }, inShell('ulimit -f 1200; exec "$@"'))
      .ready();
    const board = await starter.command('maze', { name: 'maze' });
    const pressOn = () => starter.press(board, stepsOf(board) % 2 ? 'left' : 'right');
    let press = await pressOn();
    while (press.answer.type === 7 && stepsOf(board) < 1000) press = await pressOn();
    expectPrivate(await newMessageOf(press), 'database');
    expectPrivate(await starter.command('help'), 'How to play');
    const health = async () => {
      const answer = await fetch(`http://127.0.0.1:${port}/healthz`);
      return `${answer.status} ${await answer.text()}`;
    };
    await expect.poll(health).toMatch(/^503 .*database down: .*disk/s);

    const shown = stepsOf(board);
    await bot.kill();
    await world.startBot();
    await pressOn();
    expect(stepsOf(board)).toBe(shown + 1);
  },
);

test.runIf(process.platform === 'linux')(
  'a log on a full disk costs only the log',
  { tags: 'slow' },
  async () => {
    const world = await worldWithoutBot();
    const { gateway } = world.discord;
    const bot = world.spawn({}, inShell('exec "$@" >/dev/full 2>&1'));
    await expect.poll(() => gateway.connectedShards).toEqual([0]);
    const board = await world.starter.command('maze', { name: 'maze' });
    gateway.drop();
    await expect.poll(() => gateway.resumes).toBe(1);
    await world.starter.press(board, 'right');
    expect(stepsOf(board)).toBe(1);
    expect(await bot.kill('SIGTERM')).toBe(0);
  },
);

// Permissions bind root only once it has given up the right to override them.
const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

onPosix.each(['start', 'doctor'])('%s refuses a read-only database', async (name) => {
  const world = await worldWithoutBot();
  const url = world.settings.DATABASE_URL;
  await migrate(parseLocation(url));
  chmodSync(pathOf(url), 0o400);
  const bot = world.spawn({}, [...AS_A_USER, process.execPath, EXECUTABLE, name]);
  expect(await bot.exitCode).toBe(1);
  expect(bot.output).toContain(`can't be written: permission denied on ${pathOf(url)}. Give it`);
});

test('after kill -9 under load, every move that was shown is still there', {
  tags: 'slow',
  timeout: 180_000,
}, async () => {
  const world = await worldWithoutBot();
  const below = seededRandom('kill');
  let bot = await world.spawn().ready();
  const players = Array.from({ length: 5 }, () => world.person({ channel: newChannel() }));
  const boards = await Promise.all(
    players.map((player) => player.command('maze', { name: 'maze' })),
  );

  for (const restart of [() => world.spawn().ready(), () => world.startBot()]) {
    const load = setInterval(() => {
      const index = below(players.length);
      players[index].tap(boards[index], below(2) ? 'left' : 'right');
    }, 1);
    const target = Math.max(...boards.map(stepsOf)) + 5 + below(20);
    await expect.poll(() => Math.max(...boards.map(stepsOf))).toBeGreaterThan(target);
    await bot.kill();
    clearInterval(load);
    bot = await restart();

    const shown = boards.map(stepsOf);
    await Promise.all(players.map((player, index) => player.press(boards[index], 'up')));
    for (const [index, board] of boards.entries())
      expect(stepsOf(board)).toBeGreaterThanOrEqual(shown[index]);
  }
});

test("a stopped bot's database, and a backup, are each whole in their one file", async () => {
  const world = await startWorld();
  await world.starter.command('maze');
  await world.stopBot();
  const gamesInBareCopy = (url) => {
    const bare = sqliteUrl();
    copyFileSync(pathOf(url), pathOf(bare));
    return rowsOf(bare, 'games');
  };
  expect(await gamesInBareCopy(world.settings.DATABASE_URL)).toHaveLength(1);

  const backup = sqliteUrl();
  await copyDatabase(parseLocation(world.settings.DATABASE_URL), parseLocation(backup), () => {});
  expect(await gamesInBareCopy(backup)).toHaveLength(1);
});

test.each(['maze', 'solve'])(
  'a board of /%s whose session could not be saved is taken down',
  async (command) => {
    const world = await startWorld();
    const intruder = new DatabaseSync(pathOf(world.settings.DATABASE_URL));
    world.discord.messages.once('change', () => intruder.exec('begin immediate'));
    const { followUps } = world.discord.command(world.starter.actor, command);
    await expect.poll(() => followUps).toHaveLength(1);
    intruder.exec('rollback');
    expectPrivate(followUps[0], 'did not count');
    await expect.poll(() => world.discord.messages.in(world.channel)).toEqual(followUps);
  },
);

test("a machine that SQLite's driver has no binary for is told so in a sentence", async () => {
  const world = await worldWithoutBot();
  // The driver's loader takes this for the machine's architecture.
  const bot = world.spawn({ npm_config_arch: 'abacus' });
  expect(await bot.exitCode).toBe(1);
  expect(bot.output).toMatch(/^SQLite's driver has no binary that runs here.*npm rebuild.*\n$/);
});

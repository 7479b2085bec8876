import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { stepsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { query, rowsOf } from '../support/scratch.js';
import { expectPrivate, sees, startWorld } from '../support/world.js';

const serverOnShard = (shard) =>
  newChannel({ guildId: String((1n << 58n) + (BigInt(shard) << 22n)) });

test('a press that reaches two copies of the bot counts once, and the log says why', async () => {
  const world = await startWorld();
  const { starter, discord, channel } = world;
  discord.gateway.servesEveryCopy = true;
  await world.addBot();
  const game = await starter.command('maze', { name: 'maze' });
  const run = await starter.command('solve', { name: 'deitel', speed: 'paused' });
  for (const [board, face] of [
    [game, 'right'],
    [run, 'Step'],
  ]) {
    for (let count = 1; count <= 3; count++) {
      await starter.press(board, face);
      await expect.poll(() => stepsOf(board)).toBe(count);
    }
  }

  await world.stopBot();
  expect([stepsOf(game), stepsOf(run)]).toEqual([3, 3]);
  expect(discord.messages.in(channel)).toEqual([game, run]);
  expect(world.log).toContain('A press came twice: another copy of the bot seems to be running');
});

test("of two processes that open one person's private game at once, one wins", async () => {
  const world = await startWorld({ SHARD_COUNT: '2', SHARDS: '0' });
  await world.addBot({ SHARDS: '1' });
  const { starter, settings } = world;
  world.trouble('callback', { delayOutMs: 200 }, 2);
  const boards = await Promise.all(
    [0, 1].map((shard) => starter.in(serverOnShard(shard)).command('maze', { private: true })),
  );
  // Neither can save until both have found the session free.
  const database = new Database(parseLocation(settings.DATABASE_URL), 'leisurely');
  await database.transaction(async (locking) => {
    await sql`update games set turns = turns`.execute(locking);
    await sleep(500);
  });
  await database.close();

  const statuses = async () =>
    (await rowsOf(settings.DATABASE_URL, 'games'))
      .map((game) => [game.status, game.session])
      .sort();
  await expect.poll(statuses).toEqual([
    ['playing', `person:${starter.id}`],
    ['replaced', null],
  ]);
  expect(boards.map(({ deleted }) => deleted)).toEqual([false, false]);
  expect(world.log).not.toContain('failed');
});

/** Fails the last write of a handover, after those to both games. */
const SABOTAGE = {
  postgres: 'alter table witnesses add check (false) not valid',
  sqlite: "create trigger no before insert on witnesses begin select raise(abort, 'no'); end",
};

test('a handover that fails takes its board down, and leaves the session as it was', async () => {
  const world = await startWorld();
  const { starter, other, discord, channel } = world;
  const board = await starter.command('maze', { name: 'maze' });
  await other.press(board, 'up');
  const statement = SABOTAGE[inject('postgresUrl') ? 'postgres' : 'sqlite'];
  await query(world.settings.DATABASE_URL, (db) => sql.raw(statement).execute(db));

  const attempt = discord.command(starter.actor, 'maze', { name: 'island' });
  await expect.poll(() => attempt.followUps).toHaveLength(1);
  expectPrivate(attempt.followUps[0], 'did not count');
  await expect.poll(() => discord.messages.in(channel, other.actor.user)).toEqual([board]);
  await other.press(board, 'right');
  await sees(board, '1 step');
  expectPrivate(await other.command('maze', { name: 'deitel' }), board.id);
});

import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { ThrowawayPostgres } from '../../sandbox/postgres.js';
import { stepsOf } from '../support/boards.js';
import { runDoctor, runStart } from '../support/host.js';
import { relayTo } from '../support/relay.js';
import { emptyDatabase, query, rowsOf } from '../support/scratch.js';
import { expectPrivate, sees, startWorld, worldWithoutBot } from '../support/world.js';

test('while the server is down a press is told so; when it is back, games and runs go on', async () => {
  const server = await ThrowawayPostgres.create();
  onTestFinished(() => server.destroy());
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
  const world = await startWorld({
    DATABASE_URL: server.url,
    HEALTH_PORT: String(port),
    FRAME_MS: '30',
  });
  const { starter } = world;
  const game = await starter.command('maze', { name: 'maze' });
  const run = await starter.command('solve', { name: 'deitel' });
  await starter.press(game, 'right');
  await expect.poll(() => stepsOf(run)).toBeGreaterThan(0);

  await server.stop();
  expectPrivate(await starter.open(game, 'right'), 'database');
  expectPrivate(await starter.command('maze'), 'database');
  expect([stepsOf(game), await health()]).toEqual([1, 503]);
  expect((await runStart(world)).output).toMatch(/can't be opened: connection refused/);

  await server.start();
  await starter.press(game, 'right');
  expect([stepsOf(game), await health()]).toEqual([2, 200]);
  await sees(run, 'reached the exit');
});

/** A board is up before its session is saved, and these faults are meant for its presses. */
async function savedBoard(person, url) {
  const board = await person.command('maze', { name: 'maze' });
  await expect.poll(() => rowsOf(url, 'games')).toMatchObject([{ session: expect.any(String) }]);
  return board;
}

test('presses that wait on a lock are told so in time, and do not land later', async () => {
  const { starter, settings } = await startWorld();
  const board = await savedBoard(starter, settings.DATABASE_URL);
  await query(settings.DATABASE_URL, (db) =>
    db.transaction().execute(async (holder) => {
      await sql`lock table games in exclusive mode`.execute(holder);
      for (const answer of await Promise.all([1, 2, 3].map(() => starter.open(board, 'right'))))
        expectPrivate(answer, 'database');
    }),
  );
  await starter.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
});

test('when the network to the server goes silent, a press is told so in time', async () => {
  const relay = await relayTo(await emptyDatabase());
  const { starter } = await startWorld({ DATABASE_URL: relay.url });
  const board = await savedBoard(starter, relay.url);
  await starter.press(board, 'right');

  relay.isSilent = true;
  for (let presses = 0; presses < 2; presses++)
    expectPrivate(await starter.open(board, 'right'), 'database');
  relay.isSilent = false;
  await starter.press(board, 'right');
  expect(stepsOf(board)).toBe(2);
});

const makeReadOnly = (url) =>
  query(url, async (db) => {
    const name = new URL(url).pathname.slice(1);
    await sql`alter database ${sql.id(name)} set default_transaction_read_only = on`.execute(db);
    await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = ${name} and pid <> pg_backend_pid()`.execute(db);
  });

test('a database that turns read-only fails /healthz, doctor and start, with the cause', async () => {
  const port = await freePort();
  const world = await startWorld({ HEALTH_PORT: String(port) });
  await makeReadOnly(world.settings.DATABASE_URL);
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).text();
  await expect.poll(health).toMatch(/database down: .*read-only/);
  for (const run of [runDoctor, runStart])
    expect((await run(world)).output).toMatch(/can't be written: .*read-only transaction/);
});

test('doctor leaves an empty database empty, and fails if it would have to stay so', async () => {
  const world = await worldWithoutBot();
  const url = world.settings.DATABASE_URL;
  expect(await runDoctor(world)).toMatchObject({ failed: false });
  expect(await query(url, (db) => db.introspection.getTables())).toEqual([]);
  await makeReadOnly(url);
  expect((await runDoctor(world)).output).toMatch(/FAIL database.*read-only transaction/);
});

test('a move whose commit is never answered is not said not to have counted', async () => {
  const url = await emptyDatabase();
  const relay = await relayTo(url);
  const { starter, other } = await startWorld({ DATABASE_URL: relay.url });
  const board = await savedBoard(starter, url);
  await starter.press(board, 'right');

  // A lone save commits by itself; a new mover's is a transaction.
  for (const [person, commit, steps] of [
    [starter, /update games/, 2],
    [other, /update games.*commit/s, 3],
  ]) {
    relay.losesAnswerTo = commit;
    expectPrivate(await person.open(board, 'right'), "can't tell whether that was saved");
    expect(await rowsOf(url, 'games')).toMatchObject([{ steps }]);
    relay.losesAnswerTo = undefined;
    await starter.press(board, 'up');
  }
});

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { ThrowawayPostgres } from '../../sandbox/postgres.js';
import { stepsOf } from '../support/boards.js';
import { emptyDatabase, query } from '../support/scratch.js';
import { expectPrivate, sees, startWorld } from '../support/world.js';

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
  const late = world.spawn({ HEALTH_PORT: '' });
  expect([await late.exitCode, late.output]).toEqual([
    1,
    expect.stringMatching(/can't be opened: connection refused/),
  ]);

  await server.start();
  await starter.press(game, 'right');
  expect([stepsOf(game), await health()]).toEqual([2, 200]);
  await sees(run, 'reached the exit');
});

test('presses that wait on a lock are told so in time, and do not land later', async () => {
  const { starter, settings } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  await starter.command('maze');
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
  const url = new URL(await emptyDatabase());
  const serverPort = Number(url.port);
  let isSilent = false;
  const relay = createServer((near) => {
    const far = connect(serverPort, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (chunk) => isSilent || to.write(chunk));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => relay.close());
  url.port = relay.address().port;
  const { starter } = await startWorld({ DATABASE_URL: url.href });
  const board = await starter.command('maze', { name: 'maze' });
  await starter.command('maze');
  await starter.press(board, 'right');

  isSilent = true;
  for (let presses = 0; presses < 3; presses++)
    expectPrivate(await starter.open(board, 'right'), 'database');
  isSilent = false;
  await starter.press(board, 'right');
  expect(stepsOf(board)).toBe(2);
});

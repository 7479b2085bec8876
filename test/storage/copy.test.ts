import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { EXECUTABLE } from '../../sandbox/bot-process.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { stepsOf } from '../support/boards.js';
import { spawnMazeRat } from '../support/cli.js';
import { storeDailies, winDaily } from '../support/daily.js';
import { emptyDatabase, pathOf, query, rowsOf, sqliteUrl } from '../support/scratch.js';
import { DAY, startWorld } from '../support/world.js';

const copy = async (from, to) =>
  (await copyDatabase(parseLocation(from), parseLocation(to), () => {}))?.sentence;

const results = (personId, count) =>
  Array.from({ length: count }, (_, index) => ({
    person_id: personId,
    day: index,
    outcome: 'won',
    steps: 9,
    streak: 1,
  }));

test('boards, the daily and streaks go on from a copy, made while the bot runs, of a copy', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [original, backup, moved] = [
    world.settings.DATABASE_URL,
    sqliteUrl(),
    await emptyDatabase(),
  ];
  await winDaily(world, starter);
  const game = await starter.command('maze', { name: 'maze' });
  const run = await starter.command('solve', { name: 'deitel', speed: 'paused' });
  const draft = await starter.command('make');
  await starter.press(draft, 'Place');
  await starter.press(game, 'right');
  await starter.press(run, 'Step');
  await query(original, (db) =>
    db.insertInto('results').values(results(starter.id, 450)).execute(),
  );

  const copying = spawnMazeRat(['copy-db', original, backup]);
  await starter.press(
    await starter.command('maze', { name: 'maze', private: true }),
    ...Array(100).fill(['right', 'left']).flat(),
  );
  const { stdout, status } = await copying;
  expect([status, stdout]).toEqual([0, expect.stringContaining('results: 451 of 451 rows')]);
  expect(stdout).not.toContain('secret-password');
  expect(await copy(backup, moved)).toBeUndefined();
  expect(await rowsOf(moved, 'secrets')).toEqual(await rowsOf(original, 'secrets'));

  world.settings.DATABASE_URL = moved;
  world.now += DAY;
  await world.startBot();
  await other.press(game, 'right');
  await starter.press(run, 'Step');
  await starter.press(draft, 'Undo');
  expect(draft.content).toContain('is on ⬛ Floor');
  expect([stepsOf(game), stepsOf(run)]).toEqual([2, 2]);
  expect((await winDaily(world, starter)).content).toContain('Streak: 2 days');
});

test('a target that holds data is refused, and so is a source that is not there', async () => {
  const world = await startWorld();
  await world.starter.command('maze');
  const url = world.settings.DATABASE_URL;
  expect(await copy(url, url)).toContain('already holds data');
  expect(await copy(sqliteUrl(), url)).toContain('no database');
});

test('a copy that fails half way writes nothing', async () => {
  const world = await storeDailies(await startWorld(), 1);
  await world.starter.command('daily');
  const target = await emptyDatabase();
  await query(world.settings.DATABASE_URL, (db) =>
    sql`alter table members add column stray text`.execute(db),
  );
  expect(await copy(world.settings.DATABASE_URL, target)).toContain('nothing was written');
  if (pathOf(target)) expect(readdirSync(dirname(pathOf(target)))).toEqual([]);
  else expect(await query(target, (db) => db.introspection.getTables())).toEqual([]);
});

test("another program's database is refused as a target", async () => {
  const world = await startWorld();
  const target = await emptyDatabase();
  await query(target, (db) => sql`create table customers as select 1 as id`.execute(db));
  expect(await copy(world.settings.DATABASE_URL, target)).toContain('already holds data');
  await expect(rowsOf(target, 'games')).rejects.toThrow('games');
});

test("a copy that is stopped leaves no file, and a killed one's goes at the next copy or /forget", {
  tags: 'slow',
}, async () => {
  const url = sqliteUrl();
  const folder = dirname(pathOf(url));
  const world = await startWorld({ DATABASE_URL: url });
  await world.starter.command('maze');
  await query(url, (db) =>
    sql`with recursive days (day) as (select 1 union all select day + 1 from days limit 100000)
      insert into results (person_id, day, outcome, steps, streak)
      select ${world.starter.id}, day, 'won', 9, 1 from days`.execute(db),
  );
  const strays = () => readdirSync(folder).filter((name) => !name.startsWith('test.db'));
  const interrupt = async (signal) => {
    const child = spawn(process.execPath, [EXECUTABLE, 'copy-db', url, `file:${signal}.db`], {
      cwd: folder,
    });
    child.stdout.once('data', () => child.kill(signal));
    await once(child, 'close');
  };
  await interrupt('SIGKILL');
  expect(strays()).toContainEqual(expect.stringMatching(/^SIGKILL\.db\.maze-rat-part-\d+$/));
  await interrupt('SIGINT');
  expect(strays()).toEqual([]);
  await interrupt('SIGKILL');
  await world.other.forget();
  await expect.poll(strays).toEqual([]);
});

import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { packageVersion } from '../../src/package-root.js';
import { winDaily } from '../support/daily.js';
import { query } from '../support/scratch.js';
import { startWorld } from '../support/world.js';

// Run by `npm run release:record`. It is a test only because the world that it plays in needs one.
test("records this version's database and boards, for every later release to open", async () => {
  const [database, boards] = ['db', 'json'].map(
    (type) => new URL(`${packageVersion}.${type}`, import.meta.url),
  );
  expect(existsSync(database), 'a recorded release must not change').toBe(false);
  const world = await startWorld();
  const { starter } = world;
  const game = await starter.command('maze', { name: 'medium-cheese', fog: true });
  await starter.press(game, 'right');
  const run = await starter.command('solve', { name: 'deitel', speed: 'paused' });
  await starter.press(run, 'Next junction');
  const daily = await winDaily(world, starter);
  await world.stopBot();

  const compact = `${world.folder}/compact.db`;
  await query(world.settings.DATABASE_URL, (db) =>
    sql`vacuum into ${sql.lit(compact)}`.execute(db),
  );
  copyFileSync(compact, database);
  const posted = ({ content, components, isPrivate }) => ({ content, components, isPrivate });
  const facts = {
    now: world.now,
    actor: starter.actor,
    game: posted(game),
    run: posted(run),
    daily: posted(daily),
  };
  writeFileSync(boards, `${JSON.stringify(facts, null, 2)}\n`);
});

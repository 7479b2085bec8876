import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { packageVersion } from '../../src/package-root.js';
import { winDaily } from '../support/daily.js';
import { query } from '../support/scratch.js';
import { sees, startWorld } from '../support/world.js';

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
  const puzzle = await starter.command('puzzle', { name: 'cheese-easy-brie', private: true });
  await starter.press(puzzle, bestLine(generate(parseCode('cheese-easy-brie')))[0]);
  const opening = world.discord.command(starter.actor, 'race', { name: 'maze' });
  await expect.poll(() => opening.followUps).toHaveLength(1);
  const [standings, racer] = [opening.original, opening.followUps[0]];
  await starter.press(standings, 'Start');
  world.now += 3000;
  await sees(standings, '#1');
  await sees(racer, '```');
  await starter.press(racer, 'right');
  await world
    .person({ managesServer: true })
    .command('settings', { look: 'text', recap: 'off', language: 'en' });
  await world.stopBot();

  const compact = `${world.folder}/compact.db`;
  await query(world.settings.DATABASE_URL, (db) =>
    sql`vacuum into ${sql.lit(compact)}`.execute(db),
  );
  copyFileSync(compact, database);
  const posted = ({ id, content, components, isPrivate }) => ({
    id,
    content,
    components,
    isPrivate,
  });
  const facts = {
    now: world.now,
    actor: starter.actor,
    game: posted(game),
    run: posted(run),
    daily: posted(daily),
    puzzle: posted(puzzle),
    standings: posted(standings),
    racer: posted(racer),
  };
  writeFileSync(boards, `${JSON.stringify(facts, null, 2)}\n`);
});

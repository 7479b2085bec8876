import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { packageVersion } from '../../src/package-root.js';
import { setChallenge, winTry } from '../support/challenges.js';
import { winDaily } from '../support/daily.js';
import { makeFrom } from '../support/drafts.js';
import { lineOf, solve } from '../support/journey.js';
import { newChannel } from '../support/person.js';
import { countDown, LANE, offers, openRace, WIN } from '../support/races.js';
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
  const extras = await playTheRest(world);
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
  const posted = ({ id, channel, content, components, isPrivate }) => ({
    id,
    channel,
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
    ...Object.fromEntries(Object.entries(extras).map(([name, board]) => [name, posted(board)])),
  };
  writeFileSync(boards, `${JSON.stringify(facts, null, 2)}\n`);
});

/** In a channel of its own, so that the first keeps its game and its race. */
async function playTheRest(world) {
  const channel = newChannel();
  const [starter, other] = [world.starter.in(channel), world.other.in(channel)];
  const level = await starter.open(await solve(starter, await starter.command('journey')), 'Next');
  await starter.press(level, lineOf(level)[0]);
  const draft = await makeFrom(starter, ['#######', '#k.SDE#', '#######']);
  const challenge = await setChallenge(starter, { text: LANE });
  await winTry(other, challenge, 6);
  const mix = await starter.command('puzzle', { name: 'mix-easy-brie' });
  await starter.press(mix, bestLine(generate(parseCode('mix-easy-brie')))[0]);

  const wish = { file: starter.upload(`#####\n${LANE}`), rounds: 2, rat: 'none' };
  const [cup, own] = await openRace({ discord: world.discord, starter }, wish);
  await starter.press(cup, 'Start');
  await countDown(world, own);
  await starter.press(own, ...WIN);
  await offers(cup, 'Next round');
  return { level, draft, challenge, mix, cup };
}

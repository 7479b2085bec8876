import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { gridOf, labelsOf, stepsOf } from '../support/boards.js';
import { winDaily } from '../support/daily.js';
import { emptyDatabase, pathOf, rowsOf, sqliteUrl } from '../support/scratch.js';
import { DAY, sees, worldWithoutBot } from '../support/world.js';

const here = (name) => new URL(name, import.meta.url);
const versions = readdirSync(here('.')).flatMap((name) => /^(.+)\.db$/.exec(name)?.slice(1) ?? []);

test.each(versions)('the database and the posted boards of %s still work', async (version) => {
  const { now, actor, ...posted } = JSON.parse(readFileSync(here(`${version}.json`), 'utf8'));
  const world = await worldWithoutBot({ DATABASE_URL: await emptyDatabase() });
  const recorded = sqliteUrl();
  copyFileSync(here(`${version}.db`), pathOf(recorded));
  // The copy keeps the release's format, so the bot migrates it: on PostgreSQL too.
  const [from, to] = [recorded, world.settings.DATABASE_URL].map((url) => parseLocation(url));
  expect(await copyDatabase(from, to, () => {})).toBeUndefined();
  expect(await rowsOf(world.settings.DATABASE_URL, 'kysely_migration')).toEqual(
    (await rowsOf(recorded, 'kysely_migration')).map(({ name }) =>
      expect.objectContaining({ name }),
    ),
  );
  world.now = now;
  await world.startBot();
  const person = world.person(actor);
  const [game, run, daily] = [posted.game, posted.run, posted.daily].map(
    ({ isPrivate, ...body }) => {
      const heading = {
        channel: actor.channel,
        author: world.discord.application.bot,
        invoker: actor.user,
        isPrivate,
      };
      return world.discord.messages.post(heading, {
        body: { ...body, allowed_mentions: { parse: [] } },
        files: [],
      });
    },
  );

  const newer = await person.command('maze');
  expect(gridOf(newer)).toEqual(gridOf(posted.game));
  // Though it is not the live board, its first press moves.
  await person.press(game, 'down');
  await sees(newer, 'goes on at');
  expect(stepsOf(game)).toBeGreaterThan(stepsOf(posted.game));
  await person.press(run, 'Step');
  expect(stepsOf(run)).toBe(stepsOf(posted.run) + 1);
  expect((await person.open(daily, 'Share')).content).toContain(
    `won in ${stepsOf(posted.daily)} steps`,
  );
  expect((await person.command('leaderboard')).content).toContain(`<@${person.id}> is #1`);

  for (const [board, original] of [
    [game, posted.game],
    [run, posted.run],
    [daily, posted.daily],
  ]) {
    for (const button of original.components
      .flatMap((row) => row.components)
      .filter((each) => !each.disabled)) {
      const press = world.discord.press(actor, board, button.custom_id);
      expect(JSON.stringify(await press.answered)).not.toMatch(
        /^null$|not one that this bot knows|expired|went wrong/,
      );
    }
  }
  await sees(game, 'Sorry, you lost');
  expect(labelsOf(run)).toContain('Replay');

  world.now += DAY;
  expect((await winDaily(world, person)).content).toContain('Streak: 2 days');
});

import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMazeArgument } from '../../src/cli/maze-argument.js';
import { bestLine } from '../../src/engine/search.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { bundled, gridOf, labelsOf, stepsOf, typed, wayOut } from '../support/boards.js';
import { winDaily } from '../support/daily.js';
import { emptyDatabase, pathOf, query, rowsOf, sqliteUrl } from '../support/scratch.js';
import { DAY, sees, worldWithoutBot } from '../support/world.js';

const here = (name) => new URL(name, import.meta.url);
const versions = readdirSync(here('.')).flatMap((name) => /^(.+)\.db$/.exec(name)?.slice(1) ?? []);

/** A bot on that release's database, and its boards as they were posted. `edit` changes its rows. */
async function openRelease(version, edit) {
  const { now, actor, ...posted } = JSON.parse(readFileSync(here(`${version}.json`), 'utf8'));
  const world = await worldWithoutBot({ DATABASE_URL: await emptyDatabase() });
  const recorded = sqliteUrl();
  copyFileSync(here(`${version}.db`), pathOf(recorded));
  if (edit) await query(recorded, edit);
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
  const post = ({ id, isPrivate, channel = actor.channel, ...body }) => {
    const author = world.discord.application.bot;
    const heading = { channel, author, invoker: actor.user, isPrivate };
    const write = { body: { ...body, allowed_mentions: { parse: [] } }, files: [] };
    return Object.assign(world.discord.messages.post(heading, write), id && { id });
  };
  const boards = Object.fromEntries(
    Object.entries(posted).map(([name, each]) => [name, post(each)]),
  );
  return { world, person: world.person(actor), posted, boards };
}

test('a board of 1.0.0 takes its game back from a newer board, and then moves', async () => {
  const { person, posted, boards } = await openRelease('1.0.0');
  const newer = await person.command('maze');
  expect(gridOf(newer)).toEqual(gridOf(posted.game));
  await person.press(boards.game, 'down', 'down');
  await sees(newer, 'goes on at');
  expect(stepsOf(boards.game)).toBeGreaterThan(stepsOf(posted.game));
});

test.each(versions.filter((version) => version !== '1.0.0'))(
  'the puzzle, the race and the settings of %s still work',
  async (version) => {
    const { world, person, posted, boards } = await openRelease(version);
    await person.press(boards.puzzle, 'Undo');
    expect([posted.puzzle.content, boards.puzzle.content]).toEqual([
      expect.stringMatching(/· [1-9]\d* moves? · par/),
      expect.stringContaining('· 0 moves · par'),
    ]);
    world.now += 7000;
    await person.press(boards.racer, ...wayOut(bundled('maze')).slice(1));
    expect(boards.racer.content).toContain('Your time is 0:07.0');
    await person.open(boards.standings, 'My board');
    await sees(boards.standings, /🥇.*0:07.0 · 36 steps/);
    const settings = await world.person({ managesServer: true }).command('settings');
    expect(settings.content).toMatch(/\*\*off\*\*.*\*\*text\*\*.*\*\*English\*\*/s);
  },
);

test.each(versions)('the database and the posted boards of %s still work', async (version) => {
  const { world, person, posted, boards } = await openRelease(version);
  const { game, run, daily } = boards;
  await person.press(game, 'Stride: dash');
  expect(gridOf(game)).toEqual(gridOf(posted.game));
  await person.press(game, 'left');
  expect(stepsOf(game)).toBe(stepsOf(posted.game) + 1);
  await person.press(run, 'Step');
  expect(stepsOf(run)).toBe(stepsOf(posted.run) + 1);
  expect((await person.open(daily, 'Share')).content).toContain(
    `won in ${/\d+ (steps|moves)/.exec(posted.daily.content)[0]}`,
  );
  expect((await person.command('leaderboard')).content).toContain(`${person.name} is #1`);

  for (const [board, original] of [
    [game, posted.game],
    [run, posted.run],
    [daily, posted.daily],
  ]) {
    for (const button of original.components
      .flatMap((row) => row.components)
      .filter((each) => !each.disabled)) {
      const press = world.discord.press(person.actor, board, button.custom_id);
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

test('a hint or lifted fog of 1.1.0 is still known', async () => {
  const { person, posted, boards } = await openRelease('1.1.0', async (sql) => {
    const games = sql.updateTable('games');
    await games.set({ status: 'lost' }).where('seen', 'is not', null).execute();
    await games.set({ helped: 1 }).where('maze_name', '=', 'cheese-easy-brie').execute();
  });
  await person.press(boards.game, 'Look');
  expect([posted.game, boards.game].map((board) => board.content.includes('~'))).toEqual([
    true,
    false,
  ]);
  await person.press(boards.puzzle, 'Hint');
  expect(boards.puzzle.content).toContain('Hint: go');
});

test.each(versions.filter((version) => version > '1.1.0'))(
  'the mix, the journey, the draft, the challenge and the cup of %s still work',
  async (version) => {
    const { person: elsewhere, boards } = await openRelease(version);
    const { mix, level, draft, challenge, cup } = boards;
    const person = elsewhere.in(mix.channel);
    for (const board of [mix, level]) {
      await person.press(board, 'Undo');
      await person.type(board, typed(bestLine(await mazeNamedOn(board))));
      expect(board.content).toContain('⭐⭐⭐');
    }
    expect((await person.command('stats')).content).toMatch(/\b6\b.*300/);
    await person.press(draft, 'right');
    expect(draft.content).toContain('Par 6');
    expect((await person.open(challenge, 'Take it on')).content).toContain('8 steps');
    await sees(challenge, 'Won: 1');
    expect((await person.open(cup, 'Next round')).content).toContain('round 2 of 2');
  },
);

async function mazeNamedOn({ content }) {
  return (await readMazeArgument(/`([a-z\d-]+)`/.exec(content)[1], {})).maze;
}

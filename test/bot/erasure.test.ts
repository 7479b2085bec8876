import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { TABLES } from '../../src/storage/table-list.js';
import { buttonId, stepsOf, typed } from '../support/boards.js';
import { storeDailies, winDaily } from '../support/daily.js';
import { newChannel } from '../support/person.js';
import { query, rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, refusal, sees, startWorld } from '../support/world.js';

const PUZZLE = 'ice-easy-brie';
const CORRIDOR = '#####\nS   E\n#####';

async function everything({ settings }) {
  const rows = await query(settings.DATABASE_URL, (sql) =>
    Promise.all(TABLES.map(({ name }) => sql.selectFrom(name).selectAll().execute())),
  );
  return JSON.stringify(rows);
}
const countOf = async ({ settings }, table) => (await rowsOf(settings.DATABASE_URL, table)).length;

test('/forget erases a person, keeps shared games playable, and bars only today', async () => {
  const world = await startWorld({ FRAME_MS: '30' });
  const { starter, other } = world;
  await winDaily(world, starter);
  const shared = await starter.command('maze', { name: 'maze' });
  await starter.press(shared, 'right');
  const run = await starter.command('solve', { name: 'maze' });
  const own = await starter.command('maze', {
    file: starter.upload(CORRIDOR),
    private: true,
  });
  await starter.press(await starter.command('solve', { private: true, speed: 'paused' }), 'Step');
  const puzzle = await starter.in(newChannel()).command('puzzle', { name: PUZZLE, look: 'text' });
  await starter.type(puzzle, typed(bestLine(generate(parseCode(PUZZLE)))));
  const quit = await starter.in(newChannel()).command('maze', { name: 'maze' });
  await starter.press(quit, 'right');
  await other.press(quit, 'right');
  await starter.press(quit, 'Quit');
  expectPrivate(await starter.command('forget'), 'erases');
  expect(await everything(world)).toContain(starter.id);

  expectPrivate(await starter.forget(), /erased.*keyed hash.*until it closes/);
  await sees(run, 'reached the exit');
  expect(await everything(world)).not.toMatch(new RegExp(`${starter.id}|S   E|mine.txt`));
  expectPrivate(await starter.open(own, 'right'), 'erased');
  expectPrivate(await starter.open(shared, 'Quit'), 'its starter');
  await other.press(shared, 'right');
  expect(stepsOf(shared)).toBe(2);

  expectPrivate(await starter.command('daily'), 'had your attempt');
  expect(await everything(world)).not.toContain(starter.id);
  world.now += DAY / 2;
  await storeDailies(world, 1);
  await world.startBot();
  await expect.poll(() => countOf(world, 'bars')).toBe(0);
  expectPrivate(await starter.command('daily'), 'one attempt');
});

test('someone who has not played today leaves nothing behind, and may play', async () => {
  const world = await storeDailies(await startWorld(), 1);
  expectPrivate(await world.starter.forget(), 'Nothing about you is kept');
  expectPrivate(await world.starter.command('daily'), 'one attempt');
});

test('finished games and runs go after 30 days, with their mazes; the rest stays', async () => {
  const world = await startWorld();
  const { starter } = world;
  const daily = await winDaily(world, starter);
  const lost = await starter.command('maze', { name: 'island' });
  await starter.press(lost, 'Quit');
  const finished = await starter.command('solve', { name: 'maze' });
  await sees(finished, 'reached the exit');
  const paused = await starter.command('solve', { name: 'deitel', speed: 'paused' });
  const inPlay = await starter.in(newChannel()).command('maze', { name: 'maze' });

  world.now += 30 * DAY;
  await world.startBot();
  await sees(await starter.open(daily, 'Share'), 'won in');
  expect(await countOf(world, 'mazes')).toBe(4);
  world.now += 1;
  await world.startBot();
  await expect.poll(() => countOf(world, 'mazes')).toBe(2);

  expectPrivate(await starter.open(lost, 'Play again'), 'expired');
  expectPrivate(await starter.open(finished, 'Replay'), 'expired');
  await starter.press(inPlay, 'right');
  await starter.press(paused, 'Step');
  expect([stepsOf(inPlay), stepsOf(paused), await countOf(world, 'results')]).toEqual([1, 1, 1]);
  expect((await starter.command('maze', { name: 'island' })).content).toContain('0 steps');
});

test('the sweep goes on, batch after batch, until nothing old is left', async () => {
  const world = await startWorld();
  await world.starter.press(await world.starter.command('maze'), 'Quit');
  const [game] = await rowsOf(world.settings.DATABASE_URL, 'games');
  const copies = Array.from({ length: 250 }, (_, index) => ({
    ...game,
    id: `copy${index}`,
    session: null,
  }));
  await query(world.settings.DATABASE_URL, (sql) =>
    sql.insertInto('games').values(copies).execute(),
  );
  world.now += 31 * DAY;
  await world.startBot();
  await expect.poll(() => countOf(world, 'games')).toBe(0);
  expect(await countOf(world, 'mazes')).toBe(0);
});

test.each([
  ['in their DM', { guildId: undefined }],
  ['forced to be private', { forcesPrivate: true }],
])('/forget erases a game that only they saw: one %s', async (_, traits) => {
  const world = await startWorld();
  const person = world.starter.in(newChannel(traits));
  await person.command('maze', { file: person.upload(CORRIDOR) });
  await person.command('solve', { name: 'deitel', speed: 'paused' });
  await person.command('compare');
  await person.forget();
  expect([
    await countOf(world, 'games'),
    await countOf(world, 'runs'),
    await countOf(world, 'mazes'),
  ]).toEqual([0, 0, 0]);
});

test('a shared upload loses its name, and /forget says what stays', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { file: starter.upload(CORRIDOR, 'my-name.txt') });
  const run = await other.command('solve', { private: true, speed: 'paused' });
  await other.press(board, 'right');

  const answer = await starter.forget();
  expectPrivate(answer, 'The walls of a maze that you shared stay');
  expect(answer.content).not.toContain('Nothing about you');
  await other.press(board, 'right');
  await other.press(run, 'Step');
  for (const { content } of [board, run]) expect(content).toContain('An uploaded maze');
  expect(await everything(world)).not.toMatch(new RegExp(`${starter.id}|my-name`));
});

test('/forget stops a private rat, and erases a game whose board never went up', async () => {
  const world = await startWorld({ FRAME_MS: '20' });
  const person = world.starter.in(newChannel({ guildId: undefined }));
  world.trouble('callback', refusal(404, 10062));
  world.discord.command(person.actor, 'maze', { name: 'maze' });
  await expect.poll(() => world.requests('callback')).toHaveLength(1);
  const run = await person.command('solve', { name: 'lure', speed: 'slow', private: true });
  const step = buttonId(run, 'Step');
  await expect.poll(() => stepsOf(run)).toBeGreaterThan(1);

  expectPrivate(await person.forget(), 'Nothing about you is kept');
  await sees(run, 'this run was erased');
  expectPrivate(await person.openById(run, step), 'erased');
  for (const table of ['games', 'runs', 'mazes']) expect(await countOf(world, table)).toBe(0);
});

test('what belongs to no session goes after 30 idle days, and a handover puts off no end', async () => {
  const world = await startWorld();
  const { starter } = world;
  const forced = starter.in(newChannel({ forcesPrivate: true }));
  const openBoth = async (person) => [
    await person.command('maze', { name: 'maze' }),
    await person.command('solve', { name: 'maze', speed: 'paused' }),
  ];
  await openBoth(forced);
  const [played] = await openBoth(forced);
  for (const board of await openBoth(starter)) await starter.press(board, 'Quit');
  world.now += 29 * DAY;
  await forced.press(played, 'right');
  await openBoth(starter);

  world.now += DAY + 1;
  await world.startBot();
  const counts = async () => [await countOf(world, 'games'), await countOf(world, 'runs')];
  await expect.poll(counts).toEqual([2, 1]);
  await forced.press(played, 'right');
  expect(stepsOf(played)).toBe(2);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { MemberStore } from '../../src/storage/daily/member-store.js';
import { TABLES } from '../../src/storage/table-list.js';
import { Lane } from '../../src/worker/lane.js';
import { stepsOf } from '../support/boards.js';
import { storeDailies } from '../support/daily.js';
import { mazeOfCode, pictureOf } from '../support/pictures.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, startWorld } from '../support/world.js';

/** Too big to be solved in place. */
const ROOM = [`S${' '.repeat(39)}`, ...Array(28).fill(' '.repeat(40)), `${' '.repeat(39)}E`];
const BIG = ['#'.repeat(42), ...ROOM.map((row) => `#${row}#`), '#'.repeat(42)].join('\n');

const forget = async (person) => person.press(await person.command('forget'), 'Erase my data');

async function everything({ settings }) {
  const tables = [];
  for (const { name } of TABLES) tables.push(await rowsOf(settings.DATABASE_URL, name));
  return JSON.stringify(tables);
}

/** Makes the workers' next job last until the other thing is done. */
function duringNextJob(meanwhile) {
  const { run } = Lane.prototype;
  const slow = vi.spyOn(Lane.prototype, 'run').mockImplementationOnce(async function (...job) {
    await meanwhile();
    return run.apply(this, job);
  });
  onTestFinished(() => slow.mockRestore());
  return slow;
}

test("a run that is being solved while its maze's uploader erases stores nothing of them", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { file: starter.upload(BIG, 'my-secret.txt') });
  await starter.press(board, 'Quit');
  const job = duringNextJob(() => forget(starter));
  await other.open(board, 'Watch the rat');
  expect(job).toHaveBeenCalled();
  expect(await rowsOf(world.settings.DATABASE_URL, 'runs')).toHaveLength(1);
  expect(await everything(world)).not.toMatch(new RegExp(`${starter.id}|my-secret`));
});

test('a request that began before its sender erased stores nothing, and their next one plays', async () => {
  const world = await startWorld();
  const { starter } = world;
  duringNextJob(() => forget(starter));
  const answer = await starter.command('maze', {
    file: starter.upload(BIG, 'my-secret.txt'),
    private: true,
  });
  expectPrivate(answer, 'You erased your data while');
  expect(await everything(world)).not.toMatch(new RegExp(`${starter.id}|my-secret`));

  const board = await starter.command('maze', { name: 'maze' });
  await starter.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
});

test('an erasure between two writes of one request is told as such, and is no fault', async () => {
  const world = await storeDailies(await startWorld(), 1);
  const { join } = MemberStore.prototype;
  const late = vi.spyOn(MemberStore.prototype, 'join');
  onTestFinished(() => late.mockRestore());
  late.mockImplementationOnce(async function (entrant) {
    await forget(world.starter);
    return join.call(this, entrant);
  });
  const { discord, starter } = world;
  const daily = discord.command(starter.actor, 'daily');
  const said = () => [daily.original, ...daily.followUps].map((each) => each?.content).join();
  await expect.poll(said).toContain('You erased your data while');
  expect(world.log).not.toContain('An interaction failed');
  expect(await everything(world)).not.toContain(starter.id);
});

test('a person is stored only while something names them', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const people = async () =>
    (await rowsOf(world.settings.DATABASE_URL, 'people')).map(({ id }) => id).sort();
  await moderator.command('help');
  await other.press(await other.command('maze'), 'Quit');
  await starter.command('maze', { private: true });
  expect(await people()).toEqual([starter.id, other.id]);
  world.now += 31 * DAY;
  await world.startBot();
  await expect.poll(people).toEqual([starter.id]);
});

test.each([
  [
    'solved',
    (person, bytes, { discord }) =>
      person.useApp(
        'Solve this maze',
        discord.say(person.actor, '', [{ filename: 'my-secret.png', bytes }]),
      ),
  ],
  [
    'guessed at',
    (person, bytes) => person.command('maze', { file: person.upload(bytes, 'my-secret.png') }),
  ],
])('a picture that is being %s while its sender erases stores nothing', async (_, send) => {
  const world = await startWorld();
  const { starter } = world;
  duringNextJob(() => forget(starter));
  const answer = await send(starter, await pictureOf(mazeOfCode('small-brie')), world);
  expectPrivate(answer, 'You erased your data while');
  expect(await everything(world)).not.toMatch(new RegExp(`${starter.id}|my-secret`));
});

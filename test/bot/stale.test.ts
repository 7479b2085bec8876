import { expect, onTestFinished, test, vi } from 'vitest';
import { Lane } from '../../src/worker/lane.js';
import { buttonId, stepsOf } from '../support/boards.js';
import { query } from '../support/scratch.js';
import { startWorld } from '../support/world.js';

// What was true a moment ago, or of another board, must not decide a press.

const LANE = '#####\nS   E\n#####';

test('a press that the remembered game would refuse is judged by the stored one', async () => {
  const { starter, other, settings } = await startWorld();
  const board = await starter.command('maze', { file: starter.upload(LANE), solo: true });
  await starter.press(board, 'right');
  // As another process of the bot would, on erasing the starter.
  await query(settings.DATABASE_URL, (sql) =>
    sql
      .updateTable('games')
      .set((row) => ({ owner_id: null, revision: row('revision', '+', 1) }))
      .execute(),
  );
  await other.press(board, 'right');
  await expect.poll(() => stepsOf(board)).toBe(2);
});

test('a hint that a move has overtaken is not shown', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await starter.command('puzzle', { name: 'cat-easy-brie' });
  let finish;
  const search = new Promise((resolve) => {
    finish = resolve;
  });
  const jobs = vi.spyOn(Lane.prototype, 'run').mockReturnValueOnce(search);
  onTestFinished(() => jobs.mockRestore());
  const wait = buttonId(board, 'Wait');
  await starter.press(board, 'Hint');
  starter.tap(board, 'Yes, hint');
  await expect.poll(() => jobs.mock.calls.length).toBe(1);

  await world.discord.press(starter.actor, board, wait).answered;
  await expect.poll(() => stepsOf(board)).toBe(1);
  const drawn = world.versionsOf(board).length;
  finish({ code: 'hint-move', args: { move: 'up', moves: 9 } });
  await expect.poll(() => world.versionsOf(board).length).toBeGreaterThan(drawn);
  expect(board.content).not.toContain('Hint:');
});

test('typed moves do nothing in a race', async () => {
  const world = await startWorld();
  const { starter, discord } = world;
  const race = discord.command(starter.actor, 'race', { file: starter.upload(LANE) });
  await expect.poll(() => race.followUps.length).toBe(1);
  const [board] = race.followUps;
  const show = buttonId(board, 'Show maze');
  await starter.press(race.original, 'Start');
  world.now += 3000;
  await discord.press(starter.actor, board, show).answered;

  // A racer has no `Type` button, so the form is another game's, sent under this one's id.
  const form = await starter.press(await starter.command('maze', { private: true }), 'Type');
  const data = { ...form.answer.data, custom_id: show.replace(':show:', ':moves:') };
  const opener = { cause: { ...form.cause, message: board }, answer: { type: 9, data } };
  await discord.submit(opener, ['2r']).answered;
  await starter.press(board, 'right');
  await expect.poll(() => stepsOf(board)).toBe(1);
});

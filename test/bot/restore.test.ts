import { expect, test } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { query, rowsOf } from '../support/scratch.js';
import { sees, startWorld } from '../support/world.js';

/** Notes a table's one row once its board is saved, and gives a way to put it back. */
async function backUp({ settings: { DATABASE_URL: url } }, table) {
  await expect.poll(() => rowsOf(url, table)).toMatchObject([{ session: expect.any(String) }]);
  const [row] = await rowsOf(url, table);
  return (changes) =>
    query(url, (db) =>
      db
        .updateTable(table)
        .set({ ...row, ...changes })
        .execute(),
    );
}

test("after a restore under a running bot, a game's board follows the database", async () => {
  const world = await startWorld();
  const board = await world.starter.command('maze', { name: 'maze' });
  const restore = await backUp(world, 'games');
  await world.starter.press(board, 'right', 'left', 'right', 'left');
  await restore();
  await world.starter.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
});

test("and so does a running rat's", async () => {
  const world = await startWorld({ FRAME_MS: '20' });
  const board = await world.starter.command('solve', { name: 'huge-rat' });
  const restore = await backUp(world, 'runs');
  await expect.poll(() => stepsOf(board)).toBeGreaterThan(30);
  await restore({ status: 'paused', step: 3 });
  await expect.poll(() => stepsOf(board)).toBe(3);
  await sees(board, /paused/i);
});

import { expect, test } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { offers, openRace, start } from '../support/races.js';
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

test("and a race's standings and boards, with no press", async () => {
  const world = await startWorld();
  const [standings, board] = await openRace(world);
  const restore = await backUp(world, 'races');
  const [game] = await rowsOf(world.settings.DATABASE_URL, 'games');
  await start(world, standings, board);
  await world.starter.press(board, 'right', 'right');
  await sees(standings, '#1');
  await query(world.settings.DATABASE_URL, (db) =>
    db
      .updateTable('games')
      .set({ ...game, board_id: board.id })
      .execute(),
  );
  await expect.poll(() => stepsOf(board)).toBe(0);
  await restore();
  await offers(standings, 'Start');
  await offers(board, 'Show maze');
});

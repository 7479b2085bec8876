import { dayOf } from '../../src/domain/day.js';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';
import { bestLine } from '../../src/engine/search.js';
import { makeMazeRow, parseMazeRow } from '../../src/storage/maze-row.js';
import { labelsOf } from './boards.js';
import { query } from './scratch.js';

/** Par is 4, so a win scores 100, 80, 67, 57… as it takes 4, 5, 6, 7… moves. */
const SMALL = parsePlainText('#########\n#S o E#C#\n#########', { kind: 'mix' });

/** Stores a maze for so many days from today, where there is none: making a real one is slow. */
export async function storeDailies(
  world,
  days,
  { maze = SMALL, recipe = 'mix-easy', daysBack = 0 } = {},
) {
  const rows = Array.from({ length: daysBack + days }, (_, daysOn) => ({
    day: dayOf(world.now) - daysBack + daysOn,
    recipe,
    ...makeMazeRow(maze),
  }));
  await query(world.settings.DATABASE_URL, (sql) =>
    sql
      .insertInto('dailies')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return world;
}

/** Reads the day's maze from the database, as only a host could. Someone must have begun it. */
export async function mazeOfDay(world, now = world.now) {
  const row = await query(world.settings.DATABASE_URL, (sql) =>
    sql.selectFrom('dailies').selectAll().where('day', '=', dayOf(now)).executeTakeFirst(),
  );
  return parseMazeRow(row);
}

/** The presses that win it, one move each, wasting so many moves first: in fog, two for each. */
export async function pressesToWin(world, board, detours = 0) {
  const maze = await mazeOfDay(world);
  const line = bestLine(maze);
  const detour = maze.puzzle ? [line[0], 'Undo'] : ['right', 'left'];
  const stride = labelsOf(board).includes('Stride: dash') ? ['Stride: dash'] : [];
  const presses = [...stride, ...Array(detours).fill(detour).flat(), ...line];
  return presses.map((press) => (press === 'wait' ? 'Wait' : press));
}

/** Wins today's daily, so many milliseconds after beginning it. */
export async function winDaily(world, person, detours = 0, takesMs = 0) {
  await storeDailies(world, 1);
  const board = await person.command('daily');
  world.now += takesMs;
  await person.press(board, ...(await pressesToWin(world, board, detours)));
  return board;
}

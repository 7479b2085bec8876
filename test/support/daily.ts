import { dayOf } from '../../src/domain/day.js';
import { bestLine } from '../../src/engine/search.js';
import { DailyStore } from '../../src/storage/daily-store.js';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { labelsOf } from './boards.js';

/** Reads the day's maze from the database, as only a host could. Someone must have begun it. */
export async function mazeOfDay(world, now = world.now) {
  const database = new Database(parseLocation(world.settings.DATABASE_URL), 'leisurely');
  const daily = await new DailyStore(database).load(dayOf(now)).finally(() => database.close());
  return daily.maze;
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
  const board = await person.command('daily');
  world.now += takesMs;
  await person.press(board, ...(await pressesToWin(world, board, detours)));
  return board;
}

import { dayOf } from '../../src/domain/day.js';
import { dailyMaze } from '../../src/engine/generators/fog-daily.js';
import { wayOut } from './boards.js';
import { rowsOf } from './scratch.js';

const known = new Map();

/** Knows the way out by reading the database's secret, as only a host could. */
export async function todaysWayOut(world, now = world.now) {
  const [secret] = await rowsOf(world.settings.DATABASE_URL, 'secrets');
  const key = `${secret.value}:${dayOf(now)}`;
  if (!known.has(key)) known.set(key, wayOut(dailyMaze(secret.value, dayOf(now))));
  return known.get(key);
}

/** Wins today's daily, wasting two steps for each detour. */
export async function winDaily(world, person, detours = 0) {
  const board = await person.command('daily');
  const wasted = Array(detours).fill(['right', 'left']).flat();
  await person.press(board, 'Stride: dash', ...wasted, ...(await todaysWayOut(world)));
  return board;
}

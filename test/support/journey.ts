import { PLACES, parseLevelCode } from '../../src/engine/journey/worlds.js';
import { bestLine } from '../../src/engine/search.js';
import { levelAt } from '../../src/reading/journey/levels.js';
import { typed } from './boards.js';
import { query } from './scratch.js';

/** A server that the second of two shards serves. */
export const ON_SECOND_SHARD = String((2n ** 35n + 1n) << 22n);

export const levelOf = ({ content }) => /journey-(\d+-\d+)/.exec(content)?.[1];

export const lineOf = (board) => bestLine(levelAt(parseLevelCode(`journey-${levelOf(board)}`)));

/** Wins a level at par, from its start. */
export async function solve(person, board) {
  await person.type(board, typed(lineOf(board)));
  return board;
}

/** As if they had won the first so many levels, with two stars each. */
export function storeWins(world, { id }, count) {
  const wins = PLACES.slice(0, count).map((place) => ({ ...place, person_id: id, stars: 2 }));
  return query(world.settings.DATABASE_URL, async (db) => {
    await db
      .insertInto('people')
      .values({ id, review_at: world.now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.insertInto('journey_stars').values(wins).execute();
  });
}

import { CompiledQuery } from 'kysely';
import { isInMode } from '../../domain/mode.js';
import { lastPress } from '../../domain/presses.js';
import { RAT_SEAT, type Racer, type Tally } from '../../domain/races/field.js';
import type { Race, RacerGame } from '../../domain/races/race.js';
import type { Database } from '../database.js';
import { type GameRow, parseGameRow } from '../game-row.js';
import type { Write } from '../saved-store.js';
import type { RacerRow } from './tables.js';

// Each race reads these every second, and the query builder takes longer than the query.
const RACERS = 'select * from racers where race_id = $1 order by seat';
const GAMES = 'select * from games where race_id = $1';

/** One person's part in one race. */
interface Entry {
  readonly raceId: string;
  readonly hasRaced: boolean;
  readonly hasFinished: boolean;
  readonly place: number | null;
  /** It is the latest round of a cup. */
  readonly decidesCup: boolean;
}

/** The seats of races, and the results that are written on them. */
export class RacerStore {
  constructor(private readonly database: Database) {}

  /** Games are read first, so that one that is won always comes with its finish. */
  async of({ id, maze }: Race): Promise<Racer[]> {
    const games = (await this.#select<GameRow>(GAMES, id))
      .map((row) => parseGameRow(row, maze))
      .filter((game) => isInMode(game, 'race'));
    return (await this.#select<RacerRow>(RACERS, id)).map((row) => ({
      seat: row.seat,
      personId: row.person_id,
      presence: row.presence,
      finish:
        row.time_ms === null
          ? null
          : { timeMs: row.time_ms, steps: row.steps, pressId: row.press_id },
      place: row.place,
      points: row.points,
      game: games.find(({ ownerId }) => ownerId !== null && ownerId === row.person_id),
    }));
  }

  /** Writes the seat, and not its game. Save the race with it. */
  seating(raceId: string, { seat, personId, presence, finish, place, points }: Racer): Write {
    const result = { time_ms: finish?.timeMs ?? null, steps: finish?.steps ?? 0, place, points };
    const row = { person_id: personId, presence, press_id: finish?.pressId ?? '0', ...result };
    return (sql) =>
      sql
        .insertInto('racers')
        .values({ race_id: raceId, seat, ...row })
        .onConflict((conflict) => conflict.columns(['race_id', 'seat']).doUpdateSet(row))
        .execute();
  }

  discarding({ id }: RacerGame): Write {
    return (sql) => sql.deleteFrom('games').where('id', '=', id).execute();
  }

  /** For the save that wins the game, which has put the winning press on the game's row. */
  finishing({ id, mode, steps }: RacerGame, timeMs: number): Write {
    return async (sql) => {
      const game = sql.selectFrom('games').select('presses').where('id', '=', id);
      const { presses } = await game.executeTakeFirstOrThrow();
      await sql
        .updateTable('racers')
        .set({ time_ms: timeMs, steps, press_id: lastPress(presses) })
        .where((row) => row.and({ race_id: mode.raceId, seat: mode.seat }))
        .execute();
    };
  }

  /** Most wins first. Those of people who were forgotten go to nobody. */
  async tallyOf(seriesId: string): Promise<Tally[]> {
    const winners = await this.database.query((sql) =>
      sql
        .selectFrom('races')
        .innerJoin('racers', 'race_id', 'races.id')
        .select(['seat', 'person_id'])
        .where('series_id', '=', seriesId)
        .where('place', '=', 1)
        .where((row) => row.or([row('person_id', 'is not', null), row('seat', '=', RAT_SEAT)]))
        .orderBy('closes_at')
        .execute(),
    );
    const tally = new Map<string | null, Tally>();
    for (const { seat, person_id: personId } of winners) {
      tally.set(personId, { seat, personId, wins: (tally.get(personId)?.wins ?? 0) + 1 });
    }
    return [...tally.values()].sort((a, b) => b.wins - a.wins);
  }

  async entriesOf(personId: string): Promise<Entry[]> {
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('racers')
        .innerJoin('races', 'races.id', 'racers.race_id')
        .leftJoin('games', (on) =>
          on.onRef('games.race_id', '=', 'races.id').onRef('games.owner_id', '=', 'person_id'),
        )
        .select(['races.id', 'turns', 'time_ms', 'place', 'cup_id', 'is_followed'])
        .where('person_id', '=', personId)
        .where('races.board_id', 'is not', null)
        .execute(),
    );
    return rows.map((row) => ({
      raceId: row.id,
      hasRaced: row.time_ms !== null || (row.turns ?? 0) > 0,
      hasFinished: row.time_ms !== null,
      place: row.place,
      decidesCup: row.cup_id !== null && row.is_followed === 0,
    }));
  }

  async #select<Row>(text: string, raceId: string): Promise<Row[]> {
    const query = CompiledQuery.raw(text, [raceId]);
    return (await this.database.query((sql) => sql.executeQuery<Row>(query))).rows;
  }
}

import { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import { isInMode } from '../domain/mode.js';
import { lastPress } from '../domain/presses.js';
import type { Race, RacerGame } from '../domain/races/race.js';
import type { Finish } from '../domain/races/standings.js';
import type { Database } from './database.js';
import { type GameRow, parseGameRow } from './game-row.js';
import type { MazeStore } from './maze-store.js';
import type { RaceRow } from './races/tables.js';
import {
  commonProgress,
  commonRow,
  parseCommonRow,
  type Revision,
  type SavedStore,
  updateAll,
  updating,
  type Write,
  withoutErasedUploader,
} from './saved-store.js';
import { flag, type Sql } from './tables.js';

/** A little over the time between two readings for the standings. */
const RECENT_MS = 1500;

// Each race reads these every second, and the query builder takes longer than the query.
const BY_ID = 'select * from races where id = $1';
const BY_SESSION = 'select * from races where session = $1';
const RACERS = 'select * from games where race_id = $1 order by seat';

export class RaceStore implements SavedStore<Race> {
  readonly #recent = new LRUCache<string, Race>({ max: 1000, ttl: RECENT_MS });

  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  insert(race: Race): Promise<void> {
    const { seriesId, fog, rat, perfectPresses } = race;
    const terms = { series_id: seriesId, fog: flag(fog), rat, perfect_presses: perfectPresses };
    return this.database.transaction(async (sql) => {
      const common = commonRow(race, await this.mazes.put(sql, race.maze));
      await sql
        .insertInto('races')
        .values({ ...timesOf(race), ...(await withoutErasedUploader(sql, common)), ...terms })
        .execute();
    });
  }

  async load(id: string): Promise<Race | undefined> {
    const race = await this.#find(BY_ID, id);
    this.#recent.set(id, race && race.startsAt !== null ? race : undefined);
    return race;
  }

  /** For racers' presses. Once a race has started, only its end can change. */
  async loadRecent(id: string): Promise<Race | undefined> {
    return this.#recent.get(id) ?? this.load(id);
  }

  inSession(session: string): Promise<Race | undefined> {
    return this.#find(BY_SESSION, session);
  }

  save(revisions: readonly Revision<Race>[], _now: number, alongside?: readonly Write[]) {
    const updates = revisions.map((each) => updating('races', each, timesOf(each.after)));
    return updateAll(this.database, updates, alongside);
  }

  async racersOf({ id, maze }: Race): Promise<RacerGame[]> {
    const rows = await this.#select<GameRow>(RACERS, id);
    return rows.map((row) => parseGameRow(row, maze)).filter((game) => isInMode(game, 'race'));
  }

  /** Brings the race's end forward to `latest`, or to `now` if nobody is left in it. */
  closing(id: string, latest: number, now: number): Write {
    return async (sql) => {
      // The first update locks the row, so that of two who end together the second sees both.
      await sql
        .updateTable('races')
        .set((row) => ({
          revision: row('revision', '+', 1),
          closes_at: row
            .case()
            .when('closes_at', '>', latest)
            .then(row.cast<number>(row.val(latest), 'bigint'))
            .else(row.ref('closes_at'))
            .end(),
        }))
        .where('id', '=', id)
        .execute();
      await endingDeserted(sql, now).where('id', '=', id).execute();
      this.#recent.delete(id);
    };
  }

  /** Ends each running race that has nobody left in it. */
  async endDeserted(now: number): Promise<void> {
    await this.database.transaction((sql) => endingDeserted(sql, now).execute());
    this.#recent.clear();
  }

  finishesInSeries(seriesId: string): Promise<Finish[]> {
    return this.database.query(async (sql) => {
      const races = sql.selectFrom('races').select('id').where('series_id', '=', seriesId);
      return (await wins(sql).where('race_id', 'in', races).execute()).map(parseFinish);
    });
  }

  /** How many races a person has run, and everyone's finishes in them. */
  racesOf(personId: string): Promise<{ raced: number; finishes: Finish[] }> {
    return this.database.query(async (sql) => {
      const theirs = sql
        .selectFrom('games')
        .select('race_id')
        .where('owner_id', '=', personId)
        .where('race_id', 'is not', null)
        .where('turns', '>', 0);
      const finishes = await wins(sql).where('race_id', 'in', theirs).execute();
      return { raced: (await theirs.execute()).length, finishes: finishes.map(parseFinish) };
    });
  }

  async #find(text: string, value: string): Promise<Race | undefined> {
    const [row] = await this.#select<RaceRow>(text, value);
    if (!row) return undefined;
    return {
      seriesId: row.series_id,
      fog: row.fog === 1,
      rat: row.rat,
      perfectPresses: row.perfect_presses,
      startsAt: row.starts_at,
      closesAt: row.closes_at,
      isCancelled: row.is_cancelled === 1,
      ...parseCommonRow(row, await this.mazes.load(row.maze_id)),
    };
  }

  async #select<Row>(text: string, value: string): Promise<Row[]> {
    const query = CompiledQuery.raw(text, [value]);
    return (await this.database.query((sql) => sql.executeQuery<Row>(query))).rows;
  }
}

function timesOf(race: Race) {
  const { startsAt, closesAt, isCancelled } = race;
  return {
    ...commonProgress(race, closesAt),
    starts_at: startsAt,
    closes_at: closesAt,
    is_cancelled: flag(isCancelled),
  };
}

function endingDeserted(sql: Sql, now: number) {
  return sql
    .updateTable('races')
    .set((row) => ({ closes_at: now, revision: row('revision', '+', 1) }))
    .where('starts_at', '<=', now)
    .where('closes_at', '>', now)
    .where(({ not, exists, selectFrom }) => {
      const racers = selectFrom('games').select('games.id').whereRef('race_id', '=', 'races.id');
      return not(exists(racers.where('status', '=', 'playing')));
    });
}

function wins(sql: Sql) {
  return sql
    .selectFrom('games')
    .select(['race_id', 'owner_id', 'active_at', 'presses'])
    .where('status', '=', 'won');
}

function parseFinish(row: Pick<GameRow, 'race_id' | 'owner_id' | 'active_at' | 'presses'>): Finish {
  const pressId = lastPress(row.presses);
  return { raceId: row.race_id ?? '', personId: row.owner_id ?? '', at: row.active_at, pressId };
}

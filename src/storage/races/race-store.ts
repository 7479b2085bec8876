import { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Race } from '../../domain/races/race.js';
import type { Database } from '../database.js';
import type { MazeStore } from '../maze-store.js';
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
} from '../saved-store.js';
import { flag } from '../tables.js';
import { endIfDeserted } from './endings.js';
import type { RaceRow } from './tables.js';

/** A little over the time between two readings for the standings. */
const RECENT_MS = 1500;

// Each race reads its row every second, and the query builder takes longer than the query.
const BY_ID = 'select * from races where id = $1';
const BY_SESSION = 'select * from races where session = $1';
const BY_ROUND = 'select * from races where cup_id = $1 and round = $2';

export class RaceStore implements SavedStore<Race> {
  /** Only races whose countdown is over, since until then the start can be taken back. */
  readonly #recent = new LRUCache<string, Race>({ max: 1000, ttl: RECENT_MS });

  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  async insert(race: Race, alongside: readonly Write[] = []): Promise<void> {
    await this.database.transaction(async (sql) => {
      for (const write of [this.inserting(race), ...alongside]) await write(sql);
    });
  }

  inserting(race: Race): Write {
    return async (sql) => {
      const common = commonRow(race, await this.mazes.put(sql, race.maze));
      const row = { ...progressOf(race), ...termsOf(race) };
      await sql
        .insertInto('races')
        .values({ ...(await withoutErasedUploader(sql, common)), ...row })
        .execute();
    };
  }

  async load(id: string): Promise<Race | undefined> {
    const race = await this.#find(BY_ID, id);
    if (this.#recent.has(id)) this.#recent.set(id, race);
    return race;
  }

  /** For racers' presses. Once a race is running, only its end can change. */
  async loadRecent(id: string, now: number): Promise<Race | undefined> {
    const recent = this.#recent.get(id);
    if (recent) return recent;
    const race = await this.load(id);
    if (race && (race.startsAt ?? Infinity) <= now) this.#recent.set(id, race);
    return race;
  }

  inSession(session: string): Promise<Race | undefined> {
    return this.#find(BY_SESSION, session);
  }

  async roundAfter({ round }: Race): Promise<Race | undefined> {
    return round ? this.#find(BY_ROUND, round.cupId, round.number + 1) : undefined;
  }

  save(revisions: readonly Revision<Race>[], _now: number, alongside?: readonly Write[]) {
    const updates = revisions.map((each) => updating('races', each, progressOf(each.after)));
    return updateAll(this.database, updates, alongside);
  }

  /** A person has finished, so the race ends by `latest`. */
  closing(id: string, latest: number): Write {
    return (sql) =>
      sql
        .updateTable('races')
        .set((row) => ({
          has_finisher: 1,
          closes_at: row
            .case()
            .when('closes_at', '>', latest)
            .then(row.cast<number>(row.val(latest), 'bigint'))
            .else(row.ref('closes_at'))
            .end(),
        }))
        .where('id', '=', id)
        .execute();
  }

  /** Someone is out of the race, which ends if they were the last. */
  thinning(id: string, now: number): Write {
    return async (sql) => {
      // This locks the row, so that of two who end together the second sees both.
      await sql
        .updateTable('races')
        .set((row) => ({ revision: row('revision', '+', 1) }))
        .where('id', '=', id)
        .execute();
      await endIfDeserted(sql, id, now);
      this.#recent.delete(id);
    };
  }

  following(id: string): Write {
    return (sql) =>
      sql
        .updateTable('races')
        .set((row) => ({ is_followed: 1, revision: row('revision', '+', 1) }))
        .where('id', '=', id)
        .execute();
  }

  async #find(text: string, ...values: unknown[]): Promise<Race | undefined> {
    const query = CompiledQuery.raw(text, values);
    const [row] = (await this.database.query((sql) => sql.executeQuery<RaceRow>(query))).rows;
    if (!row) return undefined;
    const { cup_id: cupId, round: number, courses } = row;
    return {
      seriesId: row.series_id,
      round: cupId && number && courses ? { cupId, number, courses: JSON.parse(courses) } : null,
      guildId: row.guild_id,
      howRead: row.how_read === null ? null : JSON.parse(row.how_read),
      fog: row.fog === 1,
      rat: row.rat,
      perfectPresses: row.perfect_presses,
      startsAt: row.starts_at,
      starterSeat: row.starter_seat,
      closesAt: row.closes_at,
      hasFinisher: row.has_finisher === 1,
      isCancelled: row.is_cancelled === 1,
      isFollowed: row.is_followed === 1,
      ...parseCommonRow(row, await this.mazes.load(row.maze_id)),
    };
  }
}

/** The columns that never change. */
function termsOf({ seriesId, round, guildId, howRead, fog, rat, perfectPresses }: Race) {
  return {
    series_id: seriesId,
    cup_id: round?.cupId ?? null,
    round: round?.number ?? null,
    courses: round && JSON.stringify(round.courses),
    guild_id: guildId,
    how_read: howRead && JSON.stringify(howRead),
    fog: flag(fog),
    rat,
    perfect_presses: perfectPresses,
  };
}

function progressOf(race: Race) {
  return {
    ...commonProgress(race, race.closesAt),
    starts_at: race.startsAt,
    starter_seat: race.starterSeat,
    closes_at: race.closesAt,
    has_finisher: flag(race.hasFinisher),
    is_cancelled: flag(race.isCancelled),
    is_followed: flag(race.isFollowed),
  };
}

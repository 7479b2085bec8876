import { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Day } from '../domain/day.js';
import type { SavedGame } from '../domain/saved.js';
import type { Database } from './database.js';
import { type GameRow, makeGameRow, parseGameRow, progressOf } from './game-row.js';
import type { MazeStore } from './maze-store.js';
import {
  keepingEnd,
  type Revision,
  type SavedStore,
  updateAll,
  updating,
  type Write,
  withoutErasedUploader,
} from './saved-store.js';

const GAMES_REMEMBERED = 1000;

const LOAD = 'select * from games where id = $1';

export class GameStore implements SavedStore<SavedGame> {
  readonly #lastSaved = new LRUCache<string, SavedGame>({ max: GAMES_REMEMBERED });

  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  /** A person's second game in one daily or race, or in play in one challenge, is not stored. */
  async insert(game: SavedGame): Promise<void> {
    await this.database.transaction(this.inserting(game));
  }

  inserting(game: SavedGame): Write {
    return async (sql) => {
      const row = makeGameRow(game, await this.mazes.put(sql, game.maze));
      await sql
        .insertInto('games')
        .values(await withoutErasedUploader(sql, row))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    };
  }

  async load(id: string): Promise<SavedGame | undefined> {
    const query = CompiledQuery.raw(LOAD, [id]);
    const { rows } = await this.database.query((sql) => sql.executeQuery<GameRow>(query));
    return rows[0] && this.#parse(rows[0]);
  }

  inSession(session: string): Promise<SavedGame | undefined> {
    return this.#find({ session });
  }

  attempt(personId: string, day: Day): Promise<SavedGame | undefined> {
    return this.#find({ owner_id: personId, day });
  }

  tryInPlay(challengeId: string, personId: string): Promise<SavedGame | undefined> {
    return this.#find({ challenge_id: challengeId, owner_id: personId, status: 'playing' });
  }

  lastSaved(id: string): SavedGame | undefined {
    return this.#lastSaved.get(id);
  }

  async save(revisions: readonly Revision<SavedGame>[], now: number, alongside?: readonly Write[]) {
    const updates = revisions.map((each) => {
      const progress = progressOf(each.after, now);
      const hadEnded = each.before.status !== 'playing' && each.after.status !== 'playing';
      return updating('games', each, hadEnded ? keepingEnd(progress) : progress);
    });
    const isSaved = await updateAll(this.database, updates, alongside);
    for (const { after } of revisions) this.#lastSaved.set(after.id, isSaved ? after : undefined);
    return isSaved;
  }

  async #find(key: Partial<GameRow>): Promise<SavedGame | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('games')
        .selectAll()
        .where((where) => where.and(key))
        .executeTakeFirst(),
    );
    return row && this.#parse(row);
  }

  async #parse(row: GameRow): Promise<SavedGame> {
    return parseGameRow(row, await this.mazes.load(row.maze_id));
  }
}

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

type Progress = ReturnType<typeof progressOf>;

interface Written {
  readonly game: SavedGame;
  readonly progress: Progress;
}

const LOAD = 'select * from games where id = $1';

export class GameStore implements SavedStore<SavedGame> {
  readonly #lastSaved = new LRUCache<string, Written>({ max: GAMES_REMEMBERED });

  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  /** A person's second game in one daily, or in one race, is not stored. */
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

  lastSaved(id: string): SavedGame | undefined {
    return this.#lastSaved.get(id)?.game;
  }

  async save(revisions: readonly Revision<SavedGame>[], now: number, alongside?: readonly Write[]) {
    const written: Written[] = [];
    const updates = revisions.map((each) => {
      const progress = progressOf(each.after, now);
      written.push({ game: each.after, progress });
      return updating('games', each, this.#changesIn(each, progress));
    });
    const isSaved = await updateAll(this.database, updates, alongside);
    for (const each of written) this.#lastSaved.set(each.game.id, isSaved ? each : undefined);
    return isSaved;
  }

  /** Binding a column, and keeping up its index, is most of a save's cost. */
  #changesIn({ before, after }: Revision<SavedGame>, progress: Progress): object {
    if (before.status !== 'playing' && after.status !== 'playing') return keepingEnd(progress);
    const last = this.#lastSaved.peek(before.id);
    if (last?.game !== before) return progress;
    const changes: Record<string, unknown> = {};
    for (const column of Object.keys(progress) as (keyof Progress)[]) {
      if (progress[column] !== last.progress[column]) changes[column] = progress[column];
    }
    return changes;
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

import { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Day } from '../domain/day.js';
import type { SavedGame } from '../domain/saved.js';
import type { Database } from './database.js';
import { makeGameRow, parseGameRow, progressOf } from './game-row.js';
import type { MazeStore } from './maze-store.js';
import {
  keepingEnd,
  type Revision,
  type SavedStore,
  updateAll,
  updating,
  type Write,
} from './saved-store.js';
import type { GameRow } from './tables.js';

const GAMES_REMEMBERED = 1000;

type Progress = ReturnType<typeof progressOf>;

const LOAD = 'select * from games where id = $1';

export class GameStore implements SavedStore<SavedGame> {
  readonly #lastSaved = new LRUCache<string, SavedGame>({ max: GAMES_REMEMBERED });
  readonly #written = new WeakMap<SavedGame, Progress>();

  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  /** A person's second game in one daily, or in one race, is not stored. */
  insert(game: SavedGame): Promise<void> {
    return this.database.transaction(async (sql) => {
      const row = makeGameRow(game, await this.mazes.put(sql, game.maze));
      await sql
        .insertInto('games')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  async load(id: string): Promise<SavedGame | undefined> {
    const query = CompiledQuery.raw(LOAD, [id]);
    const { rows } = await this.database.query((sql) => sql.executeQuery<GameRow>(query));
    return rows[0] && this.#parse(rows[0]);
  }

  inSession(session: string): Promise<SavedGame | undefined> {
    return this.#find({ session });
  }

  onBoard(boardId: string): Promise<SavedGame | undefined> {
    return this.#find({ board_id: boardId });
  }

  attempt(personId: string, day: Day): Promise<SavedGame | undefined> {
    return this.#find({ owner_id: personId, day });
  }

  lastSaved(id: string): SavedGame | undefined {
    return this.#lastSaved.get(id);
  }

  async save(revisions: readonly Revision<SavedGame>[], now: number, alongside?: readonly Write[]) {
    const updates = revisions.map((each) => updating('games', each, this.#changesIn(each, now)));
    const isSaved = await updateAll(this.database, updates, alongside);
    for (const { after } of revisions) this.#lastSaved.set(after.id, isSaved ? after : undefined);
    return isSaved;
  }

  /** Binding a column, and keeping up its index, is most of a save's cost. */
  #changesIn({ before, after }: Revision<SavedGame>, now: number): object {
    const progress = progressOf(after, now);
    const written = this.#written.get(before);
    const staysOver = before.status !== 'playing' && after.status !== 'playing';
    if (staysOver) return keepingEnd(progress);
    this.#written.set(after, progress);
    if (!written) return progress;
    const changes: Record<string, unknown> = {};
    for (const column in progress) {
      const value = progress[column as keyof Progress];
      if (value !== written[column as keyof Progress]) changes[column] = value;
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

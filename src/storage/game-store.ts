import type { Day } from '../game/daily.js';
import type { Game } from '../game/game.js';
import { TileSet } from '../maze/tile-set.js';
import { windowAt } from '../maze/window.js';
import type { Database } from './database.js';
import type { MazeStore } from './maze-store.js';
import { recordResult } from './result-store.js';
import { commonRow, markPosted, parseCommonRow, type Store, type Stored } from './stored.js';
import type { GameRow, Sql } from './tables.js';

export interface StoredGame extends Game, Stored {
  /** Set for an attempt at the daily. */
  readonly day: Day | null;
  readonly lastMoverId: string | null;
}

export class GameStore implements Store<StoredGame> {
  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  /** A person's second attempt at one daily is not stored. */
  insert(game: StoredGame): Promise<void> {
    return this.database.transaction(async (sql) => {
      const mazeId = await this.mazes.put(sql, game.maze);
      await sql
        .insertInto('games')
        .values({ ...commonRow(game, mazeId), ...progressOf(game), day: game.day })
        .onConflict((conflict) => conflict.columns(['owner_id', 'day']).doNothing())
        .execute();
    });
  }

  load(id: string): Promise<StoredGame | undefined> {
    return this.#find({ id });
  }

  inSession(session: string): Promise<StoredGame | undefined> {
    return this.#find({ session });
  }

  onBoard(boardId: string): Promise<StoredGame | undefined> {
    return this.#find({ board_id: boardId });
  }

  attempt(personId: string, day: Day): Promise<StoredGame | undefined> {
    return this.#find({ owner_id: personId, day });
  }

  save(game: StoredGame, now: number): Promise<boolean> {
    const { day, ownerId, status, steps } = game;
    if (day === null || ownerId === null || status === 'playing') {
      return this.database.query((sql) => update(sql, game, now));
    }
    return this.database.transaction(async (sql) => {
      const saved = await update(sql, game, now);
      if (saved) await recordResult(sql, { personId: ownerId, day, status, steps }, now);
      return saved;
    });
  }

  posted(id: string, boardId: string, session?: string): Promise<void> {
    return markPosted(this.database, 'games', { id, boardId, session });
  }

  async #find(key: Partial<GameRow>): Promise<StoredGame | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('games')
        .selectAll()
        .where((where) => where.and(key))
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    const maze = await this.mazes.load(row.maze_id);
    return {
      ...parseCommonRow(row, maze),
      day: row.day,
      status: row.status,
      player: row.player,
      steps: row.steps,
      stride: row.stride,
      walked: TileSet.parse(row.walked),
      seen: row.seen === null ? null : TileSet.parse(row.seen),
      window: windowAt(maze, row.window_top, row.window_left),
      helped: row.helped === 1,
      lastMoverId: row.last_mover_id,
    };
  }
}

async function update(sql: Sql, game: StoredGame, now: number): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('games')
    .set({
      ...progressOf(game),
      revision: game.revision + 1,
      active_at: game.activeAt,
      ended_at: game.status === 'playing' ? null : now,
    })
    .where('id', '=', game.id)
    .where('revision', '=', game.revision)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

function progressOf(game: StoredGame) {
  return {
    status: game.status,
    player: game.player,
    steps: game.steps,
    stride: game.stride,
    walked: game.walked.toString(),
    seen: game.seen?.toString() ?? null,
    window_top: game.window.top,
    window_left: game.window.left,
    helped: game.helped ? 1 : 0,
    last_mover_id: game.lastMoverId,
  } satisfies Partial<GameRow>;
}

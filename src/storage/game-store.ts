import { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Day } from '../domain/day.js';
import type { Game } from '../engine/game/game.js';
import { newHistory } from '../engine/game/history.js';
import { TileSet } from '../engine/maze/tile-set.js';
import { windowAt } from '../engine/maze/window.js';
import type { Database } from './database.js';
import type { MazeStore } from './maze-store.js';
import { recordResult } from './result-store.js';
import {
  commonRow,
  markPosted,
  type Posting,
  parseCommonRow,
  type Store,
  type Stored,
} from './stored.js';
import type { GameRow } from './tables.js';

export interface StoredGame extends Game, Stored {
  /** Set for an attempt at the daily. */
  readonly day: Day | null;
  readonly lastMoverId: string | null;
}

const parseTiles = (text: string) => new TileSet(Buffer.from(text, 'base64'));
const makeTiles = (tiles: TileSet) => Buffer.from(tiles.bits).toString('base64');

const GAMES_REMEMBERED = 500;

const PROGRESS = [
  'active_at',
  'ended_at',
  'status',
  'player',
  'steps',
  'stride',
  'walked',
  'seen',
  'window_top',
  'window_left',
  'helped',
  'last_mover_id',
] as const;

// The two queries of a press are plain text: building them took longer than running them.
const LOAD = 'select * from games where id = $1';
const SAVE = `
  update games
  set ${PROGRESS.map((column, index) => `${column} = $${index + 1}`)}, revision = revision + 1
  where id = $${PROGRESS.length + 1} and revision = $${PROGRESS.length + 2}`;

export class GameStore implements Store<StoredGame> {
  readonly #lastSaved = new LRUCache<string, StoredGame>({ max: GAMES_REMEMBERED });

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
        .values({ ...progressOf(game, game.activeAt), ...commonRow(game, mazeId), day: game.day })
        .onConflict((conflict) => conflict.columns(['owner_id', 'day']).doNothing())
        .execute();
    });
  }

  async load(id: string): Promise<StoredGame | undefined> {
    const {
      rows: [row],
    } = await this.database.query((sql) =>
      sql.executeQuery<GameRow>(CompiledQuery.raw(LOAD, [id])),
    );
    return row && this.#parse(row);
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

  lastSaved(id: string): StoredGame | undefined {
    return this.#lastSaved.get(id);
  }

  async save(game: StoredGame, now: number): Promise<StoredGame | undefined> {
    const saved = (await this.#write(game, now))
      ? { ...game, revision: game.revision + 1 }
      : undefined;
    this.#lastSaved.set(game.id, saved);
    return saved;
  }

  posted(id: string, posting: Posting): Promise<void> {
    return markPosted(this.database, 'games', id, posting);
  }

  #write(game: StoredGame, now: number): Promise<boolean> {
    const { day, ownerId, status, steps } = game;
    if (day === null || ownerId === null || status === 'playing') {
      return this.database.write(saving(game, now)).then((rows) => rows === 1);
    }
    return this.database.transaction(async (sql) => {
      const saved = (await sql.executeQuery(saving(game, now))).numAffectedRows === 1n;
      if (saved) await recordResult(sql, { personId: ownerId, day, status, steps }, now);
      return saved;
    });
  }

  async #find(key: Partial<GameRow>): Promise<StoredGame | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('games')
        .selectAll()
        .where((where) => where.and(key))
        .executeTakeFirst(),
    );
    return row && this.#parse(row);
  }

  async #parse(row: GameRow): Promise<StoredGame> {
    const maze = await this.mazes.load(row.maze_id);
    return {
      day: row.day,
      status: row.status,
      state: { player: row.player },
      history: newHistory({ player: row.player }),
      steps: row.steps,
      stride: row.stride,
      walked: parseTiles(row.walked),
      seen: row.seen === null ? null : parseTiles(row.seen),
      window: windowAt(maze, row.window_top, row.window_left),
      helped: row.helped === 1,
      lastMoverId: row.last_mover_id,
      ...parseCommonRow(row, maze),
    };
  }
}

function saving(game: StoredGame, now: number): CompiledQuery {
  const progress = progressOf(game, now);
  const values = [...PROGRESS.map((column) => progress[column]), game.id, game.revision];
  return CompiledQuery.raw(SAVE, values);
}

function progressOf(game: StoredGame, now: number): Pick<GameRow, (typeof PROGRESS)[number]> {
  return {
    active_at: game.activeAt,
    ended_at: game.status === 'playing' ? null : now,
    status: game.status,
    player: game.state.player,
    steps: game.steps,
    stride: game.stride,
    walked: makeTiles(game.walked),
    seen: game.seen && makeTiles(game.seen),
    window_top: game.window.top,
    window_left: game.window.left,
    helped: game.helped ? 1 : 0,
    last_mover_id: game.lastMoverId,
  };
}

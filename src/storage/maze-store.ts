import { LRUCache } from 'lru-cache';
import { fingerprintOf } from '../engine/maze/fingerprint.js';
import type { Maze } from '../engine/maze/maze.js';
import type { Database } from './database.js';
import { type MazeRow, makeMazeRow, parseMazeRow } from './maze-row.js';
import type { Sql, Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    mazes: MazeRow & { id: string };
  }
}

export const MAZES: Table<'mazes'> = {
  name: 'mazes',
  key: ['id'],
  erasure: 'names nobody',
  expiry: 'with its parent',
};

const CACHE_BYTES = 16 * 1024 * 1024;
const BYTES_BESIDE_TILES = 1024;

/** Mazes are stored once each, under their fingerprint. They never change, so caching is safe. */
export class MazeStore {
  readonly #cache = new LRUCache<string, Maze>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (maze) => maze.kinds.length + 8 * maze.exits.length + BYTES_BESIDE_TILES,
  });

  constructor(private readonly database: Database) {}

  async load(id: string): Promise<Maze> {
    return this.#cache.get(id) ?? this.#read(id);
  }

  /** Call it in the transaction that stores the game or run. Gives the maze's id. */
  async put(sql: Sql, maze: Maze): Promise<string> {
    const id = fingerprintOf(maze);
    await sql
      .insertInto('mazes')
      .values({ id, ...makeMazeRow(maze) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (!this.#cache.has(id)) this.#cache.set(id, maze);
    return id;
  }

  async #read(id: string): Promise<Maze> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('mazes').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),
    );
    const maze = parseMazeRow(row);
    this.#cache.set(id, maze);
    return maze;
  }
}

/** The tables whose rows have a `maze_id`. A maze goes with the last of them. */
export const MAZE_USERS = ['games', 'runs', 'races', 'challenges'] as const;

/** Deletes the mazes of deleted rows, unless another row has them. */
export async function deleteUnusedMazes(sql: Sql, deleted: readonly { maze_id: string }[]) {
  for (const id of new Set(deleted.map((row) => row.maze_id))) {
    const users = MAZE_USERS.map((table) =>
      sql.selectFrom(table).select('id').where('maze_id', '=', id),
    );
    await sql
      .deleteFrom('mazes')
      .where('id', '=', id)
      .where(({ not, or, exists }) => not(or(users.map((user) => exists(user)))))
      .execute();
  }
}

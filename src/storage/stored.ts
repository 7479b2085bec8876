import { randomBytes } from 'node:crypto';
import type { NamedMaze } from '../engine/codes/named-maze.js';
import type { Maze } from '../engine/maze/maze.js';
import type { Database } from './database.js';
import type { CommonRow } from './tables.js';

/** What a game or a run has for being stored. */
export interface Stored extends NamedMaze {
  /** Random, so that a button's id tells nothing of the maze. */
  readonly id: string;
  /** Rises with every save. A save from an older revision is rejected. */
  readonly revision: number;
  /** Null once the starter has been forgotten. */
  readonly ownerId: string | null;
  readonly isPrivate: boolean;
  /** Its newest board, once one is posted. */
  readonly boardId: string | null;
  /** When it began, or had its last legal move or its last frame. */
  readonly activeAt: number;
}

/** A board that has gone up. */
export interface Posting {
  readonly boardId: string;
  /** Only its owner can see it. */
  readonly isPersonal: boolean;
  /** The session to make it the current one of, if any. */
  readonly session?: string;
}

export interface Store<T extends Stored> {
  insert(item: T): Promise<void>;
  load(id: string): Promise<T | undefined>;
  inSession(session: string): Promise<T | undefined>;
  /** Gives it at its new revision; undefined if another save came first, or it is gone. */
  save(item: T, now: number): Promise<T | undefined>;
  /** What this process saved last, which another may have changed since. */
  lastSaved?(id: string): T | undefined;
  posted(id: string, posting: Posting): Promise<void>;
}

export function newStored(
  named: NamedMaze,
  ownerId: string,
  isPrivate: boolean,
  now: number,
): Stored {
  const { maze, name, recipe } = named;
  const id = randomBytes(8).toString('hex');
  return { maze, name, recipe, id, revision: 0, ownerId, isPrivate, boardId: null, activeAt: now };
}

export function commonRow(stored: Stored, mazeId: string): CommonRow {
  return {
    id: stored.id,
    revision: stored.revision,
    maze_id: mazeId,
    maze_name: stored.name,
    maze_size: stored.recipe,
    owner_id: stored.ownerId,
    is_private: stored.isPrivate ? 1 : 0,
    is_personal: stored.isPrivate ? 1 : 0,
    session: null,
    board_id: null,
    active_at: stored.activeAt,
    // Until `markPosted`, it is as good as ended: if no board goes up, it is swept away.
    ended_at: stored.activeAt,
  };
}

export function parseCommonRow(row: CommonRow, maze: Maze): Stored {
  return {
    id: row.id,
    revision: row.revision,
    maze,
    name: row.maze_name,
    recipe: row.maze_size,
    ownerId: row.owner_id,
    isPrivate: row.is_private === 1,
    boardId: row.board_id,
    activeAt: row.active_at,
  };
}

export function markPosted(
  database: Database,
  table: 'games' | 'runs',
  id: string,
  { boardId, isPersonal, session }: Posting,
): Promise<void> {
  return database.transaction(async (sql) => {
    if (session) {
      await sql.updateTable(table).set({ session: null }).where('session', '=', session).execute();
    }
    const item = sql.updateTable(table).where('id', '=', id);
    await item.set({ board_id: boardId, is_personal: isPersonal ? 1 : 0, session }).execute();
    await item
      .set({ ended_at: null })
      .where('status', 'in', ['playing', 'running', 'paused'])
      .execute();
  });
}

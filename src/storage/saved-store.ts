import { CompiledQuery } from 'kysely';
import type { Saved } from '../domain/saved.js';
import type { Maze } from '../engine/maze/maze.js';
import type { Database } from './database.js';
import { isDuplicate, StorageError } from './faults.js';
import type { CommonRow, SavedTable } from './saved-tables.js';
import { flag, type Sql } from './tables.js';

/** Something more to write, in the transaction of a save. */
export type Write = (sql: Sql) => Promise<unknown>;

export interface Revision<T> {
  readonly before: T;
  readonly after: T;
}

/** Where things that presses change are kept. */
export interface ChangingStore<T> {
  load(id: string): Promise<T | undefined>;
  /** All or nothing. False if another save came first, or an item is gone. */
  save(
    revisions: readonly Revision<T>[],
    now: number,
    alongside?: readonly Write[],
  ): Promise<boolean>;
  /** What this process saved last, which another may have changed since. */
  lastSaved?(id: string): T | undefined;
}

/** Where games, runs or races are kept. */
export interface SavedStore<T extends Saved> extends ChangingStore<T> {
  insert(item: T): Promise<void>;
  inSession(session: string): Promise<T | undefined>;
}

/** These have indexes and seldom change, so a save leaves them out when it can. */
const PLACE = ['ownerId', 'isPersonal', 'session', 'boardId'] as const;

export function commonRow(item: Saved, mazeId: string): CommonRow {
  return {
    id: item.id,
    revision: item.revision,
    maze_id: mazeId,
    maze_name: item.name,
    maze_recipe: item.recipe,
    uploader_id: item.uploaderId ?? null,
    is_private: flag(item.isPrivate),
    language: item.language,
    ...placeOf(item),
    // Until its board is up, it is as good as ended: if none goes up, it is swept away.
    ...commonProgress(item, item.activeAt),
  };
}

/** A maze can be passed on from a board whose uploader has been erased since it was read. */
export async function withoutErasedUploader<
  Row extends Pick<CommonRow, 'uploader_id' | 'maze_name'>,
>(sql: Sql, row: Row): Promise<Row> {
  if (row.uploader_id === null) return row;
  // An update, for its lock: an erasure under way finishes first, and a later one sees this row.
  const { numUpdatedRows } = await sql
    .updateTable('people')
    .set((person) => ({ review_at: person.ref('review_at') }))
    .where('id', '=', row.uploader_id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n ? row : { ...row, uploader_id: null, maze_name: null };
}

export function commonProgress(item: Saved, endedAt: number | null) {
  return {
    active_at: item.activeAt,
    ended_at: endedAt,
    look: item.look,
    presses: item.presses,
  };
}

export function parseCommonRow(row: CommonRow, maze: Maze): Saved {
  return {
    id: row.id,
    revision: row.revision,
    maze,
    name: row.maze_name,
    recipe: row.maze_recipe,
    uploaderId: row.uploader_id,
    ownerId: row.owner_id,
    isPrivate: row.is_private === 1,
    isPersonal: row.is_personal === 1,
    session: row.session,
    boardId: row.board_id,
    activeAt: row.active_at,
    look: row.look,
    language: row.language,
    presses: row.presses,
  };
}

/** Plain text, since the query builder takes longer than the query. */
export function updating(
  table: SavedTable,
  { before, after }: Revision<Saved>,
  progress: object,
): CompiledQuery {
  const isInPlace = PLACE.every((field) => before[field] === after[field]);
  const row = isInPlace ? progress : { ...progress, ...placeOf(after) };
  const settings = Object.keys(row).map((column, index) => `${column} = $${index + 1}, `);
  const text = `update ${table} set ${settings.join('')}revision = revision + 1
    where id = $${settings.length + 1} and revision = $${settings.length + 2}`;
  return CompiledQuery.raw(text, [...Object.values(row), before.id, before.revision]);
}

/** For what had ended already, so that a later save doesn't put off its deletion. */
export function keepingEnd({ ended_at: _, ...progress }: { ended_at: number | null }): object {
  return progress;
}

class Overtaken extends Error {}

/** False, with nothing written, unless each update finds its row and takes no one's session. */
export async function updateAll(
  database: Database,
  updates: readonly CompiledQuery[],
  alongside: readonly Write[] = [],
): Promise<boolean> {
  const [only] = updates.length === 1 && alongside.length === 0 ? updates : [];
  try {
    if (only) return (await database.write(only)) === 1;
    return await database.transaction(async (sql) => {
      for (const update of updates) {
        if ((await sql.executeQuery(update)).numAffectedRows !== 1n) throw new Overtaken();
      }
      for (const write of alongside) await write(sql);
      return true;
    });
  } catch (error) {
    const cause = error instanceof StorageError ? error.cause : undefined;
    if (cause instanceof Overtaken || isSessionTaken(cause)) return false;
    throw error;
  }
}

function isSessionTaken(error: unknown): boolean {
  return error instanceof Error && isDuplicate(error) && error.message.includes('session');
}

function placeOf({ ownerId, isPersonal, session, boardId }: Saved) {
  return { owner_id: ownerId, is_personal: flag(isPersonal), session, board_id: boardId };
}

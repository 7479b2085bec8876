import type { ExpressionBuilder } from 'kysely';
import type { LookName } from '../looks/index.js';
import { deleteUnusedMazes } from './maze-store.js';
import { type Erasing, type Flag, KEEP_MS, type Sql, type Tables } from './tables.js';

// What the tables of games, runs and races have in common.

const SAVED_TABLES = ['games', 'runs', 'races'] as const;

export type SavedTable = (typeof SAVED_TABLES)[number];

/** `Saved` says what these mean. */
export interface CommonRow {
  id: string;
  revision: number;
  maze_id: string;
  maze_name: string | null;
  maze_recipe: string | null;
  uploader_id: string | null;
  owner_id: string | null;
  is_private: Flag;
  is_personal: Flag;
  session: string | null;
  board_id: string | null;
  active_at: number;
  /** Also set until the first board is known to be posted, so that one never seen is cleaned up. */
  ended_at: number | null;
  look: LookName;
  language: string;
  presses: string;
}

/** What has ended, and what was left unfinished with no session to bring it back. */
export function savedExpiry<Name extends SavedTable>(
  builder: ExpressionBuilder<Tables, Name>,
  now: number,
) {
  const row = builder as unknown as ExpressionBuilder<Tables, SavedTable>;
  const cutoff = now - KEEP_MS;
  const isAdrift = row.and([
    row('session', 'is', null),
    row('ended_at', 'is', null),
    row('active_at', '<', cutoff),
  ]);
  return row.or([row('ended_at', '<', cutoff), isAdrift]);
}

/** Deletes what only the person has seen. The rest lose the person's id, and their file's name. */
export function savedErasure<Column extends string = never>(table: SavedTable, ...more: Column[]) {
  const columns = ['owner_id' as const, 'uploader_id' as const, ...more];
  const first = async (sql: Sql, { personId }: Erasing) => {
    const deleted = await sql
      .deleteFrom(table)
      .where((row) => isOnlyTheirs(row, personId))
      .returning('maze_id')
      .execute();
    await deleteUnusedMazes(sql, deleted);
    await sql
      .updateTable(table)
      .set({ maze_name: null })
      .where('uploader_id', '=', personId)
      .execute();
    // A new revision makes every process read the row again, and drop its copy with the id in it.
    await sql
      .updateTable(table)
      .set((row) => ({ revision: row('revision', '+', 1) }))
      .where((row) => row.or(columns.map((column) => row(sql.dynamic.ref(column), '=', personId))))
      .execute();
  };
  return { columns, first };
}

/** Whether a maze that the person uploaded will outlive their erasure. */
export async function hasSharedUpload(sql: Sql, personId: string): Promise<boolean> {
  for (const table of SAVED_TABLES) {
    const shared = await sql
      .selectFrom(table)
      .select('id')
      .where('uploader_id', '=', personId)
      .where((row) => row.or([row('owner_id', 'is', null), row.not(isOnlyTheirs(row, personId))]))
      .limit(1)
      .executeTakeFirst();
    if (shared) return true;
  }
  const onCard = sql.selectFrom('challenges').select('id').where('uploader_id', '=', personId);
  return (await onCard.limit(1).executeTakeFirst()) !== undefined;
}

/** That includes what never had a board. */
function isOnlyTheirs(row: ExpressionBuilder<Tables, SavedTable>, personId: string) {
  const isUnshared = row.or([row('is_personal', '=', 1), row('board_id', 'is', null)]);
  return row.and([row('owner_id', '=', personId), isUnshared]);
}

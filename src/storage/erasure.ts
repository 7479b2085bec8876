import { personKey } from '../domain/audience.js';
import type { Day } from '../domain/day.js';
import type { Database } from './database.js';
import { deleteUnusedMazes, MAZE_USERS, type MazeUser } from './maze-store.js';
import type { Sql } from './tables.js';
import { Tallies } from './tallies.js';

/** Keeps someone who was forgotten from a second attempt at one day's daily. */
export interface Bar {
  readonly hash: string;
  readonly day: Day;
}

interface Erased {
  /** Whether a maze that they uploaded stays, without its name, in something shared. */
  readonly leavesUpload: boolean;
}

/** The tables whose rows are about one person, and go with them. */
const OWN_ROWS = [
  'members',
  'results',
  'entries',
  'posts',
  'stars',
  'preferences',
  'guesses',
] as const;

/** Where a person's id is taken off rows that stay. */
const MENTIONS = [
  ['games', 'owner_id'],
  ['games', 'last_mover_id'],
  ['games', 'quitter_id'],
  ['runs', 'owner_id'],
  ['races', 'owner_id'],
] as const;

/** Deletes a person, by their wish. */
export class Erasure {
  constructor(private readonly database: Database) {}

  /** The bar is today's, and is stored only if they have attempted today's daily. */
  erasePerson(personId: string, bar: Bar): Promise<Erased> {
    return this.database.transaction(async (sql) => {
      await barIfAttempted(sql, personId, bar);
      for (const table of MAZE_USERS) await deletePersonal(sql, table, personId);
      for (const table of ['showings', 'witnesses'] as const) {
        await sql.deleteFrom(table).where('audience', '=', personKey(personId)).execute();
      }
      for (const [table, column] of MENTIONS) await clear(sql, table, column, personId);
      let unnamed = 0;
      for (const table of MAZE_USERS) {
        unnamed += await clear(sql, table, 'uploader_id', personId, { maze_name: null });
      }
      // After their games, which is the order in which a win takes its locks.
      await new Tallies(this.database).follow(sql, personId, bar.day, async () => {
        for (const table of OWN_ROWS) {
          await sql.deleteFrom(table).where('person_id', '=', personId).execute();
        }
      });
      return { leavesUpload: unnamed > 0 };
    });
  }

  async isBarred({ hash }: Bar): Promise<boolean> {
    const found = await this.database.query((sql) =>
      sql.selectFrom('bars').select('day').where('hash', '=', hash).executeTakeFirst(),
    );
    return found !== undefined;
  }
}

async function barIfAttempted(sql: Sql, personId: string, bar: Bar): Promise<void> {
  const attempt = await sql
    .selectFrom('games')
    .select('id')
    .where((where) => where.and({ owner_id: personId, day: bar.day }))
    .executeTakeFirst();
  if (!attempt) return;
  await sql
    .insertInto('bars')
    .values(bar)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Deletes what nobody else has seen, which includes what never had a board. */
async function deletePersonal(sql: Sql, table: MazeUser, personId: string): Promise<void> {
  const deleted = await sql
    .deleteFrom(table)
    .where('owner_id', '=', personId)
    .where((row) => row.or([row('is_personal', '=', 1), row('board_id', 'is', null)]))
    .returning('maze_id')
    .execute();
  await deleteUnusedMazes(sql, deleted);
}

/** The new revision stops a copy in memory from being saved with the id in it. */
async function clear(sql: Sql, table: MazeUser, column: string, personId: string, also = {}) {
  const { numUpdatedRows } = await sql
    .updateTable(table)
    .set((row) => ({ ...also, [column]: null, revision: row('revision', '+', 1) }))
    .where(sql.dynamic.ref(column), '=', personId)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

import { isOver, type Run } from '../engine/run/run.js';
import { walkOf } from '../engine/solvers/walks.js';
import type { Database } from './database.js';
import type { MazeStore } from './maze-store.js';
import {
  commonRow,
  markPosted,
  type Posting,
  parseCommonRow,
  type Store,
  type Stored,
} from './stored.js';

export interface StoredRun extends Run, Stored {}

export class RunStore implements Store<StoredRun> {
  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  insert(run: StoredRun): Promise<void> {
    const { solver, speed, step, status, interruption } = run;
    return this.database.transaction(async (sql) => {
      const common = commonRow(run, await this.mazes.put(sql, run.maze));
      await sql
        .insertInto('runs')
        .values({ ...common, solver, speed, step, status, interruption })
        .execute();
    });
  }

  load(id: string): Promise<StoredRun | undefined> {
    return this.#find('id', id);
  }

  inSession(session: string): Promise<StoredRun | undefined> {
    return this.#find('session', session);
  }

  async save(run: StoredRun, now: number): Promise<StoredRun | undefined> {
    const { step, status, interruption } = run;
    const times = { active_at: run.activeAt, ended_at: isOver(run) ? now : null };
    const { numUpdatedRows } = await this.database.query((sql) =>
      sql
        .updateTable('runs')
        .set({ step, status, interruption, revision: run.revision + 1, ...times })
        .where('id', '=', run.id)
        .where('revision', '=', run.revision)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0 ? { ...run, revision: run.revision + 1 } : undefined;
  }

  posted(id: string, posting: Posting): Promise<void> {
    return markPosted(this.database, 'runs', id, posting);
  }

  async #find(column: 'id' | 'session', value: string): Promise<StoredRun | undefined> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('runs').selectAll().where(column, '=', value).executeTakeFirst(),
    );
    if (!row) return undefined;
    const { solver, speed, step, status, interruption } = row;
    const maze = await this.mazes.load(row.maze_id);
    const walk = walkOf(maze, solver);
    return { ...parseCommonRow(row, maze), solver, walk, speed, step, status, interruption };
  }
}

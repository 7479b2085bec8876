import type { SavedRun } from '../domain/saved.js';
import type { Maze } from '../engine/maze/maze.js';
import { type Interruption, isOver, type RunStatus, type Speed } from '../engine/run/run.js';
import type { SolverName } from '../engine/solvers/index.js';
import type { Walk } from '../engine/solvers/walk.js';
import type { Database } from './database.js';
import type { MazeStore } from './maze-store.js';
import {
  commonProgress,
  commonRow,
  keepingEnd,
  parseCommonRow,
  type Revision,
  type SavedStore,
  updateAll,
  updating,
  type Write,
  withoutErasedUploader,
} from './saved-store.js';
import { type CommonRow, savedErasure, savedExpiry } from './saved-tables.js';
import type { Table } from './tables.js';

interface RunRow extends CommonRow {
  /** A phrase, as JSON. */
  how_read: string | null;
  solver: SolverName;
  speed: Speed;
  step: number;
  status: RunStatus;
  interruption: Interruption | null;
  skipped_from: number | null;
}

declare module './tables.js' {
  interface Tables {
    runs: RunRow;
  }
}

export const RUNS: Table<'runs'> = {
  name: 'runs',
  key: ['id'],
  erasure: savedErasure('runs'),
  expiry: savedExpiry,
};

/** A walk is not stored, since it follows from the maze and the solver. */
type FindWalk = (maze: Maze, solver: SolverName) => Promise<Walk>;

export class RunStore implements SavedStore<SavedRun> {
  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
    private readonly findWalk: FindWalk,
  ) {}

  insert(run: SavedRun): Promise<void> {
    const { solver, speed, step, status, interruption, howRead } = run;
    return this.database.transaction(async (sql) => {
      const common = commonRow(run, await this.mazes.put(sql, run.maze));
      await sql
        .insertInto('runs')
        .values({
          ...(await withoutErasedUploader(sql, common)),
          how_read: howRead && JSON.stringify(howRead),
          solver,
          speed,
          step,
          status,
          interruption,
        })
        .execute();
    });
  }

  load(id: string): Promise<SavedRun | undefined> {
    return this.#find('id', id);
  }

  inSession(session: string): Promise<SavedRun | undefined> {
    return this.#find('session', session);
  }

  save(revisions: readonly Revision<SavedRun>[], now: number, alongside?: readonly Write[]) {
    const updates = revisions.map((revision) => {
      const { step, status, interruption, skippedFrom } = revision.after;
      const common = commonProgress(revision.after, isOver(revision.after) ? now : null);
      const progress = { ...common, step, status, interruption, skipped_from: skippedFrom };
      return updating('runs', revision, isOver(revision.before) ? keepingEnd(progress) : progress);
    });
    return updateAll(this.database, updates, alongside);
  }

  async #find(column: 'id' | 'session', value: string): Promise<SavedRun | undefined> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('runs').selectAll().where(column, '=', value).executeTakeFirst(),
    );
    if (!row) return undefined;
    const { solver, speed, step, status, interruption } = row;
    const maze = await this.mazes.load(row.maze_id);
    const walk = await this.findWalk(maze, solver);
    const howRead = JSON.parse(row.how_read ?? 'null');
    return {
      ...parseCommonRow(row, maze),
      howRead,
      solver,
      walk,
      speed,
      step,
      status,
      interruption,
      skippedFrom: row.skipped_from,
    };
  }
}

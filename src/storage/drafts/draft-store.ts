import type { Draft } from '../../domain/drafts/draft.js';
import type { Brush } from '../../engine/drafts/brushes.js';
import { makePlanText, parsePlanText } from '../../engine/drafts/plans.js';
import type { LookName } from '../../looks/index.js';
import type { Database } from '../database.js';
import { type ChangingStore, type Revision, updateAll } from '../saved-store.js';
import { type Flag, flag, KEEP_MS, type Table } from '../tables.js';

/** `Draft` says what these mean. `verdict`, `undos`, `redos` and `slip` are JSON. */
interface DraftRow {
  id: string;
  owner_id: string;
  revision: number;
  board_id: string | null;
  active_at: number;
  look: LookName;
  presses: string;
  tiles: string;
  cursor_tile: number;
  brush: Brush;
  is_drawing_line: Flag;
  verdict: string;
  undos: string;
  redos: string;
  slip: string;
  trial_id: string | null;
}

declare module '../tables.js' {
  interface Tables {
    drafts: DraftRow;
  }
}

export const DRAFTS: Table<'drafts'> = {
  name: 'drafts',
  key: ['id'],
  erasure: { columns: ['owner_id'] },
  expiry: (row, now) => row('active_at', '<', now - KEEP_MS),
};

export class DraftStore implements ChangingStore<Draft> {
  constructor(private readonly database: Database) {}

  /** A person's second draft is not stored. */
  async insert(draft: Draft): Promise<void> {
    await this.database.query((sql) =>
      sql
        .insertInto('drafts')
        .values(makeRow(draft))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  load(id: string): Promise<Draft | undefined> {
    return this.#find({ id });
  }

  ownedBy(personId: string): Promise<Draft | undefined> {
    return this.#find({ owner_id: personId });
  }

  async save(revisions: readonly Revision<Draft>[]): Promise<boolean> {
    const updates = await this.database.query(async (sql) =>
      revisions.map(({ before, after }) =>
        sql
          .updateTable('drafts')
          .set(changesBetween(before, after))
          .where((where) => where.and({ id: before.id, revision: before.revision }))
          .compile(),
      ),
    );
    return updateAll(this.database, updates);
  }

  async #find(key: Partial<DraftRow>): Promise<Draft | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('drafts')
        .selectAll()
        .where((where) => where.and(key))
        .executeTakeFirst(),
    );
    return row && parseRow(row);
  }
}

/** The history is most of a row, and a move of the cursor leaves it alone. */
function changesBetween(before: Draft, after: Draft): Partial<DraftRow> {
  const { id: _, owner_id: __, ...changes } = makeRow({ ...after, undos: [], redos: [] });
  return {
    ...changes,
    undos: before.undos === after.undos ? undefined : JSON.stringify(after.undos),
    redos: before.redos === after.redos ? undefined : JSON.stringify(after.redos),
  };
}

function makeRow(draft: Draft): DraftRow {
  return {
    id: draft.id,
    owner_id: draft.ownerId,
    revision: draft.revision,
    board_id: draft.boardId,
    active_at: draft.activeAt,
    look: draft.look,
    presses: draft.presses,
    tiles: makePlanText(draft.plan),
    cursor_tile: draft.cursor,
    brush: draft.brush,
    is_drawing_line: flag(draft.isDrawingLine),
    verdict: JSON.stringify(draft.verdict),
    undos: JSON.stringify(draft.undos),
    redos: JSON.stringify(draft.redos),
    slip: JSON.stringify(draft.slip),
    trial_id: draft.trialId,
  };
}

function parseRow(row: DraftRow): Draft {
  return {
    id: row.id,
    ownerId: row.owner_id,
    isPrivate: true,
    revision: row.revision,
    boardId: row.board_id,
    activeAt: row.active_at,
    look: row.look,
    presses: row.presses,
    plan: parsePlanText(row.tiles),
    cursor: row.cursor_tile,
    brush: row.brush,
    isDrawingLine: row.is_drawing_line === 1,
    verdict: JSON.parse(row.verdict),
    undos: JSON.parse(row.undos),
    redos: JSON.parse(row.redos),
    slip: JSON.parse(row.slip),
    trialId: row.trial_id,
  };
}

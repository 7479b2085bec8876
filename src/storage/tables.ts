import type { Expression, ExpressionBuilder, Kysely, SqlBool } from 'kysely';
import type { CalendarDay } from '../domain/daily/calendar.js';
import { DAY_MS } from '../domain/day.js';

/** Each table's row. A table adds itself with `declare module`, beside its queries. */
export interface Tables {
  people: {
    id: string;
    /** When the sweeper next asks whether anything still names them. */
    review_at: number;
  };
}

export type Sql = Kysely<Tables>;

/** Neither driver takes a boolean for an integer. */
export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** How long most things outlive their last use. */
export const KEEP_DAYS = 30;
export const KEEP_MS = KEEP_DAYS * DAY_MS;

/** One `/forget`. */
export interface Erasing {
  readonly personId: string;
  /** Their keyed hash, for a bar. */
  readonly hashFor: (subject: string) => string;
  readonly today: CalendarDay;
  readonly now: number;
}

type Column<Name extends keyof Tables> = keyof Tables[Name] & string;

/** What `copy-db`, `/forget` and the sweeper need to know of a table. List it in `table-list.ts`. */
export interface Table<Name extends keyof Tables> {
  readonly name: Name;
  readonly key: readonly Column<Name>[];
  readonly erasure:
    | 'names nobody'
    | {
        /** Each `references people (id)`, `on delete cascade` or `set null`, and leads an index. */
        readonly columns: readonly Column<Name>[];
        /** What else to do, just before the person's row is deleted and in its transaction. */
        readonly first?: (sql: Sql, erasing: Erasing) => Promise<unknown>;
      };
  /** Which rows have had their time. `with its parent` is by a foreign key, or a store's own care. */
  readonly expiry:
    | 'never'
    | 'with its parent'
    | ((row: ExpressionBuilder<Tables, Name>, now: number) => Expression<SqlBool>);
}

export type AnyTable = { [Name in keyof Tables]: Table<Name> }[keyof Tables];

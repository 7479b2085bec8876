import type { ExpressionBuilder } from 'kysely';
import { type Flag, KEEP_MS, type Table, type Tables } from '../tables.js';

/** `Challenge` says what these mean. */
export interface ChallengeRow {
  id: string;
  revision: number;
  maze_id: string;
  maze_name: string | null;
  maze_recipe: string | null;
  uploader_id: string | null;
  setter_id: string | null;
  moves: number;
  has_fog: Flag;
  /** Their names, with spaces between. */
  spoilers: string;
  language: string;
  guild_id: string | null;
  channel_id: string;
  board_id: string | null;
  has_picture: Flag;
  set_at: number;
  /** When it was set, or a try last began or ended. */
  active_at: number;
}

declare module '../tables.js' {
  interface Tables {
    challenges: ChallengeRow;
    takers: {
      challenge_id: string;
      person_id: string;
      /** Of their best unhelped win, if they have one. */
      moves: number | null;
      /** The challenge's revision at that win. It says who was first, whatever the clocks say. */
      won_at_revision: number | null;
    };
    challenge_records: {
      person_id: string;
      set_count: number;
      won_count: number;
      last_set_at: number;
    };
  }
}

/** Since that time it has not been set or taken on, and nobody has moved in a try. */
export function isIdleSince(row: ExpressionBuilder<Tables, 'challenges'>, time: number) {
  const moved = row
    .selectFrom('games')
    .select('games.id')
    .whereRef('games.challenge_id', '=', 'challenges.id')
    .where('games.active_at', '>=', time);
  return row.and([row('challenges.active_at', '<', time), row.not(row.exists(moved))]);
}

export function hasLapsed(row: ExpressionBuilder<Tables, 'challenges'>, now: number) {
  return isIdleSince(row, now - KEEP_MS);
}

export function namesPerson(row: ExpressionBuilder<Tables, 'challenges'>, personId: string) {
  const set = row.selectFrom('challenges').select('id').where('setter_id', '=', personId);
  const taken = row
    .selectFrom('takers')
    .select('challenge_id as id')
    .where('person_id', '=', personId);
  return row('id', 'in', set.unionAll(taken));
}

const CHALLENGES: Table<'challenges'> = {
  name: 'challenges',
  key: ['id'],
  erasure: {
    columns: ['setter_id', 'uploader_id'],
    // So that no drawing of a card with their name on it counts as the newest.
    first: (sql, { personId }) =>
      sql
        .updateTable('challenges')
        .set((row) => ({ revision: row('revision', '+', 1) }))
        .where((row) => namesPerson(row, personId))
        .execute(),
  },
  expiry: hasLapsed,
};

const TAKERS: Table<'takers'> = {
  name: 'takers',
  key: ['challenge_id', 'person_id'],
  erasure: { columns: ['person_id'] },
  expiry: 'with its parent',
};

const RECORDS: Table<'challenge_records'> = {
  name: 'challenge_records',
  key: ['person_id'],
  erasure: { columns: ['person_id'] },
  expiry: 'never',
};

export const CHALLENGE_TABLES = [CHALLENGES, TAKERS, RECORDS];

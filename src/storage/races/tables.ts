import type { RatName } from '../../domain/races/race.js';
import { type CommonRow, savedErasure, savedExpiry } from '../saved-tables.js';
import type { Flag, Table } from '../tables.js';

export interface RaceRow extends CommonRow {
  series_id: string;
  fog: Flag;
  rat: RatName;
  perfect_presses: number;
  starts_at: number | null;
  closes_at: number;
  is_cancelled: Flag;
}

declare module '../tables.js' {
  interface Tables {
    races: RaceRow;
  }
}

export const RACES: Table<'races'> = {
  name: 'races',
  key: ['id'],
  erasure: savedErasure('races'),
  expiry: savedExpiry,
};

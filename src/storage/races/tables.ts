import type { Presence } from '../../domain/races/field.js';
import type { RatName } from '../../domain/races/race.js';
import { type CommonRow, savedErasure, savedExpiry } from '../saved-tables.js';
import type { Flag, Table } from '../tables.js';
import { withdraw } from './endings.js';

/** `Race` says what these mean. */
export interface RaceRow extends CommonRow {
  series_id: string;
  cup_id: string | null;
  round: number | null;
  /** As JSON. */
  courses: string | null;
  guild_id: string | null;
  /** A phrase, as JSON. */
  how_read: string | null;
  fog: Flag;
  rat: RatName;
  perfect_presses: number;
  starts_at: number | null;
  starter_seat: number | null;
  closes_at: number;
  has_finisher: Flag;
  is_cancelled: Flag;
  is_followed: Flag;
}

/** `Racer` says what these mean. Every change of one raises its race's revision. */
export interface RacerRow {
  race_id: string;
  seat: number;
  person_id: string | null;
  presence: Presence;
  time_ms: number | null;
  steps: number;
  press_id: string;
  place: number | null;
  points: number;
}

declare module '../tables.js' {
  interface Tables {
    races: RaceRow;
    racers: RacerRow;
  }
}

const RACES: Table<'races'> = {
  name: 'races',
  key: ['id'],
  erasure: savedErasure('races'),
  expiry: savedExpiry,
};

const RACERS: Table<'racers'> = {
  name: 'racers',
  key: ['race_id', 'seat'],
  erasure: { columns: ['person_id'], first: withdraw },
  expiry: 'with its parent',
};

export const RACE_TABLES = [RACES, RACERS];

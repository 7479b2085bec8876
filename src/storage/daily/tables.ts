import type { AnyTable } from '../tables.js';
import { DAYS } from './calendar-store.js';
import { DAILY_CHANNELS } from './channel-store.js';
import { CONTESTS, CROWNS } from './crown-store.js';
import { DAILIES } from './daily-store.js';
import { ENTRIES, TOTALS, WINNING_DAYS } from './entries.js';
import { EXCLUSIONS, MEMBERS } from './member-store.js';
import { RESULTS } from './result-store.js';

export const DAILY_TABLES: AnyTable[] = [
  DAYS,
  DAILIES,
  RESULTS,
  MEMBERS,
  EXCLUSIONS,
  ENTRIES,
  TOTALS,
  WINNING_DAYS,
  CONTESTS,
  CROWNS,
  DAILY_CHANNELS,
];

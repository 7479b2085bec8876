import { BARS } from './bar-store.js';
import { CHALLENGE_TABLES } from './challenges/tables.js';
import { PREFERENCES, SERVERS } from './choice-store.js';
import { DAILY_TABLES } from './daily/tables.js';
import { DRAFTS } from './drafts/draft-store.js';
import { GAMES } from './game-row.js';
import { GUESSES } from './guess-store.js';
import { JOURNEY_STARS } from './journey/journey-store.js';
import { MAZES } from './maze-store.js';
import { NAMES } from './name-store.js';
import { ERASURES, PEOPLE } from './people.js';
import { POSTS } from './post-store.js';
import { RACE_TABLES } from './races/tables.js';
import { RUNS } from './run-store.js';
import { SECRETS } from './secret.js';
import { SHOWINGS, WITNESSES } from './spoiler-store.js';
import { STARS } from './star-store.js';
import type { AnyTable } from './tables.js';

/** Every table. Each comes after those that it refers to, and is erased and swept before them. */
export const TABLES: readonly AnyTable[] = [
  SECRETS,
  PEOPLE,
  ERASURES,
  BARS,
  NAMES,
  MAZES,
  ...RACE_TABLES,
  ...CHALLENGE_TABLES,
  GAMES,
  RUNS,
  SHOWINGS,
  WITNESSES,
  PREFERENCES,
  SERVERS,
  STARS,
  JOURNEY_STARS,
  GUESSES,
  DRAFTS,
  POSTS,
  ...DAILY_TABLES,
];

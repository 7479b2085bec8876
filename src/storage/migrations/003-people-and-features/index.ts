import type { Step } from '../step.js';
import { BARS } from './bars.js';
import { BOARDS } from './boards.js';
import { CHALLENGES } from './challenges.js';
import { DAILY } from './daily.js';
import { DRAFTS } from './drafts.js';
import { FILE_NAMES } from './file-names.js';
import { JOURNEY } from './journey.js';
import { MODES } from './modes.js';
import { NAMES } from './names.js';
import { listPieces } from './parts.js';
import { PEOPLE } from './people.js';
import { RACES } from './races.js';

/** One line for each feature, run in this order and in one transaction. */
export const PEOPLE_AND_FEATURES: Step[] = [
  // First, since any of the others may refer to a person.
  ...PEOPLE,
  BARS,
  FILE_NAMES,
  MODES,
  ...BOARDS,
  listPieces,
  NAMES,
  DRAFTS,
  ...DAILY,
  ...RACES,
  CHALLENGES,
  JOURNEY,
];

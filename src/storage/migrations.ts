import type { Migration } from 'kysely';
import { FIRST_RELEASE } from './migrations/001-first-release.js';
import { ONE_ENGINE } from './migrations/002-one-engine.js';
import { PEOPLE_AND_FEATURES } from './migrations/003-people-and-features/index.js';
import { migrationOf } from './migrations/step.js';

/** A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-release': migrationOf(FIRST_RELEASE),
  '002-one-engine': migrationOf(ONE_ENGINE),
  '003-people-and-features': migrationOf(...PEOPLE_AND_FEATURES),
};

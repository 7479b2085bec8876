import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Database } from './database.js';
import { isLocked } from './faults.js';
import { cannotOpen, inspect, Locked } from './inspect.js';
import { describeLocation, isMissing, type Location } from './location.js';
import { requireAccess } from './sqlite/files.js';

/** `new` has no tables yet, and `older` lacks a migration. */
type Condition = 'new' | 'older' | 'current';

const DENIALS = ['EACCES', 'EPERM', 'EROFS'];

const CURES = {
  sqlite: 'Give it and its folder to the user who runs the bot, on a writable disk with room',
  postgres:
    "Check that the URL's user owns it and its tables, and that the server is not read-only",
};

/** Whether the bot could use a database. It creates nothing, and migrates nothing. */
export async function examine(location: Location): Promise<Condition | Refusal> {
  const denial = await checkAccess(location);
  if (denial) return denial;
  if (isMissing(location)) return 'new';
  return inspect(location, async (database, { applied, pending }) => {
    const isNew = applied.length === 0;
    try {
      await (isNew ? tryCreating(database) : database.tryWriting());
    } catch (error) {
      return isLocked(error) ? new Locked(location) : cannotWrite(location, systemCause(error));
    }
    if (isNew) return 'new';
    return pending.length > 0 ? 'older' : 'current';
  });
}

/** SQLite would open a read-only file in silence, and gives only a number for an unreadable one. */
async function checkAccess(location: Location): Promise<Refusal | undefined> {
  try {
    if (location.kind === 'sqlite') await requireAccess(location.path);
    return undefined;
  } catch (error) {
    const { code = '', path } = error as NodeJS.ErrnoException;
    if (!DENIALS.includes(code)) return cannotOpen(location, error);
    return cannotWrite(location, `${systemCause(error)} on ${path}`);
  }
}

function tryCreating(database: Database): Promise<void> {
  return database.transaction(async ({ schema }) => {
    await schema.createTable('maze_rat_trial').addColumn('id', 'integer').execute();
    await schema.dropTable('maze_rat_trial').execute();
  });
}

function cannotWrite(location: Location, cause: string): Refusal {
  return new Refusal(
    `The database ${describeLocation(location)} can't be written: ${cause}. ${CURES[location.kind]}.`,
  );
}

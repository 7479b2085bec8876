import { resolve } from 'node:path';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import { examine } from '../storage/examine.js';
import { describeLocation, type Location } from '../storage/location.js';
import { openStorage, type Storage } from '../storage/storage.js';

/** Opens a database that can be written, and says so if that created or upgraded it. */
export async function prepareStorage(location: Location, log: Log): Promise<Storage | Refusal> {
  const condition = await examine(location);
  if (condition instanceof Refusal) return condition;
  const storage = await openStorage(location);
  if (storage instanceof Refusal) return storage;

  const isFile = location.kind === 'sqlite';
  const name = isFile ? resolve(location.path) : describeLocation(location);
  if (condition === 'new') {
    log.warn(`Created a new, empty database at ${name}. If you had one, check DATABASE_URL.`);
  }
  if (condition === 'older') {
    const copy = isFile ? ` A copy of it as it was is beside it, as ${name}.before-*.` : '';
    log.info(`Upgraded the database ${name}.${copy}`);
  }
  return storage;
}

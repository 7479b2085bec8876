import { resolve } from 'node:path';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import { examine } from '../storage/examine.js';
import { Locked } from '../storage/inspect.js';
import { describeLocation, type Location } from '../storage/location.js';
import { openStorage, type Storage } from '../storage/storage.js';

/** Opens a database that can be written, and says so if that created or upgraded it. */
export async function prepareStorage(location: Location, log: Log): Promise<Storage | Refusal> {
  const condition = await unlocked(() => examine(location), log);
  if (condition instanceof Refusal) return condition;
  const storage = await unlocked(() => openStorage(location, log), log);
  if (storage instanceof Refusal) return storage;

  const isFile = location.kind === 'sqlite';
  const name = isFile ? resolve(location.path) : describeLocation(location);
  if (condition === 'new') {
    log.warn(`Created a new, empty database at ${name}. If you had one, check DATABASE_URL.`);
  }
  if (condition === 'older') {
    const copy = isFile
      ? ` A copy of it as it was is beside it, as ${name}.before-*, until the first /forget or for seven days.`
      : '';
    log.info(`Upgraded the database ${name}.${copy}`);
  }
  return storage;
}

/** Another process's upgrade may take minutes. Each try waits for some seconds. */
async function unlocked<T>(attempt: () => Promise<T>, log: Log): Promise<T> {
  let result = await attempt();
  if (result instanceof Locked) log.warn(`${result.sentence} Waiting for it.`);
  while (result instanceof Locked) result = await attempt();
  return result;
}

import { constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { access, chmod, open, readdir, rename } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

// Closing any handle on an SQLite file drops the process's locks on it, so none in use is opened.

const OWNER_ONLY = 0o600;

/** SQLite gives the other two the permissions of the first. */
const partsOf = (path: string) => [path, `${path}-wal`, `${path}-shm`];

/** Makes an empty file that only its owner may read, unless it is there. */
export function createPrivately(path: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
}

/** As far as it can: some disks have no permissions, and a file may be another user's. */
export async function makePrivate(path: string): Promise<void> {
  await Promise.allSettled(partsOf(path).map((part) => chmod(part, OWNER_ONLY)));
}

/** Throws, with the path at fault, unless SQLite could create or write the database. */
export async function requireAccess(path: string): Promise<void> {
  for (const part of partsOf(path)) await accessIfThere(part, constants.R_OK | constants.W_OK);
  let folder = resolve(dirname(path));
  while (!(await accessIfThere(folder, constants.W_OK)) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
}

async function accessIfThere(path: string, mode: number): Promise<boolean> {
  try {
    await access(path, mode);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}

/** The paths beside this one that are its name and then the ending. */
export async function siblingsOf(path: string, ending: RegExp): Promise<string[]> {
  const [folder, own] = [dirname(path), basename(path)];
  const isSibling = (name: string) => name.startsWith(own) && ending.test(name.slice(own.length));
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter(isSibling).map((name) => join(folder, name));
}

/** Gives a finished file its real name, so that even after a power cut it is whole or absent. */
export async function publish(draft: string, path: string): Promise<void> {
  await sync(draft, 'r+');
  await rename(draft, path);
  // Windows can't sync a folder, and some network disks won't.
  await sync(dirname(path), 'r').catch(() => {});
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

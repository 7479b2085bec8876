import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const ENDING = /\.maze-rat-part-(\d+)(?:-journal)?$/;

/** Where this process writes a copy until it is whole. */
export function unfinishedPathOf(path: string): string {
  return `${path}.maze-rat-part-${process.pid}`;
}

/** What killed copies have left in that path's folder. Any of this process's own counts too. */
export async function abandonedCopiesBeside(path: string): Promise<string[]> {
  const folder = dirname(path);
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter(isAbandoned).map((name) => join(folder, name));
}

function isAbandoned(name: string): boolean {
  const pid = Number(ENDING.exec(name)?.[1]);
  // A container gives the same number to each of its runs.
  return pid === process.pid || (pid > 0 && !isRunning(pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

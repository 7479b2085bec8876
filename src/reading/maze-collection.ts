import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseCode } from '../engine/codes/code.js';
import type { NamedMaze } from '../engine/codes/named-maze.js';
import { quote } from '../engine/quote.js';
import { systemCause } from '../host-words.js';
import { packageRoot } from '../package-root.js';
import { Refusal } from '../refusal.js';
import { MAX_BYTES, type Reading, readMaze, tooBig } from './read.js';

const BUNDLED_FOLDER = join(packageRoot, 'mazes');

/** Autocomplete can offer nothing longer. */
const LONGEST_NAME = 100;

export interface CollectedMaze {
  readonly named: NamedMaze & { readonly name: string };
  readonly reading: Reading;
  readonly isBundled: boolean;
}

/** The mazes that have a name. A name is looked up here, and never used as a path. */
export class MazeCollection {
  readonly #entries = new Map<string, CollectedMaze>();
  /** A sentence for each file that was left out. */
  readonly skipped: string[] = [];

  static async bundled(): Promise<MazeCollection> {
    const collection = new MazeCollection();
    await collection.addFolder(BUNDLED_FOLDER);
    return collection;
  }

  get names(): string[] {
    return [...this.#entries.keys()].sort();
  }

  find(name: string): CollectedMaze | undefined {
    return this.#entries.get(keyOf(name));
  }

  /** Names that begin with the text, then others that hold it. */
  suggest(text: string): string[] {
    const key = keyOf(text);
    const matches = this.names.filter((name) => `${name}.txt`.includes(key));
    return matches.sort((a, b) => Number(b.startsWith(key)) - Number(a.startsWith(key)));
  }

  async addFolder(folder: string): Promise<void> {
    const visible = (await readdir(folder)).filter((fileName) => !fileName.startsWith('.'));
    for (const fileName of visible.sort()) {
      const reading = this.#refuseName(fileName) ?? (await readMazeFile(join(folder, fileName)));
      if (reading instanceof Refusal) {
        this.skipped.push(`Skipped ${quote(fileName)}. ${reading.sentence}`);
      } else {
        const isBundled = folder === BUNDLED_FOLDER;
        const named = { maze: reading.maze, name: fileName, recipe: null };
        this.#entries.set(keyOf(fileName), { named, reading, isBundled });
      }
    }
  }

  #refuseName(fileName: string): Refusal | undefined {
    const key = keyOf(fileName);
    if (this.#entries.has(key) || parseCode(key)) {
      return new Refusal('Another maze has that name or code: rename the file.');
    }
    return key.length > LONGEST_NAME ? new Refusal('Its name is too long: shorten it.') : undefined;
  }
}

export async function readMazeFile(path: string, legend?: string): Promise<Reading | Refusal> {
  let bytes: Uint8Array;
  try {
    const { size } = await stat(path);
    if (size > MAX_BYTES) return tooBig(size);
    // A pipe or a device declares no size, so the reading itself is capped too.
    bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
  } catch (error) {
    return new Refusal(`The file can't be read: ${systemCause(error)}.`);
  }
  return readMaze(bytes, legend);
}

function keyOf(name: string): string {
  return name
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/\.txt$/, '');
}

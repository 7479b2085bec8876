import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseCode } from '../../engine/codes/code.js';
import type { NamedMaze } from '../../engine/codes/named-maze.js';
import { SIZE_NAMES } from '../../engine/codes/sizes.js';
import { Problem } from '../../engine/phrase.js';
import { quote } from '../../engine/quote.js';
import { foldTyped } from '../../engine/typed-text.js';
import { packageRoot } from '../../package-root.js';
import { Refusal } from '../../refusal.js';
import { type Reading, readMaze } from '../index.js';
import { levelNamed } from '../journey/levels.js';
import { bytesOfFile } from './file-bytes.js';

const BUNDLED_FOLDER = join(packageRoot, 'mazes');
/** Autocomplete can offer nothing longer. */
const LONGEST_NAME = 100;

interface CollectedMaze {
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
    await collection.addFolder(BUNDLED_FOLDER, ({ code }) => {
      throw new TypeError(`A bundled maze is refused: ${code}.`);
    });
    return collection;
  }

  get names(): string[] {
    return [...this.#entries.keys()].sort();
  }

  find(name: string): CollectedMaze | undefined {
    return this.#entries.get(keyOf(name)) ?? levelNamed(name);
  }

  /** Names that begin with the text, then others that hold it. */
  suggest(text: string): string[] {
    const key = keyOf(text);
    const level = levelNamed(text);
    if (level) return [level.named.name];
    const matches = this.names.filter((name) => `${name}.txt`.includes(key));
    return matches.sort((a, b) => Number(b.startsWith(key)) - Number(a.startsWith(key)));
  }

  async addFolder(folder: string, say: (problem: Problem) => string): Promise<void> {
    const isBundled = folder === BUNDLED_FOLDER;
    const isMaze = (name: string) => (isBundled ? name.endsWith('.txt') : !name.startsWith('.'));
    for (const fileName of (await readdir(folder)).filter(isMaze).sort()) {
      const file = this.#refuseName(fileName) ?? (await bytesOfFile(join(folder, fileName)));
      const reading = file instanceof Uint8Array ? readMaze(file) : file;
      if (reading instanceof Refusal || reading instanceof Problem) {
        const cause = reading instanceof Refusal ? reading.sentence : say(reading);
        this.skipped.push(`Skipped ${quote(fileName)}. ${cause}`);
      } else {
        const named = { maze: reading.maze, name: fileName, recipe: null };
        this.#entries.set(keyOf(fileName), { named, reading, isBundled });
      }
    }
  }

  #refuseName(fileName: string): Refusal | undefined {
    const key = keyOf(fileName);
    // Any other kind of code is newer than a host's file may be, and gives way to it.
    const isSizedCode = SIZE_NAMES.some((size) => size === parseCode(key)?.recipe.name);
    if (this.#entries.has(key) || isSizedCode) {
      return new Refusal('Another maze has that name or code: rename the file.');
    }
    return key.length > LONGEST_NAME ? new Refusal('Its name is too long: shorten it.') : undefined;
  }
}

const keyOf = (name: string) => foldTyped(name.trim()).replace(/\.txt$/, '');

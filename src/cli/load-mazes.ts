import { quote } from '../engine/quote.js';
import { systemCause } from '../host-words.js';
import { MazeCollection } from '../reading/files/maze-collection.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';

/** The bundled mazes, and the host's own. */
export async function loadMazes(folder?: string): Promise<MazeCollection | Refusal> {
  const collection = await MazeCollection.bundled();
  if (!folder) return collection;
  try {
    await collection.addFolder(folder, english);
    return collection;
  } catch (error) {
    return new Refusal(
      `MAZES_DIR (${quote(folder)}) can't be read: ${systemCause(error)}. Name a folder of maze files, or leave it empty.`,
    );
  }
}

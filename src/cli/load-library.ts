import { Library } from '../maze/library.js';
import { Refusal } from '../refusal.js';
import { quote, systemCause } from '../words.js';

/** The bundled mazes, and the host's own. */
export async function loadLibrary(folder?: string): Promise<Library | Refusal> {
  const library = await Library.bundled();
  if (!folder) return library;
  try {
    await library.addFolder(folder);
    return library;
  } catch (error) {
    return new Refusal(
      `MAZES_DIR (${quote(folder)}) can't be read: ${systemCause(error)}. Name a folder of maze files, or leave it empty.`,
    );
  }
}

import { Problem } from '../../src/engine/phrase.js';
import { readMaze } from '../../src/reading/index.js';
import { english } from '../../src/words/languages.js';

/** The reading, or the problem as its English `sentence`. */
export function readWorded(source, legend, kind) {
  const result = readMaze(source, { legend, kind });
  return result instanceof Problem ? { sentence: english(result) } : result;
}

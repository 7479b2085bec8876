import { ENGLISH, readCatalogue } from '../words/languages.js';

/** A browser has no files, so `browser` in `package.json` gives it a twin with the text written in. */
export const catalogue = readCatalogue(ENGLISH);

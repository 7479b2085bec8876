import { makeLevelCode, PLACES } from '../engine/journey/worlds.js';
import { readLevelFile } from '../reading/journey/levels.js';
import { ENGLISH, readCatalogue } from '../words/languages.js';

/** A browser has no files, so `imports` in `package.json` gives it a twin with these written in. */
export const files = {
  catalogue: readCatalogue(ENGLISH),
  levels: Object.fromEntries(PLACES.map((place) => [makeLevelCode(place), readLevelFile(place)])),
};

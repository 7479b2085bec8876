import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../package-root.js';
import { makeSay, type Say } from './say.js';

const FOLDER = join(packageRoot, 'locales/en');

export const ENGLISH_CATALOGUE = readdirSync(FOLDER)
  .map((name) => readFileSync(join(FOLDER, name), 'utf8'))
  .join('\n');

/** British, whose lists have no comma before "and". */
export const english: Say = makeSay('en-GB', ENGLISH_CATALOGUE);

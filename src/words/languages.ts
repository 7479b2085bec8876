import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../package-root.js';
import { makeSay, type Say } from './say.js';

const FOLDER = join(packageRoot, 'locales');

export const ENGLISH = 'en';

export function readCatalogue(language: string): string {
  return readFileSync(join(FOLDER, `${language}.ftl`), 'utf8');
}

/** British, whose lists have no comma before "and". */
export const english: Say = makeSay('en-GB', readCatalogue(ENGLISH));

/** One for each file in `locales/`, English first. */
export const LANGUAGES: readonly string[] = [
  ...new Set([
    ENGLISH,
    ...readdirSync(FOLDER).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []),
  ]),
];

const loaded = new Map([[ENGLISH, english]]);

/** Whatever is unknown or missing is said in English. */
export function sayIn(language: string): Say {
  if (!loaded.has(language) && LANGUAGES.includes(language)) {
    loaded.set(language, makeSay(language, readCatalogue(language), english));
  }
  return loaded.get(language) ?? english;
}

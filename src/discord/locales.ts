import type { Saved } from '../domain/saved.js';
import type { Phrase } from '../engine/phrase.js';
import type { Caller } from '../sessions/caller.js';
import { ENGLISH, LANGUAGES, sayIn } from '../words/languages.js';

/** Discord's locales, each with the language that serves it. If two claim one, the first wins. */
const LANGUAGE_OF_LOCALE = new Map(
  LANGUAGES.flatMap((language) =>
    sayIn(language)('language-locales')
      .split(' ')
      .map((locale) => [locale, language] as const),
  ).reverse(),
);

export function languageOfLocale(locale: string): string {
  return LANGUAGE_OF_LOCALE.get(locale) ?? ENGLISH;
}

/** A message in each locale that is not served by English. */
export function translationsOf(message: Phrase): Record<string, string> {
  const others = [...LANGUAGE_OF_LOCALE].filter(([, language]) => language !== ENGLISH);
  return Object.fromEntries(others.map(([locale, language]) => [locale, sayIn(language)(message)]));
}

/** A public board keeps one language whoever presses it. */
export function languageOfBoard(
  caller: Caller,
  board: Pick<Saved, 'isPersonal' | 'language'>,
): string {
  return board.isPersonal ? caller.language : (caller.settings.language ?? board.language);
}

/** For a message that the caller posts. */
export function languageOfMessage(caller: Caller, isPrivate: boolean): string {
  return languageOfBoard(caller, { isPersonal: isPrivate, language: caller.language });
}

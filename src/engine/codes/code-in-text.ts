import { parseLevelCode } from '../journey/worlds.js';
import { foldTyped } from '../typed-text.js';
import { parseCode } from './code.js';

/** A whole hyphenated word, and no part of an address or a file's name. */
const CANDIDATE = /(?<![a-z\d+/.@#-])[a-z][a-z\d+]*(?:-[a-z\d+]+)+(?![a-z\d+/@-]|\.[a-z\d])/g;
const LINK = /https?:\/\/\S+/g;
/** Everyday English that has the form of a code, as in "large-scale" or "medium-sized". */
const EVERYDAY =
  /^[a-z]+-(?:scale|size|town|talk|time|term|range|length|print|format|business|rare|well|high|low|small|medium|large|ish|[a-z]{3,}ed)$/;

/** The likeliest code in some chat: one that is set as code, else the one with most parts. */
export function codeIn(chat: string): string | undefined {
  const text = foldTyped(chat)
    .replace(LINK, ' ')
    .replace(/\.{2,}/g, ' ');
  const isQuoted = (word: string) => text.includes(`\`${word}\``) || text.trim() === word;
  const weightOf = (word: string) => (isQuoted(word) ? 100 : 0) + word.split('-').length;
  const words = (text.match(CANDIDATE) ?? []).filter((it) => isQuoted(it) || !EVERYDAY.test(it));
  return words
    .sort((a, b) => weightOf(b) - weightOf(a))
    .find((word) => parseCode(word) ?? parseLevelCode(word));
}

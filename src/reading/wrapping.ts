import { Problem } from '../engine/phrase.js';
import { declaresArray } from './array-literal.js';
import { type Line, sliceLine, withoutBlankEnds } from './lines.js';

const OPENING_FENCE = /^\s*(`{3,})/;
/** A title has at least this many symbols that the grid lacks; a row may have two, its marks. */
const TITLE_SYMBOLS = 3;

/** Takes away what people put round a maze: blank lines, a code fence, a title in it or above. */
export function unwrap(lines: readonly Line[]): Line[] {
  const unfenced = withoutFence(withoutBlankEnds(lines));
  return withoutFence(startsWithWords(unfenced) ? withoutBlankEnds(unfenced.slice(1)) : unfenced);
}

/** Words beyond the title may say where the ends are, so they can't be dropped unread. */
export function refuseWords(lines: readonly Line[]): Problem | undefined {
  const line = lines[0]?.line ?? 1;
  return startsWithWords(lines) ? new Problem('reading-words', { line }) : undefined;
}

/** In Discord a fence may share its line with the first or the last row. */
function withoutFence(lines: Line[]): Line[] {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last || first === last) return lines;
  const closing = last.text.trimEnd();
  const [lead, fence] = OPENING_FENCE.exec(first.text) ?? [];
  if (!lead || !fence || !closing.endsWith(fence)) return lines;

  const opening = sliceLine(first, lead.length);
  const rest = lines.slice(1, -1).concat({ ...last, text: closing.slice(0, -fence.length) });
  const isWord = /^[a-z][a-z+#]*$/i.test(opening.text.trim());
  const namesLanguage = isWord && countUnused(opening.text, symbolsIn(rest)) > 0;
  return withoutBlankEnds(namesLanguage ? rest : [opening].concat(rest));
}

function startsWithWords(lines: readonly Line[]): boolean {
  const [first = '', second] = lines.slice(0, 2).map(({ text }) => text.trim());
  if (second === undefined || !/\p{L}{2}/u.test(first) || declaresArray(lines)) return false;
  const used = symbolsIn(lines.slice(1));
  return countUnused(first, used) >= TITLE_SYMBOLS && !isRowWithWords(first, second, used);
}

/** As in `##START##` or `#,#,door,#`: to drop it would take the top off the maze. */
function isRowWithWords(text: string, below: string, used: ReadonlySet<string>): boolean {
  const fields = text.split(/[\s,;]+/).filter(Boolean);
  const tiles = fields.filter((field) => used.has(field));
  if (tiles.length > 2 && tiles.length > fields.length / 2) return true;
  return text.length === below.length && used.has(text.charAt(0)) && text[0] === text.at(-1);
}

function symbolsIn(lines: readonly Line[]): Set<string> {
  return new Set(lines.map(({ text }) => text).join(''));
}

function countUnused(text: string, used: ReadonlySet<string>): number {
  return [...new Set(text)].filter((symbol) => symbol.trim() && !used.has(symbol)).length;
}

import { Problem } from '../engine/phrase.js';
import { declaresArray } from './array-literal.js';
import { hasContent, type Span, slice, textOf } from './text.js';

const OPENING_FENCE = /^\s*(`{3,})/;
/** A title has at least this many symbols that the grid lacks; a row may have two, its marks. */
const TITLE_SYMBOLS = 3;

/** Takes away what people put round a maze: blank lines, a code fence, a title in it or above. */
export function unwrap(lines: readonly Span[]): Span[] {
  const unfenced = withoutFence(withoutBlankEnds(lines));
  return withoutFence(startsWithWords(unfenced) ? withoutBlankEnds(unfenced.slice(1)) : unfenced);
}

/** Words beyond the title may say where the ends are, so they can't be dropped unread. */
export function refuseWords(lines: readonly Span[]): Problem | undefined {
  const line = lines[0]?.line ?? 1;
  return startsWithWords(lines) ? new Problem('reading-words', { line }) : undefined;
}

export function withoutBlankEnds(lines: readonly Span[]): Span[] {
  return lines.slice(Math.max(lines.findIndex(hasContent), 0), lines.findLastIndex(hasContent) + 1);
}

/** In Discord a fence may share its line with the first or the last row. */
function withoutFence(lines: Span[]): Span[] {
  const [first, last] = [lines[0], lines.at(-1)];
  const [lead, fence] = OPENING_FENCE.exec(first?.text ?? '') ?? [];
  if (!first || !lead || !fence || first === last || !last?.text.trimEnd().endsWith(fence))
    return lines;

  const opening = slice(first, lead.length);
  const rest = lines.slice(1, -1).concat(slice(last, 0, last.text.lastIndexOf(fence)));
  const isWord = /^[a-z][a-z+#]*$/i.test(opening.text.trim());
  const namesLanguage = isWord && countUnused(opening.text, new Set(textOf(rest))) > 0;
  return withoutBlankEnds(namesLanguage ? rest : [opening].concat(rest));
}

function startsWithWords(lines: readonly Span[]): boolean {
  const [first = '', second] = lines.slice(0, 2).map(({ text }) => text.trim());
  if (second === undefined || !/\p{L}{2}/u.test(first) || declaresArray(lines)) return false;
  const used = new Set(textOf(lines.slice(1)));
  const fields = first.split(/[\s,;]+/).filter(Boolean);
  // To drop `#,#,door,#` or `##START##` would take the top off the maze.
  const isTable = fields.filter((field) => used.has(field)).length > Math.max(2, fields.length / 2);
  const isWall = first.length === second.length && first[0] === first.at(-1);
  const isRow = isTable || (isWall && used.has(first.charAt(0)));
  return !isRow && countUnused(first, used) >= TITLE_SYMBOLS;
}

function countUnused(text: string, used: ReadonlySet<string>): number {
  return [...new Set(text)].filter((symbol) => symbol.trim() && !used.has(symbol)).length;
}

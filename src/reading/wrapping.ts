import { declaresArray, OPENS_ARRAY } from './array-literal.js';
import { isPuzzleRow } from './marks.js';
import { hasContent, matchesIn, type Span, slice, textOf } from './text.js';

const OPENING_FENCE = /^\s*(`+)/;
/** A title has at least this many symbols that the grid lacks; a row may have two, its marks. */
const TITLE_SYMBOLS = 3;
const ONE_OR_TWO_NUMBERS = /^\d{1,3}(?:[ \t,;x×]{1,8}\d{1,3})?[\s,;]*$/;
/** Words after a row, as in `<- start`, or before it, as in `start ->`. */
const NOTE =
  /(?<=..[^=:])(?:<[-=]+|[←⬅]| -+>| →| \/\/|(?<!\p{L}{2}) \(?(?=start|exit|end|finish|goal)) ?\p{L}{2}.*|^ *\p{L}{2,9} ?(?:-+>|→)/iu;
const columnName = (at: number): string =>
  at < 0 ? '' : columnName(Math.floor(at / 26) - 1) + String.fromCharCode(65 + (at % 26));

/** Takes away what people put round a maze: blank lines, a code fence, a title in it or above. */
export function unwrap(lines: readonly Span[]): Span[] {
  const unfenced = withoutFence(withoutBlankEnds(lines));
  return withoutFence(startsWithWords(unfenced) ? withoutBlankEnds(unfenced.slice(1)) : unfenced);
}

/** Parts the numbers and labels above the grid from it. A line as long as the last row is a row. */
export function splitHeader(lines: readonly Span[]): { header: Span[]; body: Span[] } {
  const rowLength = lines.at(-1)?.text.trim().length;
  const isRow = (text: string) => text.length === rowLength || !ONE_OR_TWO_NUMBERS.test(text);
  const top = lines.findIndex((line) => hasContent(line) && isRow(line.text.trim()));
  const header = lines.slice(0, top).flatMap((line) => matchesIn(line, /\d+/g));
  const isLabelled = lines.slice(top, top + 1).some(namesColumns);
  return { header, body: withoutBlankEnds(lines.slice(isLabelled ? top + 1 : top)) };
}

/** True for `0,1,2…`, `1,2,3…` and `A,B,C…`, which a spreadsheet puts along its edges. */
export function areLabels(fields: readonly string[]): boolean {
  const series = [(at: number) => `${at}`, (at: number) => `${at + 1}`, columnName];
  const labels = fields.map((field) => field.toUpperCase());
  return labels.length > 2 && series.some((name) => labels.every((it, at) => it === name(at)));
}

export const namesColumns = ({ text }: Span) => areLabels(text.match(/[^\s,;"]+/g) ?? []);
export const noteOn = ({ text }: Span) => NOTE.exec(text)?.[0];

export function withoutNote(line: Span): Span {
  const text = line.text.replace(NOTE, (note) => ' '.repeat(note.length));
  return text === line.text ? line : { ...line, text: text.trimEnd() };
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
  // With more backticks inside, they are the maze's own.
  if (fence.length < 3 && textOf([opening, ...rest]).includes('`')) return lines;
  const isWord = /^[a-z][a-z+#]*$/i.test(opening.text.trim());
  const namesLanguage = isWord && countUnused(opening.text, new Set(textOf(rest))) > 0;
  return withoutBlankEnds(namesLanguage ? rest : [opening].concat(rest));
}

export function startsWithWords(lines: readonly Span[]): boolean {
  const [first = '', second] = lines.slice(0, 2).map((line) => withoutNote(line).text.trim());
  if (second === undefined || !/\p{L}{2}/u.test(first)) return false;
  if (OPENS_ARRAY.test(first) || declaresArray(lines)) return false;
  const used = new Set(textOf(lines.slice(1)));
  const fields = first.split(/[\s,;]+/).filter(Boolean);
  // To drop `#,#,door,#` or `##START##` would take the top off the maze.
  const isTable = fields.filter((field) => used.has(field)).length > Math.max(2, fields.length / 2);
  const isWall = first[0] === first.at(-1) && used.has(first.charAt(0));
  const isRow = isTable || (first.length === second.length && (isWall || isPuzzleRow(first)));
  return !isRow && countUnused(first, used) >= TITLE_SYMBOLS;
}

const countUnused = (text: string, used: ReadonlySet<string>) =>
  [...new Set(text)].filter((symbol) => symbol.trim() && !used.has(symbol)).length;

import { declaresArray, OPENS_ARRAY } from './array-literal.js';
import { tally } from './groups.js';
import { MAX_SIDE } from './limits.js';
import { isMarkLetter, isPuzzleRow } from './marks.js';
import { hasContent, matchesIn, type Span, slice, splitLines, textOf } from './text.js';

/** A maze is mostly made of two symbols. In prose, even `e` falls short of this share. */
const MAIN_SHARE = 0.15;
/** What is left between words is a maze only if one symbol has this share of it. */
const GRID_SHARE = 0.2;
/** A longer text is not searched for a maze among its words. */
const MOST_LINES = 4 * MAX_SIDE;
const CODE = /(`+).+?\1/gs;
const ROW_AS_CODE = /^`([^`\n]+)`$/gm;
const FENCE_OR_ARROW = /^(?:`{3,}|[vV^↑↓⬆⬇])$/;
/** A mention, a setting such as `start = (1,1)`, or a line of a key such as `# = wall`. */
const REMARK = /^<(?:[@#]|a?:)\S+>|^\p{L}{2}[\p{L}\w ,]{0,30}[=:] ?[[(]?\d|^\S ?[=:] \p{L}{2}/u;
const EMOJI_OR_RULE = /^[\p{ExtPict}\p{EMod}\p{RI}\s\u200d]+$|^[-=~]{3,}$/u;
/** A row has fewer different letters than this, with its marks and all. */
const PROSE_LETTERS = 6;
const START_LABEL = /^\W*(?:start|begin|entrance|entry|enter|in)(?: here)?\W*$/i;
const EXIT_LABEL = /^\W*(?:the )?(?:end|exit|finish|goal|out)(?: here)?\W*$/i;
const OPENING_FENCE = /^\s*(`+)/;
/** A title has at least this many symbols that the grid lacks; a row may have two, its marks. */
const TITLE_SYMBOLS = 3;
const ONE_OR_TWO_NUMBERS = /^\d{1,3}(?:[ \t,;x×]{1,8}\d{1,3})?[\s,;]*$/;
/** Words after a row, as in `<- start`, or before it, as in `start ->`. */
const NOTE =
  /(?<=..[^=:])(?:<[-=]+|[←⬅]| -+>| →| \/\/|(?<!\p{L}{2}) \(?(?=start|exit|end|finish|goal)) ?\p{L}{2}.*|^ *\p{L}{2,9} ?(?:-+>|→)/iu;
const columnName = (at: number): string =>
  at < 0 ? '' : columnName(Math.floor(at / 26) - 1) + String.fromCharCode(65 + (at % 26));

/** True if labels put the exit above the start, or either on the wrong side of the middle. */
export function runsUpwards(lines: readonly Span[]): boolean {
  const lineOf = (label: RegExp) => lines.find((it) => label.test(noteOn(it) ?? it.text))?.line;
  const [exit, start] = [lineOf(EXIT_LABEL), lineOf(START_LABEL)];
  const grid = exit || start ? gridAmongWords(lines) : [];
  const middle = grid[Math.floor(grid.length / 2)]?.line;
  return middle !== undefined && (exit ?? middle) < (start ?? middle);
}

/** The lines that hold the maze, if there is more; the first words; and the places that they give. */
export function partFromWords(lines: readonly Span[]) {
  const grid = gridAmongWords(lines);
  const [first = 0, last = 0] = [grid[0]?.line, grid.at(-1)?.line];
  const others = lines.filter((it) => it.line < first || it.line > last || noteOn(it));
  if (grid.length === 0 || others.length === 0) return undefined;
  const words = others.filter(({ text }) => /\p{L}{2}/u.test(text));
  const pairs = words.flatMap((line) => matchesIn(line, /\b\d{1,3}, ?\d{1,3}\b/g));
  const places = [...pairs.slice(0, 1), ...pairs.slice(-1)].flatMap((it) => matchesIn(it, /\d+/g));
  return { range: { first, last }, line: words[0]?.line, places };
}

/** The largest run of lines with no words in it: a maze, less the names and the chat round it. */
function gridAmongWords(lines: readonly Span[]): readonly Span[] {
  if (lines.length > MOST_LINES || declaresArray(lines)) return lines;
  const bare = lines.map(withoutNote);
  const rows = bare.filter(({ text }) => new Set(text.match(/\p{L}/gu)).size < PROSE_LETTERS);
  const main = mainSymbols(rows.length > 1 ? rows : bare, MAIN_SHARE);
  let best = { from: 0, to: 0, size: 0 };
  let run = best;
  for (const [index, text] of bare.map((line) => line.text.trim()).entries()) {
    if (text === '') continue;
    run = isWords(text, main)
      ? { from: index + 1, to: index + 1, size: 0 }
      : { from: run.size ? run.from : index, to: index + 1, size: run.size + text.length };
    if (run.size > best.size) best = run;
  }
  const grid = withoutBlankEnds(lines.slice(best.from, best.to));
  const isGrid = mainSymbols(grid.map(withoutNote), GRID_SHARE).size > 0;
  return isGrid || grid.length === lines.length ? grid : [];
}

/** Where a Discord message may hold a maze, in the order to try. */
export function mazeTextsIn(message: string): string[] {
  const content = message.replace(ROW_AS_CODE, '$1');
  const blocks = (content.match(CODE) ?? []).filter((code) => /^```|\n/.test(code));
  const lines = withoutBlankEnds(splitLines(content));
  if (blocks.length <= 1 && runsUpwards(lines)) return [content];
  if (blocks.length > 0) return blocks;
  const grid = gridAmongWords(lines);
  if (grid.length < 2 && !/[[{]\s*[[{]/.test(textOf(grid))) return [];
  if (grid.length === lines.length) return [content];
  // Blank lines stand in for the chat above, so that a refusal's line numbers hold.
  const above = '\n'.repeat((grid[0]?.line ?? 1) - 1);
  return [above + grid.map(({ text }) => text).join('\n'), content];
}

/** True if a message has rows that were meant as a maze, whether or not they read. */
export function hasDrawing(message: string): boolean {
  return gridAmongWords(splitLines(message)).filter(({ text }) => text.length > 2).length > 2;
}

function mainSymbols(lines: readonly Span[], share: number): Set<string> {
  const symbols = [...textOf(lines).replaceAll(' ', '')];
  const often = tally(symbols).flatMap(([it, all]) =>
    all.length < share * symbols.length ? [] : it,
  );
  const isShared = (it: string) => lines.filter(({ text }) => text.includes(it)).length > 1;
  return new Set(often.filter((it) => lines.length === 1 || isShared(it)).slice(0, 2));
}

/** Letters that outnumber the maze's own symbols, and are neither its marks nor between its walls. */
function isWords(text: string, main: ReadonlySet<string>): boolean {
  if (isPuzzleRow(text) && text.includes('#')) return false;
  if (FENCE_OR_ARROW.test(text) || REMARK.test(text)) return true;
  const symbols = [...text];
  const own = symbols.filter((symbol) => main.has(symbol)).length;
  // Among emoji walls, a line of other emoji may be a row.
  if (own === 0 && EMOJI_OR_RULE.test(text)) return !EMOJI_OR_RULE.test([...main].join(''));
  const letters = [...(text.match(/\p{L}{2,}/gu) ?? []).join('')].filter((it) => !main.has(it));
  if (letters.length < 2 || letters.every((it) => isMarkLetter(it) && it < 'a')) return false;
  const isWall = (symbol = '') => main.has(symbol) || /[|│┃║]/.test(symbol);
  const isRow = (isWall(symbols[0]) && isWall(symbols.at(-1))) || OPENS_ARRAY.test(text);
  return !isRow && letters.length > own;
}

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
const noteOn = ({ text }: Span) => NOTE.exec(text)?.[0];

export function withoutNote(line: Span): Span {
  const text = line.text.replace(NOTE, (note) => ' '.repeat(note.length));
  return text === line.text ? line : { ...line, text: text.trimEnd() };
}

function withoutBlankEnds(lines: readonly Span[]): Span[] {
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

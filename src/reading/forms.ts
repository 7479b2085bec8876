import { Problem } from '../engine/phrase.js';
import { asArrayLiteral } from './array-literal.js';
import { asDrawing, boxWallsIn } from './drawing.js';
import { cellOfField, type Layout, type Row, refuseLongCell, rowOfCharacters } from './layout.js';
import { LONGEST_LINE, MAX_SIDE, tooTall, tooWide } from './limits.js';
import { isMarkLetter } from './marks.js';
import { asSpreadsheet } from './spreadsheet.js';
import { isOneSymbol, isVisible, matchesIn, type Span, slice, symbolsOf } from './text.js';
import { namePlace } from './wording.js';

/** With fewer rows, all but one may be evenly spaced by chance. */
const FEWEST_TO_TELL = 5;

/** Cuts the grid's lines into tiles, by the first form that fits. */
export function layOut(body: readonly Span[], file: readonly Span[]): Layout | Problem {
  // First, because an array may be on one line or have a line for each tile.
  const literal = asArrayLiteral(body);
  if (literal) return literal;

  const padded = withoutDoubleSpacing(body);
  if (padded.length > MAX_SIDE) return tooTall();
  const long = padded.find(({ text }) => text.trimEnd().length > LONGEST_LINE);
  if (long) return tooWide(long.line);
  // Blanks past the end of the widest maze are not worth cutting up.
  const lines = padded.map((line) => slice(line, 0, line.text.trimEnd().length + 2 * MAX_SIDE));
  const indent = commonIndent(lines);
  // Tabs do no harm after a row.
  const tidy = lines.map((it) => ({ ...it, text: it.text.trimEnd().padEnd(it.text.length) }));
  const flush = tidy.map((line) => slice(line, indent));
  return (
    asDrawing(flush) ??
    asSpreadsheet(lines, file) ??
    asEvenlySpaced(flush) ??
    asLooselySpaced(flush) ??
    refuseSlippedRow(flush) ??
    asCharacters(flush, indent > 0)
  );
}

/** A space after every tile. Going by position lets a tile be a space itself. */
function asEvenlySpaced(lines: readonly Span[]): Layout | undefined {
  const spaced = lines.map((it) => rowOfCharacters({ ...it, text: it.text.replaceAll('\t', ' ') }));
  if (!spaced.every(isSpacedOut)) return undefined;
  const rows = spaced.map((row) => ({ ...row, cells: row.cells.filter((_, at) => at % 2 === 0) }));
  // Two walls with a space between them are a corridor.
  const isCorridor = rows.every(({ cells }) => cells.length <= 2) && !hasVisibleFloor(lines);
  return isCorridor ? undefined : { form: 'separated', rows };
}

/** Any white space between tiles, which is plain only where the floor has a symbol of its own. */
function asLooselySpaced(lines: readonly Span[]): Layout | Problem | undefined {
  const isSpaced = lines.map(({ text }) => (text.match(/\S+/g) ?? []).every(isOneSymbol));
  const isMostly = isSpaced[0] && isSpaced.filter(Boolean).length > lines.length / 2;
  if (!isMostly || !hasVisibleFloor(lines)) return undefined;
  const rows = lines.map((row) => ({ ...row, cells: matchesIn(row, /\S+/g).map(cellOfField) }));
  return refuseLongCell(rows) ?? { form: 'separated', rows };
}

/** Evenly spaced but for one row, which has lost or gained a space. */
function refuseSlippedRow(lines: readonly Span[]): Problem | undefined {
  if (lines.length < FEWEST_TO_TELL) return undefined;
  const rows = lines.map((line) => rowOfCharacters({ ...line, text: line.text.trimEnd() }));
  const model = rows.find(isSpacedOut);
  const [slipped, another] = rows.filter((row) => !isSpacedOut(row));
  if (!model || !slipped || another) return undefined;
  const [length, usual] = [slipped.cells.length, model.cells.length];
  const args = { line: slipped.line, length, model: model.line, usual };
  return Math.abs(length - usual) === 1 ? new Problem('reading-uneven-drawing', args) : undefined;
}

const isSpacedOut = ({ cells }: Row) => !cells.some((cell, at) => at % 2 === 1 && isVisible(cell));

function asCharacters(lines: readonly Span[], isIndented: boolean): Layout | Problem {
  const rows = lines.map(rowOfCharacters);
  const [tab] = rows.flatMap(({ cells }) => cells.find(({ text }) => text === '\t') ?? []);
  if (tab) return new Problem('reading-tab', { place: namePlace(tab) });
  return { form: 'characters', rows, walls: boxWallsIn(lines), isIndented };
}

function hasVisibleFloor(lines: readonly Span[]): boolean {
  const symbols = new Set(lines.flatMap(({ text }) => symbolsOf(text)));
  return [...symbols].filter((symbol) => symbol.trim() && !isMarkLetter(symbol)).length >= 2;
}

function withoutDoubleSpacing(lines: readonly Span[]): readonly Span[] {
  // A line of spaces as long as a row is a corridor.
  const rowLength = lines[0]?.text.trimEnd().length ?? 0;
  const isSpacer = (line: Span) => !isVisible(line) && line.text.length < rowLength;
  const isDoubled = lines.every((line, index) => index % 2 === 0 || isSpacer(line));
  return isDoubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}

function commonIndent(lines: readonly Span[]): number {
  const [first = '', ...rest] = lines.filter(isVisible).map(({ text }) => text);
  const isShared = (blank: string, at: number) => rest.every((text) => text[at] === blank);
  return [...first].findIndex((symbol, at) => symbol.trim() || !isShared(symbol, at));
}

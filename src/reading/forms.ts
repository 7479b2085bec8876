import { Problem } from '../engine/phrase.js';
import { asArrayLiteral } from './array-literal.js';
import { asDrawing } from './drawing.js';
import { boxWallsIn } from './drawing-styles.js';
import { cellOfField, type Layout, type Row, refuseLongCell, rowOfCharacters } from './layout.js';
import { LONGEST_LINE, MAX_SIDE, tooTall, tooWide } from './limits.js';
import { asSpreadsheet } from './spreadsheet.js';
import {
  isBlank,
  isMarkLetter,
  isOneSymbol,
  isVisible,
  matchesIn,
  type Span,
  slice,
  symbolsOf,
} from './text.js';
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
  const flush = lines.map((line) => slice(line, indent));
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
  const rows: Row[] = [];
  for (const spaced of lines) {
    const { line, cells } = rowOfCharacters({ ...spaced, text: spaced.text.replaceAll('\t', ' ') });
    if (!isSpacedOut({ line, cells })) return undefined;
    rows.push({ line, cells: cells.filter((_, at) => at % 2 === 0) });
  }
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
  let model: Row | undefined;
  let slipped: Row | undefined;
  for (const line of lines) {
    const row = rowOfCharacters({ ...line, text: line.text.trimEnd() });
    if (isSpacedOut(row)) model ??= row;
    else if (slipped) return undefined;
    else slipped = row;
  }
  if (!slipped || !model || lines.length < FEWEST_TO_TELL) return undefined;
  const [length, usual] = [slipped.cells.length, model.cells.length];
  if (Math.abs(length - usual) !== 1) return undefined;
  return new Problem('reading-uneven-drawing', {
    line: slipped.line,
    length,
    model: model.line,
    usual,
  });
}

const isSpacedOut = ({ cells }: Row) => !cells.some((cell, at) => at % 2 === 1 && isVisible(cell));

function asCharacters(lines: readonly Span[], isIndented: boolean): Layout | Problem {
  const rows: Row[] = [];
  for (const line of lines) {
    // Tabs do no harm after the row.
    const row = rowOfCharacters({ ...line, text: line.text.trimEnd().padEnd(line.text.length) });
    const tab = row.cells.find(({ text }) => text === '\t');
    if (tab) return new Problem('reading-tab', { place: namePlace(tab) });
    if (row.cells.findLastIndex(isVisible) >= MAX_SIDE) return tooWide(row.line);
    rows.push(row);
  }
  return { form: 'characters', rows, walls: boxWallsIn(lines), isIndented };
}

function hasVisibleFloor(lines: readonly Span[]): boolean {
  const symbols = new Set(lines.flatMap(({ text }) => symbolsOf(text)));
  return [...symbols].filter((symbol) => symbol.trim() && !isMarkLetter(symbol)).length >= 2;
}

function withoutDoubleSpacing(lines: readonly Span[]): readonly Span[] {
  // A line of spaces as long as a row is a corridor.
  const rowLength = lines[0]?.text.trimEnd().length ?? 0;
  const isSpacer = (line: Span) => isBlank(line) && line.text.length < rowLength;
  const isDoubled = lines.every((line, index) => index % 2 === 0 || isSpacer(line));
  return isDoubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}

function commonIndent(lines: readonly Span[]): number {
  const [first = '', ...rest] = lines.filter(isVisible).map(({ text }) => text);
  const isShared = (blank: string, at: number) => rest.every((text) => text[at] === blank);
  return [...first].findIndex((symbol, at) => symbol.trim() || !isShared(symbol, at));
}

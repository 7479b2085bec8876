import { Problem } from '../engine/phrase.js';
import { isVisible, type Layout, rowOfCharacters, rowOfFields, tableOf } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { commonIndent, isBlank, type Line, sliceLine } from './lines.js';
import { isMarkLetter, isOneSymbol, symbolsOf } from './symbols.js';

/** Commas, semicolons or tabs in every row. */
export function asSpreadsheet(lines: readonly Line[]): Layout | Problem | undefined {
  const separator = [/[,;]/, /\t/].find((each) =>
    lines.every((line) => isBlank(line) || each.test(line.text)),
  );
  if (!separator) return undefined;
  const rows = lines.map((line) => rowOfFields(splitAt(line, separator)));
  // A tab may be no more than an indent, so the first row must show that it parts tiles.
  const isIndent = separator.test('\t') && tableOf('exact', rows.slice(0, 1)) instanceof Problem;
  return isIndent ? undefined : tableOf('spreadsheet', rows);
}

/** A space after every tile. Going by position lets a tile be a space itself. */
export function asEvenlySpaced(lines: readonly Line[]): Layout | undefined {
  const indent = commonIndent(lines);
  const rows = [];
  for (const { text, ...place } of lines.map((line) => sliceLine(line, indent))) {
    const { line, cells } = rowOfCharacters({ ...place, text: text.replaceAll('\t', ' ') });
    if (cells.some((cell, at) => at % 2 === 1 && isVisible(cell))) return undefined;
    rows.push({ line, cells: cells.filter((_, at) => at % 2 === 0) });
  }
  // Two walls with a space between them are a corridor.
  const isCorridor = rows.every(({ cells }) => cells.length <= 2) && !hasVisibleFloor(lines);
  return isCorridor ? undefined : { form: 'spaced', rows };
}

/** Any white space between tiles, which is plain only where the floor has a symbol of its own. */
export function asLooselySpaced(lines: readonly Line[]): Layout | Problem | undefined {
  const fieldsOf = (line: Line) => splitAt(line, /\s/).filter(({ text }) => text !== '');
  const isSpaced = (line: Line) => fieldsOf(line).every(({ text }) => isOneSymbol(text));
  if (!lines.slice(0, 1).every(isSpaced) || !hasVisibleFloor(lines)) return undefined;
  if (lines.filter(isSpaced).length <= lines.length / 2) return undefined;
  const rows = lines.map((line) => ({ ...rowOfFields(fieldsOf(line)), line: line.line }));
  return tableOf('spaced', rows);
}

/** Less the empty fields that trail past the widest maze. */
function splitAt({ text, line, column }: Line, separator: RegExp): Line[] {
  const texts = text.split(separator);
  let next = column;
  return texts.slice(0, Math.max(texts.findLastIndex(Boolean), MAX_SIDE) + 1).map((field) => {
    const at = next;
    next += field.length + 1;
    return { text: field, line, column: at };
  });
}

function hasVisibleFloor(lines: readonly Line[]): boolean {
  const symbols = new Set(lines.flatMap(({ text }) => symbolsOf(text)));
  return [...symbols].filter((symbol) => symbol.trim() && !isMarkLetter(symbol)).length >= 2;
}

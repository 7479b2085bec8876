import type { Problem } from '../engine/phrase.js';
import { cellOfField, cellsOfCharacters, type Layout, type Row, refuseLongCell } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { commonIndent, isBlank, type Line } from './lines.js';
import { isMarkLetter, isOneSymbol, symbolsOf } from './symbols.js';

export function asCommaSeparated(lines: readonly Line[]): Layout | Problem | undefined {
  const rows = splitAt(lines, /[,;]/);
  return rows && (refuseLongCell(rows) ?? { form: 'spreadsheet', rows });
}

/** A tab may be no more than an indent, so the first row must show that it parts tiles. */
export function asTabSeparated(lines: readonly Line[]): Layout | Problem | undefined {
  const rows = splitAt(lines, /\t/);
  if (!rows || refuseLongCell(rows.slice(0, 1))) return undefined;
  return refuseLongCell(rows) ?? { form: 'spreadsheet', rows };
}

/** A space after every tile. Going by position lets a tile be a space itself. */
export function asEvenlySpaced(lines: readonly Line[]): Layout | undefined {
  const indent = commonIndent(lines);
  const rows: Row[] = [];
  for (const { text, number, offset } of lines) {
    const start = { line: number, column: offset + indent + 1 };
    const cells = cellsOfCharacters(text.slice(indent).replaceAll('\t', ' '), start);
    if (cells.some(({ symbol }, at) => at % 2 === 1 && symbol !== ' ')) return undefined;
    rows.push({ line: number, cells: cells.filter((_, at) => at % 2 === 0) });
  }
  // Two walls with a space between them are a corridor.
  const isCorridor = rows.every(({ cells }) => cells.length <= 2) && !hasVisibleFloor(lines);
  return isCorridor ? undefined : { form: 'spaced', rows };
}

/** Any white space between tiles, which is plain only where the floor has a symbol of its own. */
export function asLooselySpaced(lines: readonly Line[]): Layout | Problem | undefined {
  const isSpaced = ({ text }: Line) =>
    text.split(/\s+/).every((field) => !field || isOneSymbol(field));
  if (!lines.slice(0, 1).every(isSpaced)) return undefined;
  if (lines.filter(isSpaced).length <= lines.length / 2 || !hasVisibleFloor(lines))
    return undefined;
  const rows = lines.map(({ text, number, offset }) => ({
    line: number,
    cells: Array.from(text.matchAll(/\S+/g), (field) =>
      cellOfField(field[0], number, offset + field.index + 1),
    ),
  }));
  return refuseLongCell(rows) ?? { form: 'spaced', rows };
}

/** Undefined unless every line has the separator. */
function splitAt(lines: readonly Line[], separator: RegExp): Row[] | undefined {
  if (!lines.every((line) => isBlank(line) || separator.test(line.text))) return undefined;
  return lines.map(({ text, number, offset }) => {
    let column = offset + 1;
    const fields = text.split(separator);
    const end =
      Math.max(
        fields.findLastIndex((field) => field !== ''),
        MAX_SIDE,
      ) + 1;
    const cells = fields.slice(0, end).map((field) => {
      const cell = cellOfField(field, number, column);
      column += field.length + 1;
      return cell;
    });
    return { line: number, cells };
  });
}

function hasVisibleFloor(lines: readonly Line[]): boolean {
  const symbols = new Set(lines.flatMap(({ text }) => symbolsOf(text)));
  return [...symbols].filter((symbol) => symbol.trim() && !isMarkLetter(symbol)).length >= 2;
}

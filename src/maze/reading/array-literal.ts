import type { Refusal } from '../../refusal.js';
import {
  type Cell,
  cellOfField,
  cellsOfCharacters,
  isOneSymbol,
  isQuoted,
  type Layout,
  type Row,
  refuseLongCell,
} from './layout.js';
import { MAX_SIDE, tooTall, tooWide } from './limits.js';
import type { Line } from './lines.js';

/** As in `int[][] maze = new int[][]` or `maze = np.array`. */
const DECLARATION = /^[^=,"']*=\s*(?:new \w+[[\]\w ]*|[\w.]+(?=\())?/;
const TOKEN = /"[^"]*"|'[^']*'|\/\/.*|[^\s,;"'()[\]{}]+|[^\s,]/g;
const ONE_STRING = /^(?:"[^"]*"|'[^']*'),?$/;
const OPENERS = new Set('[{(');
const CLOSERS = new Set(']})');

/** Rows in brackets, or a string for each row, as pasted from a program. */
export function asArrayLiteral(lines: readonly Line[]): Layout | Refusal | undefined {
  const [first] = lines;
  if (!first) return undefined;
  const declared = DECLARATION.exec(first.text)?.[0].length ?? 0;
  const opening = { ...first, text: first.text.slice(declared), offset: first.offset + declared };
  const source = lines.with(0, opening);
  const isBracketed = OPENERS.has(opening.text.trim().charAt(0));
  if (!isBracketed && !source.every(({ text }) => ONE_STRING.test(text.trim()))) return undefined;

  const groups = innermostGroups(source, isBracketed ? 1 : 0);
  if (!groups || groups.length === 0) return undefined;
  const rows = groups.every((group) => group.every(isString))
    ? groups.flat().map(({ symbol, line, column }) => ({
        line,
        cells: cellsOfCharacters(symbol.slice(1, -1), { line, column: column + 1 }),
      }))
    : (groups.length === 1 ? splitByLine(groups.flat()) : groups).map(rowOfItems);
  const wide = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (wide) return tooWide(wide.line);
  if (rows.length > MAX_SIDE) return tooTall();
  return refuseLongCell(rows) ?? { form: 'literal', rows };
}

/** The items in each innermost pair of brackets; undefined unless they make one table. */
function innermostGroups(lines: readonly Line[], leastDepth: number): Cell[][] | undefined {
  const groups: Cell[][] = [];
  let group: Cell[] | undefined;
  let depth = 0;
  let itemDepth: number | undefined;
  let isOver = false;
  for (const { text, number, offset } of lines) {
    for (const { 0: symbol, index } of text.matchAll(TOKEN)) {
      if (symbol.startsWith('//')) continue;
      if (OPENERS.has(symbol) || CLOSERS.has(symbol) || symbol === ';') {
        depth += Number(OPENERS.has(symbol)) - Number(CLOSERS.has(symbol));
        isOver ||= itemDepth !== undefined && depth < itemDepth - 1;
        group = undefined;
        continue;
      }
      itemDepth ??= depth;
      if (isOver || depth !== itemDepth || depth < leastDepth) return undefined;
      if (!group) {
        group = [];
        groups.push(group);
      }
      group.push({ symbol, line: number, column: offset + index + 1 });
      // What has been gathered is enough to be refused for its size.
      if (groups.length > MAX_SIDE || group.length > MAX_SIDE ** 2) return groups;
    }
  }
  return depth === 0 ? groups : undefined;
}

function isString({ symbol }: Cell): boolean {
  return isQuoted(symbol) && symbol.length > 2 && !isOneSymbol(symbol.slice(1, -1));
}

/** A flat array shows its rows only by where its lines end. */
function splitByLine(items: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group?.[0]?.line === item.line) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

function rowOfItems(items: readonly Cell[]): Row {
  const cells = items.map(({ symbol, line, column }) => cellOfField(symbol, line, column));
  return { line: items[0]?.line ?? 1, cells };
}

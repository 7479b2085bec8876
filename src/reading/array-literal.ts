import type { Problem } from '../engine/phrase.js';
import {
  type Cell,
  cellOfField,
  cellsOfCharacters,
  isQuoted,
  type Layout,
  type Row,
  refuseLongCell,
} from './layout.js';
import { LONGEST_LINE, MAX_SIDE, tooTall, tooWide } from './limits.js';
import type { Line } from './lines.js';
import { isOneSymbol } from './symbols.js';

/** As in `int[,] maze = new int[,]`, `maze := [][]int`, `vector<vector<int>> maze` or `np.array`. */
const DECLARATION = /^\s*(?=[a-z_$])(?:[^="']*=)?(?:[\w\s.:<>!]|\[,*\]|\[\w+\])*/i;
const LONGEST_DECLARATION = 200;
/** Comments and Rust's `vec!` match the first group. A `#` is a comment only before a word. */
const TOKEN =
  /(\/\/.*|\/\*.{0,200}?\*\/|# [a-z]{2}.*|vec!)|"[^"]*"|'[^']*'|[^\s,;"'()[\]{}]+|[^\s,]/gi;
const ONE_STRING = /^(?:"[^"]*"|'[^']*'),?$/;
const OPENERS = new Set('[{(');
const CLOSERS = new Set(']})');

/** Rows in brackets, or a string for each row, as pasted from a program. */
export function asArrayLiteral(lines: readonly Line[]): Layout | Problem | undefined {
  const source = withoutDeclaration(lines);
  const isBracketed = opensBracket(source);
  if (!isBracketed && !source.every(({ text }) => ONE_STRING.test(text.trim()))) return undefined;

  const groups = innermostGroups(source, isBracketed ? 1 : 0);
  if (!groups || groups.length === 0) return undefined;
  const long = groups.flat().find(({ symbol }) => symbol.length > LONGEST_LINE);
  if (long) return tooWide(long.line);
  const rows = groups.every((group) => group.every(isString))
    ? groups.flat().map(({ symbol, line, column }) => ({
        line,
        cells: cellsOfCharacters(symbol.slice(1, -1), { line, column: column + 1 }),
      }))
    : (groups.length === 1 ? splitByLine(groups.flat()) : groups).map(rowOfItems);
  const wide = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (wide) return tooWide(wide.line);
  if (rows.length > MAX_SIDE) return tooTall();
  return refuseLongCell(rows) ?? { form: 'exact', rows };
}

/** True if the first line, though it has words, is the head of an array and no title. */
export function declaresArray(lines: readonly Line[]): boolean {
  const source = withoutDeclaration(lines);
  return opensBracket(source) && innermostGroups(source, 1) !== undefined;
}

function withoutDeclaration(lines: readonly Line[]): readonly Line[] {
  const [first] = lines;
  const length = DECLARATION.exec(first?.text.slice(0, LONGEST_DECLARATION) ?? '')?.[0].length;
  if (!first || !length) return lines;
  const text = first.text.slice(length);
  return text ? lines.with(0, { ...first, text, offset: first.offset + length }) : lines.slice(1);
}

function opensBracket([first]: readonly Line[]): boolean {
  return OPENERS.has(first?.text.trim().charAt(0) ?? '');
}

/** The items in each innermost pair of brackets; undefined unless they make one table. */
function innermostGroups(lines: readonly Line[], leastDepth: number): Cell[][] | undefined {
  const groups: Cell[][] = [];
  let group: Cell[] | undefined;
  let depth = 0;
  let itemDepth: number | undefined;
  let isOver = false;
  for (const { text, number, offset } of lines) {
    for (const { 0: symbol, 1: ignored, index } of text.matchAll(TOKEN)) {
      if (ignored) continue;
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

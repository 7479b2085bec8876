import type { Problem } from '../engine/phrase.js';
import { groupBy } from './groups.js';
import { cellOfField, type Layout, QUOTED, refuseLongCell, rowOfCharacters } from './layout.js';
import { LONGEST_LINE, MAX_SIDE, tooWide } from './limits.js';
import { isOneSymbol, type Span, slice } from './text.js';

/** As in `int[,] maze = new int[,]`, `maze := [][]int`, `vector<vector<int>> maze` or `np.array`. */
const DECLARATION = /^\s*(?=[a-z_$])(?:[^="']*=)?(?:[\w\s.:<>!]|\[,*\]|\[\w+\])*/i;
const LONGEST_DECLARATION = 200;
/** Comments and Rust's `vec!` match the first group. A `#` is a comment only before a word. */
const TOKEN =
  /(\/\/.*|\/\*.{0,200}?\*\/|# [a-z]{2}.*|vec!)|"[^"]*"|'[^']*'|[^\s,;"'()[\]{}]+|[^\s,]/gi;
/** A bracket that is left open, or two that open together. */
export const OPENS_ARRAY = /[[{(] ?[[{(]|[[{][^[\]{}]*$|\w\($/;
const ONE_STRING = /^(?:"[^"]*"|'[^']*'),?$/;
const OPENERS = new Set('[{(');
const CLOSERS = new Set(']})');

/** Rows in brackets, or a string for each row, as pasted from a program. */
export function asArrayLiteral(lines: readonly Span[]): Layout | Problem | undefined {
  const source = withoutDeclaration(lines);
  const isBracketed = opensBracket(source);
  if (!isBracketed && !source.every(({ text }) => ONE_STRING.test(text.trim()))) return undefined;

  const groups = innermostGroups(source, isBracketed ? 1 : 0);
  if (!groups || groups.length === 0) return undefined;
  const items = groups.flat();
  const long = items.find(({ text }) => text.length > LONGEST_LINE);
  if (long) return tooWide(long.line);
  // A flat array shows its rows only by where its lines end.
  const table = groups.length > 1 ? groups : [...groupBy(items, ({ line }) => line).values()];
  const rows = items.every(isString)
    ? items.map((item) => rowOfCharacters(slice(item, 1, -1)))
    : table.map((fields) => ({ line: fields[0]?.line ?? 1, cells: fields.map(cellOfField) }));
  return refuseLongCell(rows) ?? { form: 'exact', rows };
}

/** True if the first line, though it has words, is the head of an array and no title. */
export function declaresArray(lines: readonly Span[]): boolean {
  const source = withoutDeclaration(lines);
  return opensBracket(source) && innermostGroups(source, 1) !== undefined;
}

function withoutDeclaration(lines: readonly Span[]): readonly Span[] {
  const [first] = lines;
  const length = DECLARATION.exec(first?.text.slice(0, LONGEST_DECLARATION) ?? '')?.[0].length;
  if (!first || !length) return lines;
  return length < first.text.length ? lines.with(0, slice(first, length)) : lines.slice(1);
}

const opensBracket = ([first]: readonly Span[]) => OPENERS.has(first?.text.trim()[0] ?? '');

/** The items in each innermost pair of brackets; undefined unless they make one table. */
function innermostGroups(lines: readonly Span[], leastDepth: number): Span[][] | undefined {
  const groups: Span[][] = [];
  let group: Span[] = [];
  let depth = 0;
  let itemDepth: number | undefined;
  let isOver = false;
  for (const line of lines) {
    for (const { 0: token, 1: ignored, index } of line.text.matchAll(TOKEN)) {
      if (ignored) continue;
      if (OPENERS.has(token) || CLOSERS.has(token) || token === ';') {
        depth += Number(OPENERS.has(token)) - Number(CLOSERS.has(token));
        isOver ||= itemDepth !== undefined && depth < itemDepth - 1;
        group = [];
        continue;
      }
      itemDepth ??= depth;
      if (isOver || depth !== itemDepth || depth < leastDepth) return undefined;
      if (group.length === 0) groups.push(group);
      group.push(slice(line, index, index + token.length));
      // What has been gathered is enough to be refused for its size.
      if (groups.length > MAX_SIDE || group.length > MAX_SIDE ** 2) return groups;
    }
  }
  return depth === 0 ? groups : undefined;
}

const isString = ({ text }: Span) =>
  QUOTED.test(text) && text.length > 2 && !isOneSymbol(text.slice(1, -1));

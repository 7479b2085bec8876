import { declaresArray } from './array-literal.js';
import { tally } from './groups.js';
import type { LineRange } from './legend.js';
import { MAX_SIDE } from './limits.js';
import { isMarkLetter, isVisible, type Span, splitLines, textOf } from './text.js';
import { withoutBlankEnds } from './wrapping.js';

/** A maze is mostly made of two symbols. In prose, even `e` falls short of this share. */
const MAIN_SHARE = 0.15;
/** What is left between words is a maze only if one symbol has this share of it. */
const GRID_SHARE = 0.2;
/** A longer text is not searched for a maze among its words. */
const MOST_LINES = 4 * MAX_SIDE;
const CODE_BLOCK = /(`{3,}).*?\1/gs;
const FENCE_OR_ARROW = /^(?:`{3,}|[vV^↑↓⬆⬇])$/;
const MENTION = /^<(?:[@#]|a?:)\S+>/;
const START_LABEL = /^\W*(?:start|begin|entrance|entry|enter|in)(?: here)?\W*$/i;
const EXIT_LABEL = /^\W*(?:the )?(?:end|exit|finish|goal|out)(?: here)?\W*$/i;

/** True if a label puts the exit above the grid, or the start below it. */
export function runsUpwards(lines: readonly Span[]): boolean {
  const exit = lines.find(({ text }) => EXIT_LABEL.test(text));
  const start = lines.find(({ text }) => START_LABEL.test(text));
  const [top] = exit || start ? gridAmongWords(lines) : [];
  if (!top) return false;
  const isExitAbove = exit !== undefined && exit.line < top.line;
  const isStartBelow = start !== undefined && start.line > top.line;
  return isExitAbove || isStartBelow;
}

/** The lines that hold the maze, and the first words outside them, if there is anything outside. */
export function partFromWords(lines: readonly Span[]): { range?: LineRange; words?: Span } {
  const grid = gridAmongWords(lines);
  const [first, last] = [grid[0]?.line, grid.at(-1)?.line];
  if (!first || !last || grid.length === lines.length) return {};
  const outside = lines.filter(({ line }) => line < first || line > last);
  return { range: { first, last }, words: outside.find(({ text }) => /\p{L}{2}/u.test(text)) };
}

/** The largest run of lines with no words in it: a maze, less the names and the chat round it. */
function gridAmongWords(lines: readonly Span[]): readonly Span[] {
  if (lines.length > MOST_LINES || declaresArray(lines)) return lines;
  const main = mainSymbols(lines, MAIN_SHARE);
  let best = { from: 0, to: 0, size: 0 };
  let run = best;
  for (const [index, { text }] of lines.entries()) {
    const bare = text.trim();
    if (bare === '') continue;
    run = isWords(bare, main)
      ? { from: index + 1, to: index + 1, size: 0 }
      : { from: run.from, to: index + 1, size: run.size + bare.length };
    if (run.size > best.size) best = run;
  }
  const grid = withoutBlankEnds(lines.slice(best.from, best.to));
  return grid.length === lines.length || mainSymbols(grid, GRID_SHARE).size > 0 ? grid : [];
}

/** Where a Discord message may hold a maze, in the order to try. */
export function mazeTextsIn(content: string): string[] {
  const blocks = content.match(CODE_BLOCK) ?? [];
  const lines = withoutBlankEnds(splitLines(content));
  if (blocks.length <= 1 && runsUpwards(lines)) return [content];
  if (blocks.length > 0) return blocks;
  const grid = gridAmongWords(lines);
  if (grid.filter(isVisible).length < 2 && !/[[{]\s*[[{]/.test(textOf(grid))) return [];
  if (grid.length === lines.length) return [content];
  // Blank lines stand in for the chat above, so that a refusal's line numbers hold.
  const above = '\n'.repeat((grid[0]?.line ?? 1) - 1);
  return [above + grid.map(({ text }) => text).join('\n'), content];
}

function mainSymbols(lines: readonly Span[], share: number): Set<string> {
  const symbols = [...textOf(lines).replaceAll(' ', '')];
  const often = tally(symbols).filter(([, count]) => count >= share * symbols.length);
  return new Set(often.slice(0, 2).map(([symbol]) => symbol));
}

/** Letters that outnumber the maze's own symbols, and are neither its marks nor between its walls. */
function isWords(text: string, main: ReadonlySet<string>): boolean {
  if (FENCE_OR_ARROW.test(text) || MENTION.test(text)) return true;
  const letters = [...(text.match(/\p{L}{2,}/gu) ?? []).join('')].filter((it) => !main.has(it));
  if (letters.length < 2 || letters.every((it) => isMarkLetter(it) && it < 'a')) return false;
  const symbols = [...text];
  const isWall = (symbol = '') => main.has(symbol) || /[|│┃║]/.test(symbol);
  const isRow = (isWall(symbols[0]) && isWall(symbols.at(-1))) || /[[{(]$/.test(text);
  return !isRow && letters.length > symbols.filter((symbol) => main.has(symbol)).length;
}

import { declaresArray } from './array-literal.js';
import { tally } from './groups.js';
import { isBlank, type Line, splitLines, withoutBlankEnds } from './lines.js';
import { isMarkLetter } from './symbols.js';

/** A maze is mostly made of two symbols. In prose, even `e` falls short of this share. */
const MAIN_SHARE = 0.15;
/** What is left between words is a maze only if one symbol has this share of it. */
const GRID_SHARE = 0.2;
const CODE_BLOCK = /(`{3,}).*?\1/gs;
const FENCE_OR_ARROW = /^(?:`{3,}|[vV^↑↓⬆⬇]\ufe0f?)$/;
const START_LABEL = /^\W*(?:start|begin|entrance|entry|enter|in)(?: here)?\W*$/i;
const EXIT_LABEL = /^\W*(?:the )?(?:end|exit|finish|goal|out)(?: here)?\W*$/i;

/** True if a label puts the exit above the grid, or the start below it. */
export function runsUpwards(lines: readonly Line[]): boolean {
  const texts = lines
    .map(({ text }) => text.trim())
    .filter((text) => text && !FENCE_OR_ARROW.test(text));
  return EXIT_LABEL.test(texts[0] ?? '') || START_LABEL.test(texts.at(-1) ?? '');
}

/** The largest run of lines with no words in it: a maze, less the names and the chat round it. */
export function gridAmongWords(lines: readonly Line[]): readonly Line[] {
  if (declaresArray(lines)) return lines;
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
  const blocks = content.match(CODE_BLOCK);
  if (blocks) return blocks;
  const lines = withoutBlankEnds(splitLines(content));
  const grid = gridAmongWords(lines);
  if (grid.filter((line) => !isBlank(line)).length < 2 && !/[[{]\s*[[{]/.test(grid[0]?.text ?? ''))
    return [];
  if (grid.length === lines.length) return [content];
  // Blank lines stand in for the chat above, so that a refusal's line numbers hold.
  const above = '\n'.repeat((grid[0]?.line ?? 1) - 1);
  return [above + grid.map(({ text }) => text).join('\n'), content];
}

function mainSymbols(lines: readonly Line[], share: number): Set<string> {
  const symbols = [...lines.map(({ text }) => text.replaceAll(' ', '')).join('')];
  const often = tally(symbols).filter(([, count]) => count >= share * symbols.length);
  return new Set(often.slice(0, 2).map(([symbol]) => symbol));
}

function isWords(text: string, main: ReadonlySet<string>): boolean {
  if (FENCE_OR_ARROW.test(text)) return true;
  const words = text.match(/\p{L}{2,}/gu);
  if (!words || /[[{(]$/.test(text)) return false;
  const symbols = [...text];
  const isWalled = [symbols[0], symbols.at(-1)].every(
    (end = '') => main.has(end) || /[|│┃║]/.test(end),
  );
  const letters = [...words.join('')].filter((letter) => !main.has(letter));
  const areEnds = letters.every((letter) => isMarkLetter(letter) && letter < 'a');
  return (
    !isWalled &&
    !areEnds &&
    letters.length >= 2 &&
    letters.length > symbols.filter((symbol) => main.has(symbol)).length
  );
}

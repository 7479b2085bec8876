import { Problem } from '../engine/phrase.js';
import { asArrayLiteral } from './array-literal.js';
import { asDrawing } from './drawing.js';
import { boxWallsIn } from './drawing-styles.js';
import { cellsOfCharacters, type Layout, type Row } from './layout.js';
import { LONGEST_LINE, MAX_SIDE, tooTall, tooWide } from './limits.js';
import { commonIndent, type Line, withoutDoubleSpacing, withoutPadding } from './lines.js';
import { asCommaSeparated, asEvenlySpaced, asLooselySpaced, asTabSeparated } from './separated.js';
import { isVisible } from './sheet.js';
import { namePlace } from './wording.js';

/** Cuts the lines into tiles, by the first form that fits. */
export function layOut(allLines: readonly Line[]): Layout | Problem {
  // First, because an array may be on one line or have a line for each tile.
  const literal = asArrayLiteral(allLines);
  if (literal) return literal;

  const padded = withoutDoubleSpacing(allLines);
  if (padded.length > MAX_SIDE) return tooTall();
  const lines = withoutPadding(padded);
  const long = lines.find(({ text }) => text.trimEnd().length > LONGEST_LINE);
  if (long) return tooWide(long.number);
  return (
    asDrawing(lines) ??
    asCommaSeparated(lines) ??
    asTabSeparated(lines) ??
    asEvenlySpaced(lines) ??
    asLooselySpaced(lines) ??
    asCharacters(lines)
  );
}

function asCharacters(lines: readonly Line[]): Layout | Problem {
  const indent = commonIndent(lines);
  const rows: Row[] = [];
  for (const { text, number, offset } of lines) {
    // Tabs do no harm in the indent or after the row.
    const spaced = (' '.repeat(indent) + text.slice(indent).trimEnd()).padEnd(text.length);
    const cells = cellsOfCharacters(spaced, { line: number, column: offset + 1 });
    const tab = cells.find(({ symbol }) => symbol === '\t');
    if (tab) return new Problem('reading-tab', { place: namePlace(tab) });
    if (cells.findLastIndex(isVisible) - indent >= MAX_SIDE) return tooWide(number);
    rows.push({ line: number, cells });
  }
  return { form: 'characters', rows, walls: boxWallsIn(lines) };
}

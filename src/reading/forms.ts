import { Problem } from '../engine/phrase.js';
import { asArrayLiteral } from './array-literal.js';
import { asDrawing } from './drawing.js';
import { boxWallsIn } from './drawing-styles.js';
import { isVisible, type Layout, type Row, rowOfCharacters } from './layout.js';
import { LONGEST_LINE, MAX_SIDE, tooTall, tooWide } from './limits.js';
import { commonIndent, type Line, withoutDoubleSpacing, withoutPadding } from './lines.js';
import { asEvenlySpaced, asLooselySpaced, asSpreadsheet } from './separated.js';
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
  if (long) return tooWide(long.line);
  return (
    asDrawing(lines) ??
    asSpreadsheet(lines) ??
    asEvenlySpaced(lines) ??
    asLooselySpaced(lines) ??
    asCharacters(lines)
  );
}

function asCharacters(lines: readonly Line[]): Layout | Problem {
  const indent = commonIndent(lines);
  const rows: Row[] = [];
  for (const { text, ...place } of lines) {
    // Tabs do no harm in the indent or after the row.
    const spaced = (' '.repeat(indent) + text.slice(indent).trimEnd()).padEnd(text.length);
    const row = rowOfCharacters({ ...place, text: spaced });
    const tab = row.cells.find(({ symbol }) => symbol === '\t');
    if (tab) return new Problem('reading-tab', { place: namePlace(tab) });
    if (row.cells.findLastIndex(isVisible) - indent >= MAX_SIDE) return tooWide(row.line);
    rows.push(row);
  }
  return { form: 'characters', rows, walls: boxWallsIn(lines) };
}

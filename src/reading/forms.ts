import { Refusal } from '../refusal.js';
import { asArrayLiteral } from './array-literal.js';
import { cellsOfCharacters, type Layout, type Row } from './layout.js';
import { MAX_SIDE, tooTall, tooWide } from './limits.js';
import { commonIndent, type Line, withoutDoubleSpacing } from './lines.js';
import { asPostAndWall } from './post-and-wall.js';
import { asCommaSeparated, asEvenlySpaced, asLooselySpaced, asTabSeparated } from './separated.js';
import { namePlace } from './wording.js';

/** Room for the widest maze in the roomiest form. A longer line is refused before it is cut up. */
const LONGEST_LINE = 16 * MAX_SIDE;

/** Cuts the lines into tiles, by the first form that fits. */
export function layOut(allLines: readonly Line[]): Layout | Refusal {
  // First, because an array may be on one line or have a line for each tile.
  const literal = asArrayLiteral(allLines);
  if (literal) return literal;

  const lines = withoutDoubleSpacing(allLines);
  if (lines.length > MAX_SIDE) return tooTall();
  const long = lines.find(({ text }) => text.trimEnd().length > LONGEST_LINE);
  if (long) return tooWide(long.number);
  return (
    asPostAndWall(lines) ??
    asCommaSeparated(lines) ??
    asTabSeparated(lines) ??
    asEvenlySpaced(lines) ??
    asLooselySpaced(lines) ??
    asCharacters(lines)
  );
}

function asCharacters(lines: readonly Line[]): Layout | Refusal {
  const indent = commonIndent(lines);
  const rows: Row[] = [];
  for (const { text, number, offset } of lines) {
    // Tabs do no harm in the indent or after the row.
    const spaced = (' '.repeat(indent) + text.slice(indent).trimEnd()).padEnd(text.length);
    const cells = cellsOfCharacters(spaced, { line: number, column: offset + 1 });
    const tab = cells.find(({ symbol }) => symbol === '\t');
    if (tab) {
      return new Refusal(
        `There is a tab at ${namePlace(tab)}, which could stand for any number of tiles. Replace it with spaces.`,
      );
    }
    rows.push({ line: number, cells });
  }
  return { form: 'characters', rows };
}

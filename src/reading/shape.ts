import { positionOf, type Tile } from '../engine/maze/maze.js';
import { count } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Row } from './layout.js';
import { borderTiles, hasLooseMargins, isSpace, type Sheet, visibleLength } from './sheet.js';

/** A maze with a wall round it has no more openings than a way in and a way out. */
const MOST_OPENINGS = 2;

/** Refuses rows that can't be squared off without inventing or losing tiles. */
export function checkShape(sheet: Sheet, floorIsSpace: boolean): Refusal | undefined {
  const { rows, width, height } = sheet;
  if (!floorIsSpace || !hasLooseMargins(sheet)) return refuseUneven(sheet);

  const short = rows.filter(({ cells }) => cells.length < width);
  if (short.length > height / 2) return refuseUneven(sheet);
  if (hasLostFirstIndent(sheet)) {
    return new Refusal(
      `Line ${rows[0]?.line} starts further left than every other row, as if it had lost its indent. Line the rows up, or draw the floor as \`.\`.`,
    );
  }
  const shrunk = short.find((row) => visibleLength(sheet, row) > 0);
  if (shrunk && sheet.form === 'characters' && !hasTwoSpacesTogether(sheet)) {
    return new Refusal(
      `Line ${shrunk.line} is shorter than the other rows, and no two spaces stand together, so a paste may have collapsed them. Send the maze as a file or in a code block, or draw the floor as \`.\`.`,
    );
  }
  const openings = rows.filter((_, row) => isSpace(sheet.symbols[row * width]));
  if (sheet.indented && openings.length > MOST_OPENINGS) {
    return new Refusal(
      `Every row from line ${rows[0]?.line} on begins with a blank, which could be an indent or a corridor. Remove the indent, or draw the floor as \`.\`.`,
    );
  }
  return undefined;
}

/** A blank line is a corridor that lost its spaces, or a stray line: the rest of the maze tells. */
export function checkBlankRows(
  sheet: Sheet,
  isWall: (tile: Tile) => boolean,
  ends: readonly Tile[],
): Refusal | undefined {
  const rowOf = (tile: Tile) => positionOf(sheet, tile).row;
  const isBlank = sheet.rows.map((row) => visibleLength(sheet, row) === 0);
  const isFloorElsewhere = (tile: Tile) => !isWall(tile) && !isBlank[rowOf(tile)];
  if (!isBlank.includes(true)) return undefined;
  if (borderTiles(sheet).filter(isFloorElsewhere).length > 2 * MOST_OPENINGS) return undefined;

  const endRows = new Set(ends.map(rowOf));
  const floorRows = new Set([...sheet.symbols.keys()].filter(isFloorElsewhere).map(rowOf));
  const stray = sheet.rows.find(({ cells }, row) => {
    const isSpeltOut = sheet.form === 'characters' && cells.length >= sheet.width;
    const isJoined = floorRows.size === 0 || floorRows.has(row - 1) || floorRows.has(row + 1);
    return isBlank[row] && !isSpeltOut && !(endRows.has(row) && isJoined);
  });
  return stray && blankLine(stray.line);
}

function blankLine(line: number): Refusal {
  return new Refusal(
    `Line ${line} is blank, in the middle of the grid. Delete it and keep to one maze in a file; if it is a corridor, draw the floor as \`.\`.`,
  );
}

function refuseUneven(sheet: Sheet): Refusal | undefined {
  const lengths = sheet.rows.map((row) => visibleLength(sheet, row));
  const usual = commonest(lengths.filter((length) => length > 0));
  const odd = sheet.rows.find((_, row) => lengths[row] !== usual);
  if (!odd) return undefined;
  const length = visibleLength(sheet, odd);
  if (length === 0) return blankLine(odd.line);
  const model = sheet.rows[lengths.indexOf(usual)];
  return new Refusal(
    `The row on line ${odd.line} has ${count(length, 'tile')}, but the one on line ${model?.line} has ${usual}. Make every row the same length.`,
  );
}

/** A paste is often trimmed as a whole, which takes the indent off its first line alone. */
function hasLostFirstIndent({ rows: [first, ...others], width }: Sheet): boolean {
  const lost = width - (first?.cells.length ?? width);
  const isIndented = ({ cells }: Row) => cells.slice(0, lost).every(({ symbol }) => symbol === ' ');
  return lost > 0 && others.every(isIndented);
}

function hasTwoSpacesTogether({ rows }: Sheet): boolean {
  return rows.some(({ cells }) =>
    cells.some(({ symbol }, at) => symbol === ' ' && cells[at + 1]?.symbol === ' '),
  );
}

function commonest(values: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

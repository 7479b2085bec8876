import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, positionOf, type Tile } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import { tally } from './groups.js';
import type { Row } from './layout.js';
import { hasLooseMargins, type Sheet, visibleLength } from './sheet.js';

/** A maze with a wall round it has no more openings than a way in and a way out. */
const MOST_OPENINGS = 2;

/** Refuses rows that can't be squared off without inventing or losing tiles. */
export function checkShape(
  sheet: Sheet,
  mayBePadded: boolean,
  isFile: boolean,
): Problem | undefined {
  const { rows, width, height } = sheet;
  if (!mayBePadded || !hasLooseMargins(sheet)) return refuseUneven(sheet);

  const line = rows[0]?.line ?? 1;
  const short = rows.filter(({ cells }) => cells.length < width);
  if (short.length > height / 2) return refuseUneven(sheet);
  if (hasLostFirstIndent(sheet)) return new Problem('reading-lost-indent', { line });
  const shrunk = short.find((row) => visibleLength(sheet, row) > 0);
  if (shrunk && sheet.form === 'characters' && !hasTwoSpacesTogether(sheet)) {
    return new Problem(isFile ? 'reading-collapsed-file' : 'reading-collapsed-message', {
      line: shrunk.line,
    });
  }
  const openings = rows.filter((_, row) => !sheet.symbols[row * width]?.trim());
  if (sheet.indented && openings.length > MOST_OPENINGS) {
    return new Problem('reading-indent-or-corridor', { line });
  }
  return undefined;
}

/** A blank line is a corridor that lost its spaces, or a stray line: the rest of the maze tells. */
export function checkBlankRows(
  sheet: Sheet,
  isWall: (tile: Tile) => boolean,
  ends: readonly Tile[],
): Problem | undefined {
  const rowOf = (tile: Tile) => positionOf(sheet, tile).row;
  const isBlank = sheet.rows.map((row) => visibleLength(sheet, row) === 0);
  const isFloorElsewhere = (tile: Tile) => !isWall(tile) && !isBlank[rowOf(tile)];
  if (!isBlank.includes(true)) return undefined;
  if (sheet.border.filter(isFloorElsewhere).length > 2 * MOST_OPENINGS) return undefined;

  const endRows = new Set(ends.map(rowOf));
  const floorRows = new Set([...sheet.symbols.keys()].filter(isFloorElsewhere).map(rowOf));
  const stray = sheet.rows.find(({ cells }, row) => {
    const isSpeltOut = sheet.form === 'characters' && cells.length >= sheet.width;
    const isJoined = floorRows.size === 0 || floorRows.has(row - 1) || floorRows.has(row + 1);
    return isBlank[row] && !isSpeltOut && !(endRows.has(row) && isJoined);
  });
  return stray && blankLine(stray.line);
}

/**
 * A row that lost a tile leaves a hole behind its last wall. It leads nowhere, which tells it from
 * a gap whose spaces an editor stripped. `ends` is undefined if none could be found.
 */
export function checkHoles(
  sheet: Sheet,
  isWall: (tile: Tile) => boolean,
  ends: readonly Tile[] | undefined,
): Problem | undefined {
  const { rows, width } = sheet;
  const holed = rows.find(({ cells: { length } }, row) => {
    const hole = Array.from({ length: width - length }, (_, at) => row * width + length + at);
    const around = hole.flatMap((tile) =>
      DIRECTIONS.map((way) => beside(sheet, tile, way) ?? tile),
    );
    const isSealed = around.every((tile) => isWall(tile) || hole.includes(tile));
    return length > 0 && isSealed && hole.some((tile) => ends?.includes(tile) ?? true);
  });
  const model = rows.find((row) => visibleLength(sheet, row) === width);
  return holed && model && uneven(sheet, holed, model);
}

const blankLine = (line: number) => new Problem('reading-blank-line', { line });

function uneven(sheet: Sheet, row: Row, model: Row): Problem {
  const [length, usual] = [visibleLength(sheet, row), visibleLength(sheet, model)];
  if (length === 0) return blankLine(row.line);
  return new Problem('reading-uneven', { line: row.line, length, model: model.line, usual });
}

function refuseUneven(sheet: Sheet): Problem | undefined {
  const lengths = sheet.rows.map((row) => visibleLength(sheet, row));
  const usual = tally(lengths.filter((length) => length > 0))[0]?.[0] ?? 0;
  const odd = sheet.rows.find((_, row) => lengths[row] !== usual);
  const model = sheet.rows[lengths.indexOf(usual)];
  return odd && model && uneven(sheet, odd, model);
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

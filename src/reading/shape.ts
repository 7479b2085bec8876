import { makeMaze, positionOf, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { Problem } from '../engine/phrase.js';
import { tally } from './groups.js';
import { isExact, type Sheet } from './sheet.js';
import type { Survey } from './survey.js';
import { isBlank, textOf } from './text.js';
import { Doubt } from './wording.js';

type IsWall = (tile: Tile) => boolean;

/** A maze with a wall round it has no more openings than a way in and a way out. */
const MOST_OPENINGS = 2;

/** Refuses rows that can't be squared off without inventing or losing tiles. */
export function checkShape({ sheet, terrain, legend, isFile }: Survey): Problem | undefined {
  const { rows, width, height } = sheet;
  const short = rows.filter(({ cells }) => cells.length < width);
  // Rows are padded with spaces only where no other symbol could be the floor.
  const hasSpace = terrain.includes(' ') || legend.wall?.includes(' ');
  const mayBePadded = hasSpace || terrain.length <= (legend.wall ? 0 : 1);
  if (!mayBePadded || isExact(sheet) || short.length > height / 2) {
    const [usual] = tally(rows.map(({ length }) => length).filter(Boolean))[0] ?? [];
    const odd = rows.find(({ length }) => length !== usual);
    return uneven(sheet, odd, usual);
  }

  // A paste is often trimmed as a whole, which takes the indent off its first line alone.
  const { line = 1, cells: top = [] } = rows[0] ?? {};
  const lost = Math.max(width - top.length, 0);
  if (lost > 0 && rows.slice(1).every(({ cells }) => cells.slice(0, lost).every(isBlank))) {
    return new Problem('reading-lost-indent', { line });
  }
  const shrunk = sheet.form === 'characters' && short.find(({ length }) => length > 0);
  if (shrunk && !rows.some(({ cells }) => textOf(cells).includes('  '))) {
    return new Problem(`reading-collapsed-${isFile ? 'file' : 'message'}`, { line: shrunk.line });
  }
  const openings = rows.filter(({ cells: [first] }) => !first || isBlank(first));
  const mayBeCorridor = sheet.isIndented && openings.length > MOST_OPENINGS;
  return mayBeCorridor ? new Problem('reading-indent-or-corridor', { line }) : undefined;
}

/** Up to two numbers are the size, in either order. More are coordinates. */
export function checkHeader({ sheet, legend }: Survey): Problem | undefined {
  const { header, width, height } = sheet;
  const line = header[0]?.line;
  if (!line) return undefined;
  if (header.length > 2) {
    return legend.start && legend.exit ? undefined : new Doubt('reading-coordinates', { line });
  }
  const [first = 0, second = first] = header.map(({ text }) => Number(text));
  const isSize = (a: number, b: number) =>
    (a === first && b === second) || (a === second && b === first);
  const isInRooms = sheet.form === 'drawing' && isSize((width - 1) / 2, (height - 1) / 2);
  if (isSize(width, height) || isInRooms) return undefined;
  return new Problem('reading-wrong-size', { line, first, second, width, height });
}

/** A blank line is a corridor that lost its spaces, or a stray line: the rest of the maze tells. */
export function checkBlankRows(sheet: Sheet, isWall: IsWall, ends: Tile[]): Problem | undefined {
  if (sheet.rows.every(({ length }) => length > 0)) return undefined;
  const rowOf = (tile: Tile) => positionOf(sheet, tile).row;
  const isFloorElsewhere = (tile: Tile) => !isWall(tile) && sheet.rows[rowOf(tile)]?.length !== 0;
  if (isBorderless(sheet, isFloorElsewhere)) return undefined;

  const endRows = new Set(ends.map(rowOf));
  const floorRows = new Set([...sheet.symbols.keys()].filter(isFloorElsewhere).map(rowOf));
  const stray = sheet.rows.find(({ cells, length }, row) => {
    const isSpeltOut = sheet.form === 'characters' && cells.length >= sheet.width;
    const isJoined = floorRows.size === 0 || floorRows.has(row - 1) || floorRows.has(row + 1);
    return length === 0 && !isSpeltOut && !(endRows.has(row) && isJoined);
  });
  return uneven(sheet, stray);
}

/**
 * A row that lost a tile is one short, unlike the rows beside it. A deeper hole behind its last
 * wall leads nowhere, which tells it from a gap whose spaces an editor stripped.
 */
export function checkHoles(sheet: Sheet, isWall: IsWall, ends: Tile[]): Problem | undefined {
  const { rows, width, height, symbols } = sheet;
  const isShut = (tile: Tile) => symbols[tile] === undefined || isWall(tile);
  const isHemmedIn = (tile: Tile) => isShut(tile - width) && isShut(tile + width);
  const hasBorder = !isBorderless(sheet, (tile) => !isWall(tile));
  const [start = 0, ...exits] = ends;
  const stepsWithout = (wall?: Tile) =>
    shortestSteps(makeMaze({ ...sheet, start, exits, isWall: (at) => at !== wall && isWall(at) }));
  const holed = rows.find(({ cells: { length } }, row) => {
    if (length === 0 || length >= width) return false;
    const tiles = Array.from({ length: width }, (_, column) => row * width + column);
    const [drawn, hole] = [tiles.slice(0, length), tiles.slice(length)];
    const last = row * width + length - 1;
    const isOuter = row === 0 || row === height - 1;
    const isCorner = isOuter && (drawn.every(isWall) || symbols[row * width] === ' ');
    const isAlone = [row - 1, row + 1].every((next) => rows[next]?.cells.length !== length);
    if (hasBorder && !isCorner && isAlone && length === width - 1) return true;
    if (!isWall(last)) return false;
    const isEnd = ends.length < 2 || hole.some((tile) => ends.includes(tile));
    if (isEnd || !hasBorder || isCorner) return isEnd && hole.every(isHemmedIn);
    // It may be the outline: a notch with wall round it, whose last wall the route can do without.
    return (hole.every(isHemmedIn) && !isHemmedIn(last)) || stepsWithout(last) !== stepsWithout();
  });
  return uneven(sheet, holed);
}

const isBorderless = ({ border }: Sheet, isFloor: (tile: Tile) => boolean) =>
  border.filter(isFloor).length > 2 * MOST_OPENINGS;

function uneven({ rows, width }: Sheet, row?: Sheet['rows'][0], usual = width) {
  const model = rows.find(({ length }) => length === usual)?.line;
  const code = row?.length ? 'reading-uneven' : 'reading-blank-line';
  if (!row || !model) return undefined;
  return new Problem(code, { line: row.line, length: row.length, model, usual });
}

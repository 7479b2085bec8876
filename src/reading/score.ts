import { positionOf, type Tile } from '../engine/maze/maze.js';
import type { Pointer } from './legend.js';
import { borderTiles, type Sheet } from './sheet.js';

/** A candidate for the start or the exit. */
export interface End {
  readonly pointer: Pointer;
  readonly tiles: readonly Tile[];
  /** How much the file suggests that an end is here. */
  readonly belief: number;
}

interface Spread {
  readonly origin: Tile;
  /** By tile: 1 at the origin, and 0 where it can't be reached. */
  readonly depths: Int32Array;
  readonly reached: number;
}

/** Each multiplies a measure from 0 to 1. */
const WEIGHT = {
  solvable: 3,
  longRoute: 2,
  connected: 3,
  readingOrder: 0.3,
  corridors: 2,
  balanced: 3,
  walledIn: 2,
};
/** How much custom speaks for a symbol as the wall. */
const AS_WALL: Readonly<Record<string, number>> = { '#': 3, '█': 3, '1': 0.3, '.': -3 };

/** How much a choice of walls looks like a maze's, wherever its ends may be. */
export function wallsScore(floor: Floor, wall: readonly string[]): number {
  const { width, symbols } = floor.sheet;
  const border = borderTiles(floor.sheet);
  let inRooms = 0;
  for (let tile = 0; tile < symbols.length; tile++) {
    const isSquare =
      floor.has(tile) &&
      floor.has(tile + 1) &&
      floor.has(tile + width) &&
      floor.has(tile + width + 1);
    if (isSquare && (tile + 1) % width !== 0) inRooms++;
  }
  return (
    WEIGHT.corridors * (1 - inRooms / (floor.size || 1)) +
    WEIGHT.balanced * (1 - Math.abs((2 * floor.size) / symbols.length - 1)) +
    (WEIGHT.walledIn * border.filter((tile) => !floor.has(tile)).length) / border.length +
    wall.reduce((sum, symbol) => sum + (AS_WALL[symbol] ?? 0), 0)
  );
}

/** How much the way between two ends looks like a maze's. */
export function endsScore(floor: Floor, spread: Spread, start: End, exit: End): number {
  const { sheet } = floor;
  const depth = exit.tiles.reduce(
    (least, tile) => Math.min(least, spread.depths[tile] || least),
    Infinity,
  );
  const length = Math.min(1, (depth - 1) / (sheet.width + sheet.height - 2));
  const fromTopLeft = (tile = 0) => positionOf(sheet, tile).row + positionOf(sheet, tile).column;
  return (
    start.belief +
    exit.belief +
    (depth < Infinity ? WEIGHT.solvable + WEIGHT.longRoute * length : 0) +
    (WEIGHT.connected * spread.reached) / (floor.size || 1) +
    WEIGHT.readingOrder * Number(fromTopLeft(spread.origin) < fromTopLeft(exit.tiles[0]))
  );
}

/** What is open under one choice of walls. Dozens are searched, so it keeps to typed arrays. */
export class Floor {
  readonly #isOpen: Uint8Array;
  readonly size: number;
  readonly first: Tile;
  readonly last: Tile;

  constructor(
    readonly sheet: Sheet,
    wall: readonly string[],
  ) {
    const isOpen = new Uint8Array(sheet.symbols.length).fill(1);
    const walls = wall.map((symbol) => sheet.tilesOf.get(symbol) ?? []);
    for (const tiles of walls) for (const tile of tiles) isOpen[tile] = 0;
    this.#isOpen = isOpen;
    this.size = walls.reduce((left, tiles) => left - tiles.length, isOpen.length);
    this.first = isOpen.indexOf(1);
    this.last = isOpen.lastIndexOf(1);
  }

  has(tile: Tile): boolean {
    return this.#isOpen[tile] === 1;
  }

  spreadFrom(origin: Tile): Spread {
    const { width } = this.sheet;
    const depths = new Int32Array(this.#isOpen.length);
    const queue = new Int32Array(depths.length);
    let reached = 0;
    const visit = (tile: Tile, depth: number) => {
      if (depths[tile] !== 0 || !this.has(tile)) return;
      depths[tile] = depth;
      queue[reached++] = tile;
    };
    visit(origin, 1);
    for (let next = 0; next < reached; next++) {
      const tile = queue[next] ?? origin;
      const depth = (depths[tile] ?? 0) + 1;
      if (tile >= width) visit(tile - width, depth);
      if (tile + width < depths.length) visit(tile + width, depth);
      if (tile % width > 0) visit(tile - 1, depth);
      if ((tile + 1) % width > 0) visit(tile + 1, depth);
    }
    return { origin, depths, reached };
  }
}

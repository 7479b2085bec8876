import type { Tile } from '../../engine/maze/maze.js';
import type { Box } from './pixels.js';

/** Where the tiles lie in a picture: the places at which each begins, and the last one ends. */
export interface Ruling {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** Whether every other row and column is a line, much thinner than the rooms between. */
  readonly isThin: boolean;
}

export function boxOf({ columns, rows }: Ruling, tile: Tile): Box {
  const [row, column] = [Math.floor(tile / (columns.length - 1)), tile % (columns.length - 1)];
  return {
    left: columns[column] ?? 0,
    top: rows[row] ?? 0,
    right: columns[column + 1] ?? 0,
    bottom: rows[row + 1] ?? 0,
  };
}

export function outlineOf({ columns, rows }: Ruling): Box {
  const [left = 0, right = 0, top = 0, bottom = 0] = [
    columns[0],
    columns.at(-1),
    rows[0],
    rows.at(-1),
  ];
  return { left, top, right, bottom };
}

export function scaled({ columns, rows, isThin }: Ruling, across: number, down: number): Ruling {
  return { columns: columns.map((x) => x * across), rows: rows.map((y) => y * down), isThin };
}

import type { Locator } from 'playwright-core';
import { DIRECTIONS, type Direction } from '../../src/engine/maze/direction.js';
import { stepFrom } from '../../src/engine/maze/maze.js';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestRoute } from '../../src/engine/maze/routes.js';

export const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
} as const;

/** Plays the shortest route, knowing only what the board shows. Yields once each move is drawn. */
export async function* playToWin(
  board: Locator,
  press: (way: Direction) => Promise<void>,
): AsyncGenerator<Direction> {
  const grid = board.locator('pre');
  for (let way = bestWay(await grid.innerText()); way; way = bestWay(await grid.innerText())) {
    await untilRedrawn(board, () => press(way));
    yield way;
  }
}

/** Does something, then waits for the edit that replaces the board's code block. */
async function untilRedrawn(board: Locator, act: () => Promise<void>): Promise<void> {
  const drawing = await board.locator('pre').elementHandle();
  await act();
  await board.page().waitForFunction((block) => !block?.isConnected, drawing);
}

function bestWay(drawing: string): Direction | undefined {
  const isOnExit = !drawing.includes('E');
  if (isOnExit) return undefined;
  const maze = parsePlainText(drawing.replace('*', 'S'));
  const [, next] = shortestRoute(maze) ?? [];
  if (next === undefined) throw new Error(`This board shows no way out:\n${drawing}`);
  return DIRECTIONS.find((way) => stepFrom(maze, maze.start, way) === next);
}

import { isExit, isWall, makeMaze, openNeighbours, type Tile } from '../maze/maze.js';
import { distancesFrom } from '../maze/routes.js';
import { phrase } from '../phrase.js';
import { bfs } from './bfs.js';
import type { Solver, Step } from './solver.js';

/** Fills in every dead end, back to its junction. What stays open is the route, and any loops. */
export const deadEnds: Solver = (maze) => {
  const { start } = maze;
  const steps: [Step, ...Step[]] = [{ tile: start, reason: phrase('reason-filling-begins') }];
  // No route passes through an exit, so what lies beyond one is no concern.
  const open = new Set(
    distancesFrom([start], (tile) => (isExit(maze, tile) ? [] : openNeighbours(maze, tile))).keys(),
  );
  const waysFrom = (tile: Tile) => openNeighbours(maze, tile).filter((next) => open.has(next));
  const isDeadEnd = (tile: Tile) =>
    open.has(tile) && tile !== start && !isExit(maze, tile) && waysFrom(tile).length < 2;

  for (const end of [...open].filter(isDeadEnd).sort((a, b) => a - b)) {
    let tile: Tile | undefined = end;
    for (; tile !== undefined && isDeadEnd(tile); [tile] = waysFrom(tile)) {
      open.delete(tile);
      const reason = tile === end ? phrase('reason-fills-dead-end') : phrase('reason-fills-next');
      steps.push({ tile, reason });
    }
  }

  const flood = bfs(makeMaze({ ...maze, isWall: (tile) => isWall(maze, tile) || !open.has(tile) }));
  const exit = flood.route?.at(-1);
  if (exit !== undefined && flood.route?.length === open.size) {
    steps.push({ tile: exit, reason: phrase('reason-only-route-left') });
  } else {
    const reason = phrase('reason-floods-the-rest');
    for (const step of flood.steps.slice(1))
      steps.push(step.tile === exit ? step : { ...step, reason });
  }
  return { ...flood, steps };
};

import { isWall, type Maze, type Tile } from '../maze/maze.js';
import { stepsFrom } from '../maze/routes.js';
import { parOf } from '../par.js';
import { type PartName, PIECES } from '../parts/index.js';
import { search } from '../search.js';
import { partsOf, withoutPart } from './pieces.js';

/** The parts that could be turned into plain floor, and leave par as it is. */
export function partsThatDontMatter(maze: Maze, mostPositions?: number): PartName[] {
  return partsOf(maze).filter(
    (part) => search(withoutPart(maze, part), { mostPositions }).line?.length === parOf(maze),
  );
}

/** The floor that walls part from the start. Doors and crates are no walls, and holes lead on. */
export function walledOffFloor(maze: Maze): Tile[] {
  const links = maze.puzzle?.pieces.filter(({ kind }) => PIECES[kind].isLinked) ?? [];
  for (const origins = [maze.start]; ; ) {
    const steps = stepsFrom(maze, origins);
    const isReached = (tile: Tile) => steps[tile] !== -1;
    const beyond = links.find(
      ({ kind, tile }) =>
        !isReached(tile) && links.some((twin) => twin.kind === kind && isReached(twin.tile)),
    );
    if (!beyond) return [...steps.keys()].filter((tile) => !isReached(tile) && !isWall(maze, tile));
    origins.push(beyond.tile);
  }
}

import { SIZES } from '../codes/sizes.js';
import { isWall, type Maze, makeMaze, openNeighbours, type Tile, tileAt } from '../maze/maze.js';
import { distancesFrom, shortestSteps } from '../maze/routes.js';
import { type RandomBelow, seededRandom } from '../seeded-random.js';
import { leftHand } from '../solvers/left-hand.js';
import { rightHand } from '../solvers/right-hand.js';
import { lastStepOf } from '../solvers/solver.js';
import { cellsAround, growTree, realChoices } from './growing-tree.js';

const LOOPS = 20;
/** A shorter loop is seen whole even in fog, and offers no choice. */
const SHORTEST_LOOP = 16;
/** Half as long again as the straight way. Loops would else let everyone walk straight out. */
const SHORTEST_ROUTE = 72;
/** How many times the shortest route following either wall must take. */
const WALL_PENALTY = 1.5;

/** A large maze with loops, drawn again until choosing well beats following a wall. */
export function dailyMaze(secret: string, day: number): Maze {
  const below = seededRandom(`${secret}:${day}`);
  for (;;) {
    const maze = withLoops(growTree(SIZES.large, below), below);
    if (maze && rewardsChoice(maze)) return maze;
  }
}

function rewardsChoice(maze: Maze): boolean {
  const alongWall = Math.min(lastStepOf(rightHand(maze)), lastStepOf(leftHand(maze)));
  return alongWall >= WALL_PENALTY * routeLength(maze) && realChoices(maze) >= SIZES.large.choices;
}

/** Undefined if the tree has no room for them all. */
function withLoops(tree: Maze, below: RandomBelow): Maze | undefined {
  if (routeLength(tree) < SHORTEST_ROUTE) return undefined;
  const walls = wallsBetweenCells(tree);
  let maze = tree;
  for (let loops = 0; loops < LOOPS; ) {
    const [wall] = walls.length > 0 ? walls.splice(below(walls.length), 1) : [];
    if (!wall) return undefined;
    const opened = withDoor(maze, ...wall);
    if (!opened) continue;
    maze = opened;
    loops++;
  }
  return maze;
}

/** Undefined if a door between these cells would make too small a loop, or too short a route. */
function withDoor(maze: Maze, from: Tile, to: Tile): Maze | undefined {
  const wayRound = distancesFrom([from], (tile) => openNeighbours(maze, tile)).get(to) ?? 0;
  if (wayRound + 2 < SHORTEST_LOOP) return undefined;
  const door = (from + to) / 2;
  const opened = makeMaze({ ...maze, isWall: (tile) => tile !== door && isWall(maze, tile) });
  return routeLength(opened) >= SHORTEST_ROUTE ? opened : undefined;
}

function routeLength(maze: Maze): number {
  return shortestSteps(maze) ?? 0;
}

/** Each as the two cells that it parts. */
function wallsBetweenCells(maze: Maze): [Tile, Tile][] {
  const walls: [Tile, Tile][] = [];
  for (let row = 1; row < maze.height; row += 2) {
    for (let column = 1; column < maze.width; column += 2) {
      const cell = tileAt(maze, row, column) ?? 0;
      for (const next of cellsAround(maze, cell)) {
        if (next > cell && isWall(maze, (cell + next) / 2)) walls.push([cell, next]);
      }
    }
  }
  return walls;
}

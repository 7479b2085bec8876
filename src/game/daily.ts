import { SIZES } from '../maze/code.js';
import { cellsAround, growTree, realChoices } from '../maze/generate.js';
import { isWall, type Maze, makeMaze, openNeighbours, type Tile, tileAt } from '../maze/maze.js';
import { distancesFrom, shortestSteps } from '../maze/routes.js';
import { type RandomBelow, seededRandom } from '../maze/seeded-random.js';
import { leftHand } from '../solvers/left-hand.js';
import { rightHand } from '../solvers/right-hand.js';
import { lastStepOf } from '../solvers/solver.js';

/** Whole UTC days since 1970. */
export type Day = number;

export const DAY_MS = 86_400_000;

const LOOPS = 20;
/** A shorter loop is seen whole even in fog, and offers no choice. */
const SHORTEST_LOOP = 16;
/** How many times the shortest route following either wall must take. */
const WALL_PENALTY = 2;

export function dayOf(time: number): Day {
  return Math.floor(time / DAY_MS);
}

export function dateOf(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A large maze with loops, drawn again until choosing well beats following a wall. */
export function dailyMaze(secret: string, day: Day): Maze {
  const below = seededRandom(`${secret}:${day}`);
  for (;;) {
    const maze = withLoops(growTree(SIZES.large, below), below);
    const alongWall = Math.min(lastStepOf(rightHand(maze)), lastStepOf(leftHand(maze)));
    const rewardsChoice = alongWall >= WALL_PENALTY * (shortestSteps(maze) ?? 0);
    if (rewardsChoice && realChoices(maze) >= SIZES.large.choices) return maze;
  }
}

function withLoops(tree: Maze, below: RandomBelow): Maze {
  const walls = wallsBetweenCells(tree);
  let maze = tree;
  for (let loops = 0; loops < LOOPS && walls.length > 0; ) {
    const [[from, to] = [0, 0]] = walls.splice(below(walls.length), 1);
    const before = maze;
    const wayRound = distancesFrom([from], (tile) => openNeighbours(before, tile)).get(to) ?? 0;
    if (wayRound + 2 < SHORTEST_LOOP) continue;
    maze = makeMaze({
      ...before,
      isWall: (tile) => tile !== (from + to) / 2 && isWall(before, tile),
    });
    loops++;
  }
  return maze;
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

import { SIZES } from '../codes/sizes.js';
import { type Maze, openNeighbours, type Tile } from '../maze/maze.js';
import { distancesFrom, shortestSteps } from '../maze/routes.js';
import { type RandomBelow, seededRandom } from '../seeded-random.js';
import { leftHand } from '../solvers/left-hand.js';
import { rightHand } from '../solvers/right-hand.js';
import { drain, pick } from './draws.js';
import { growingTree } from './growing-tree.js';
import { realChoices } from './real-choices.js';
import { between, carve, type Site } from './site.js';

const LOOPS = 20;
/** A shorter loop is seen whole even in fog, and offers no choice. */
const SHORTEST_LOOP = 16;
/** The straight way is 48 steps, and every detour adds a multiple of four. */
const ROUTE_LENGTHS = [64, 68, 72, 76, 80, 84, 88, 92];
/** How many times the shortest route following either wall must take. */
const WALL_PENALTY = 1.5;

/** A large maze with loops, drawn again until choosing well beats following a wall. */
export function dailyMaze(secret: string, day: number): Maze {
  const below = seededRandom(`${secret}:${day}`);
  // Drawn first and then met, since loops left to themselves cut every route to the least allowed.
  const length = pick(ROUTE_LENGTHS, below);
  for (;;) {
    const maze = withLoops(carve(growingTree, SIZES.large, below), length, below);
    if (maze && routeLength(maze) === length && rewardsChoice(maze)) return maze;
  }
}

function rewardsChoice(maze: Maze): boolean {
  const alongWall = Math.min(rightHand(maze).steps.length, leftHand(maze).steps.length) - 1;
  return alongWall >= WALL_PENALTY * routeLength(maze) && realChoices(maze) >= SIZES.large.choices;
}

/** Undefined if the tree has no room for them all without a route shorter than `least`. */
function withLoops(site: Site, least: number, below: RandomBelow): Maze | undefined {
  let maze = site.toMaze();
  if (routeLength(maze) < least) return undefined;
  let loops = 0;
  for (const [from, to] of drain(site.walls(), below)) {
    if (wayRound(maze, from, to) + 2 < SHORTEST_LOOP) continue;
    site.join(from, to);
    const opened = site.toMaze();
    if (routeLength(opened) < least) {
      site.wallUp([between(from, to)]);
      continue;
    }
    maze = opened;
    if (++loops === LOOPS) return maze;
  }
  return undefined;
}

function wayRound(maze: Maze, from: Tile, to: Tile): number {
  return distancesFrom([from], (tile) => openNeighbours(maze, tile)).get(to) ?? 0;
}

function routeLength(maze: Maze): number {
  return shortestSteps(maze) ?? 0;
}

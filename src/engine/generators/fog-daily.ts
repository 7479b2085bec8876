import { SIZES } from '../codes/sizes.js';
import type { Maze, Tile } from '../maze/maze.js';
import { distancesFrom, shortestSteps } from '../maze/routes.js';
import { type RandomBelow, seededRandom } from '../seeded-random.js';
import { leftHand } from '../solvers/left-hand.js';
import { rightHand } from '../solvers/right-hand.js';
import type { Solver } from '../solvers/solver.js';
import { drain } from './draws.js';
import { growingTree } from './growing-tree.js';
import { realChoices } from './real-choices.js';
import { carve, type Site, type Wall } from './site.js';

const LOOPS = 20;
/** A shorter loop is seen whole even in fog, and offers no choice. */
const SHORTEST_LOOP = 16;
/**
 * The straight way is 48 steps, and detours add fours. A weekday meets every length only if the
 * number of lengths is not a multiple of seven.
 */
const ROUTE_LENGTHS = [64, 68, 72, 76, 80, 84, 88, 92];
/** How many times the shortest route following either wall must take. */
const WALL_PENALTY = 1.5;

/** A large maze with loops, drawn again until choosing well beats following a wall. */
export function fogDailyMaze(secret: string, day: number): Maze {
  const below = seededRandom(`${secret}:${day}`);
  // Chosen first and then met, since loops left to themselves cut a route to the least allowed.
  const length = routeLengthOn(secret, day);
  for (;;) {
    const maze = withLoops(carve(growingTree, SIZES.large, below), length, below);
    if (maze && rewardsChoice(maze, length)) return maze;
  }
}

/** Dealt like cards, so that each weekday gets every length once before the next shuffle. */
function routeLengthOn(secret: string, day: number): number {
  const deal = Math.floor(day / (7 * ROUTE_LENGTHS.length));
  const lengths = [...drain([...ROUTE_LENGTHS], seededRandom(`${secret}:deal:${deal}`))];
  return lengths.at(day % lengths.length) ?? 0;
}

function rewardsChoice(maze: Maze, length: number): boolean {
  const isSlow = (hand: Solver) => hand(maze).steps.length > WALL_PENALTY * length;
  return [rightHand, leftHand].every(isSlow) && realChoices(maze) >= SIZES.large.choices;
}

/** Undefined unless the tree has room for them all, and they leave a route of just this length. */
function withLoops(site: Site, length: number, below: RandomBelow): Maze | undefined {
  const treeLength = shortestSteps(site.toMaze()) ?? 0;
  if (treeLength < length) return undefined;
  let routeThrough = routesOf(site);
  const walls = [...drain(site.walls(), below)];
  const fits = (wall: Wall) => routeThrough(wall) >= length && makesLongLoop(site, wall);
  if (treeLength > length) {
    const shortCut = walls.find((wall) => routeThrough(wall) === length && fits(wall));
    if (!shortCut) return undefined;
    walls.unshift(shortCut);
  }

  let loops = 0;
  for (const wall of new Set(walls)) {
    if (!fits(wall)) continue;
    site.join(...wall);
    if (++loops === LOOPS) return site.toMaze();
    routeThrough = routesOf(site);
  }
  return undefined;
}

/** How long the best route through a door in that wall would be. */
function routesOf(site: Site): (wall: Wall) => number {
  const fromFirst = doorsFrom(site, site.firstRoom);
  const fromLast = doorsFrom(site, site.lastRoom);
  const doors = (from: Tile, to: Tile) => (fromFirst.get(from) ?? 0) + 1 + (fromLast.get(to) ?? 0);
  // Two steps a door, and one at each end.
  return ([one, other]) => 2 * Math.min(doors(one, other), doors(other, one)) + 2;
}

function makesLongLoop(site: Site, [from, to]: Wall): boolean {
  const closesLoop = (room: Tile, cameFrom: Tile, steps: number): boolean =>
    steps < SHORTEST_LOOP &&
    (room === to ||
      site.joinedTo(room).some((next) => next !== cameFrom && closesLoop(next, room, steps + 2)));
  return !closesLoop(from, from, 2);
}

function doorsFrom(site: Site, origin: Tile): Map<Tile, number> {
  return distancesFrom([origin], (room) => site.joinedTo(room));
}

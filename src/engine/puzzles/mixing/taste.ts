import { isWall, type Maze, openNeighbours, type Tile } from '../../maze/maze.js';
import { stepsFrom } from '../../maze/routes.js';
import { atLeast, atMost, sum } from '../generating/climb.js';
import { partsOf } from '../pieces.js';
import { around, countAround, FLOOR, ICE, type Plan, WALL } from './plan.js';
import { countOf, type Story } from './story.js';

/** More moves than this in a row in which nothing happens are only walking. */
const LONGEST_WALK = 4;

/** The share of a best line's moves in which a part should play its role. */
const ROLES = [
  { part: 'cat', event: 'cat-follows', share: 0.4 },
  { part: 'crate', event: 'crate-pushed', share: 0.2 },
  { part: 'ice', event: 'slid', share: 0.35 },
  { part: 'hole', event: 'hole-used', share: 0.12 },
] as const;

/** How dull a puzzle is to solve, in points. `positions` is how many its search met. */
export function dullness(maze: Maze, story: Story, positions: number): number {
  const par = story.events.length;
  let [walk, walking] = [0, 0];
  for (const names of story.events) {
    walk = names.some((name) => name !== 'cat-stuck') ? 0 : walk + 1;
    if (walk > LONGEST_WALK) walking++;
  }
  const parts = partsOf(maze);
  const idleRoles = ROLES.filter(({ part }) => parts.includes(part)).map(({ event, share }) =>
    atLeast(share * par, countOf(event, story)),
  );
  return sum([
    walking / 2,
    sum(idleRoles) / 2,
    // Going somewhere and coming back is the sign of a plan.
    atLeast(par / 4, story.returns) / 2,
    // Among few positions, the line is found by having no choice.
    4 * atLeast(1, positions / ((par * par) / 2 + 20)),
  ]);
}

/** How much there is on the board that is idle or hard to read, in points. */
export function clutter(plan: Plan, maze: Maze, { touched }: Story): number {
  const away = stepsFrom(maze, [...touched]);
  let [floor, lack] = [0, 0];
  for (let tile = 0; tile < away.length; tile++) {
    if (isWall(maze, tile)) continue;
    floor++;
    lack += atMost(2, away[tile] ?? 0) / 2;
    if (!touched.has(tile) && openNeighbours(maze, tile).length === 1) lack += 0.3;
  }
  for (const { kind, tile } of maze.puzzle?.pieces ?? []) {
    if (kind === 'ice') lack += raggedness(plan, tile);
    if (kind === 'door' && !isDoorway(plan, tile)) lack += 1;
  }
  return lack + atLeast(0.65 * floor, touched.size) / 4;
}

/** Ice reads best as a rink, and worst as specks. */
function raggedness(plan: Plan, tile: Tile): number {
  return countAround(plan, tile, ICE) === 0 ? 0.5 : countAround(plan, tile, FLOOR) / 25;
}

function isDoorway(plan: Plan, tile: Tile): boolean {
  const [up, right, down, left] = around(plan, tile).map((next) => plan.glyphs[next] === WALL);
  return Boolean((up && down) || (left && right));
}

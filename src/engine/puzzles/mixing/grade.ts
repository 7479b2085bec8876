import { isWall, type Maze, openNeighbours, type Tile } from '../../maze/maze.js';
import { stepsFrom } from '../../maze/routes.js';
import type { Move } from '../../rules/rules.js';
import { search } from '../../search.js';
import { easeOf } from '../ease.js';
import { atLeast, atMost, sum } from '../generating/climb.js';
import { partsOf, withoutPart, withPar } from '../pieces.js';
import { walledOffFloor } from '../quality.js';
import { around, countAround, mazeOfPlan, type Plan, WALL } from './plan.js';
import { type Story, storyOf } from './story.js';

/** What a puzzle is to be like. */
export interface Brief {
  readonly leastPar: number;
  readonly mostPar: number;
  /** The par that is wanted, between those. */
  readonly aim: number;
  readonly mostEase: number;
  /** A puzzle whose search meets more is given up, for time's sake. */
  readonly mostPositions: number;
}

/** How a plan measures up to a brief. A point is about one move of par. */
export interface Grade {
  readonly plan: Plan;
  /** With its par, if it has one. */
  readonly maze: Maze;
  /** It has all that every puzzle must have. */
  readonly isFit: boolean;
  /** How far it falls short of that, and of what would make it better. */
  readonly lack: number;
  /** Its tiles that the best line has a use for. */
  readonly touched?: ReadonlySet<Tile>;
}

/** What it costs to set a board up and look it over, in positions searched. */
const WORK_A_BOARD = 150;
const WORK_OF_HASTE = 600;

/** What the slow tests are taken to find, until a board is good enough to be put to them. */
const UNTESTED = 6;

/** Grades plans, and counts the work of it, which stands in for a clock. */
export class Grader {
  work = 0;

  constructor(private readonly brief: Brief) {}

  /** Once the lack is known to be above `bound`, it is not worked out in full. */
  grade(plan: Plan, bound = Number.POSITIVE_INFINITY): Grade {
    const drawn = mazeOfPlan(plan);
    const failed = { plan, maze: drawn, isFit: false, lack: Number.POSITIVE_INFINITY };
    if (walledOffFloor(drawn).length > 0) return failed;
    const { line, positions } = this.#search(drawn);
    if (!line) return failed;

    const maze = withPar(drawn, line.length);
    const { leastPar, mostPar, aim } = this.brief;
    const offPar = atLeast(leastPar, line.length) + atMost(mostPar, line.length);
    const offAim = atLeast(aim, line.length) / 2;
    if (2 * offPar + offAim > bound) return failed;

    const story = storyOf(maze, line);
    const needs = offPar + 1.5 * unusedIn(maze, story);
    const wants = offAim + dullness(maze, line, story, positions) + clutter(plan, maze, story);
    const lack = 2 * needs + wants;
    if (lack > bound) return failed;
    const untested = needs > 0 ? UNTESTED : this.#test(maze, bound - lack);
    return { plan, maze, isFit: untested === 0, lack: lack + untested, touched: story.touched };
  }

  /** Every part matters, and haste fails. */
  #test(maze: Maze, bound: number): number {
    const par = maze.puzzle?.par;
    let lack = 0;
    for (const part of partsOf(maze)) {
      const { line, isCutShort } = this.#search(withoutPart(maze, part));
      if (isCutShort || line?.length === par) lack += 3;
      if (lack > bound) return lack;
    }
    this.work += WORK_OF_HASTE;
    const excess = atMost(this.brief.mostEase, easeOf(maze));
    return excess > 0 ? lack + 2 + 2 * excess : lack;
  }

  #search(maze: Maze) {
    const searched = search(maze, { mostPositions: this.brief.mostPositions });
    this.work += WORK_A_BOARD + searched.positions;
    return searched;
  }
}

/** Ice can matter by being in the way, but some of it must be slid on. */
function unusedIn(maze: Maze, { unused, events }: Story): number {
  const slides = partsOf(maze).includes('ice') ? atLeast(2, countOf('slid', events)) : 0;
  return slides + unused.filter(({ kind }) => kind !== 'ice').length;
}

/** More moves than this in a row in which nothing happens are only walking. */
const LONGEST_WALK = 4;

/** The share of a line's moves in which each part should play a role. */
const BUSY = {
  cat: ['cat-follows', 0.35],
  crate: ['crate-pushed', 0.2],
  ice: ['slid', 0.35],
  hole: ['hole-used', 0.1],
} as const;

function dullness(maze: Maze, line: readonly Move[], story: Story, positions: number): number {
  const { events, returns } = story;
  const par = line.length;
  let [walk, walking] = [0, 0];
  for (const names of events) {
    walk = names.some((name) => name !== 'cat-stuck') ? 0 : walk + 1;
    if (walk > LONGEST_WALK) walking++;
  }
  const parts: string[] = partsOf(maze);
  const idleParts = Object.entries(BUSY)
    .filter(([part]) => parts.includes(part))
    .map(([, [event, share]]) => atLeast(share * par, countOf(event, events)));
  return sum([
    walking / 2,
    sum(idleParts) / 2,
    atLeast(par / 5, returns) / 2,
    // With few positions to choose among, a line is found by having no choice.
    3 * atLeast(1, positions / (par * par * 0.5 + 20)),
  ]);
}

function clutter(plan: Plan, maze: Maze, { touched }: Story): number {
  const away = stepsFrom(maze, [...touched]);
  let [floor, lack] = [0, 0];
  for (let tile = 0; tile < away.length; tile++) {
    if (isWall(maze, tile)) continue;
    floor++;
    lack += atMost(2, away[tile] ?? 0) / 2;
    if (!touched.has(tile) && openNeighbours(maze, tile).length === 1) lack += 0.2;
  }
  for (const { kind, tile } of maze.puzzle?.pieces ?? []) {
    if (kind === 'ice' && countAround(plan, tile, '=') === 0) lack += 0.5;
    if (kind === 'door' && !isDoorway(plan, tile)) lack += 1;
  }
  return lack + atLeast(0.55 * floor, touched.size) / 4;
}

function isDoorway(plan: Plan, tile: Tile): boolean {
  const [up, right, down, left] = around(plan, tile).map((next) => plan.glyphs[next] === WALL);
  return Boolean((up && down) || (left && right));
}

function countOf(event: string, events: Story['events']): number {
  return events.filter((names) => names.includes(event)).length;
}

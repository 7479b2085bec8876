import type { Maze, Tile } from '../../maze/maze.js';
import { search } from '../../search.js';
import { easeOf } from '../ease.js';
import { atLeast, atMost } from '../generating/climb.js';
import { partsOf, withoutPart, withPar } from '../pieces.js';
import { walledOffFloor } from '../quality.js';
import { mazeOfPlan, type Plan, withOnePieceFewer } from './plan.js';
import { countOf, type Story, storyOf } from './story.js';
import { clutter, dullness } from './taste.js';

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

/** How a plan measures up to a brief. */
export interface Grade {
  readonly plan: Plan;
  /** With its par, unless its lack is infinite. */
  readonly maze: Maze;
  /** Its par is in range, every piece is used, every part matters, and haste fails. */
  readonly isFit: boolean;
  /** How far it falls short of that, and of being a pleasure. A point is about one move of par. */
  readonly lack: number;
  /** The tiles that its best line has a use for. */
  readonly touched?: ReadonlySet<Tile>;
}

/** What it costs to set a board up, and to play it in haste, in positions searched. */
const WORK_OF_A_BOARD = 150;
const WORK_OF_HASTE = 600;

/** What the slow tests are taken to find, until a board is good enough to be put to them. */
const UNTESTED = { isFit: false, lack: 8 };

/** Grades plans, and counts the work of it, which stands in for a clock. */
export class Grader {
  work = 0;

  constructor(private readonly brief: Brief) {}

  /** A lack that is known to be above `bound` is not worked out, and is given as infinite. */
  grade(plan: Plan, bound = Number.POSITIVE_INFINITY): Grade {
    const drawn = mazeOfPlan(plan);
    const failed = { plan, maze: drawn, isFit: false, lack: Number.POSITIVE_INFINITY };
    if (walledOffFloor(drawn).length > 0) return failed;
    const { line, positions } = this.#search(drawn);
    if (!line) return failed;

    const par = line.length;
    const { leastPar, mostPar, aim } = this.brief;
    const offRange = atLeast(leastPar, par) + atMost(mostPar, par);
    const offAim = atLeast(aim, par) / 2 + atMost(aim + 1, par) / 4;
    if (2 * offRange + offAim > bound) return failed;

    const maze = withPar(drawn, par);
    const story = storyOf(maze, line);
    const needs = offRange + 1.5 * unusedIn(maze, story);
    const lack = 2 * needs + offAim + dullness(maze, story, positions) + clutter(plan, maze, story);
    if (lack > bound) return failed;

    const tested = needs > 0 ? UNTESTED : this.#test(plan, maze, par, bound - lack);
    if (!tested) return failed;
    return { plan, maze, isFit: tested.isFit, lack: lack + tested.lack, touched: story.touched };
  }

  /** Every part must change par, the more the better. So should every piece. Haste must fail. */
  #test(plan: Plan, maze: Maze, par: number, bound: number) {
    let [isFit, lack] = [true, 0];
    for (const part of partsOf(maze)) {
      const { line, isCutShort } = this.#search(withoutPart(maze, part));
      const change = isCutShort ? 0 : Math.abs((line?.length ?? 0) - par);
      if (change === 0) [isFit, lack] = [false, lack + 1];
      lack += 2 * atLeast(1, change / (par / 4));
      if (lack > bound) return undefined;
    }
    for (const fewer of withOnePieceFewer(plan)) {
      if (this.#search(mazeOfPlan(fewer)).line?.length === par) lack += 1.5;
      if (lack > bound) return undefined;
    }
    this.work += WORK_OF_HASTE;
    const excess = atMost(this.brief.mostEase, easeOf(maze));
    return excess > 0 ? { isFit: false, lack: lack + 2 + 2 * excess } : { isFit, lack };
  }

  #search(maze: Maze) {
    const searched = search(maze, { mostPositions: this.brief.mostPositions });
    this.work += WORK_OF_A_BOARD + searched.positions;
    return searched;
  }
}

/** Ice can matter by being in the way, but some of it must be slid on. */
function unusedIn(maze: Maze, story: Story): number {
  const slides = partsOf(maze).includes('ice') ? atLeast(2, countOf('slid', story)) : 0;
  return slides + story.unused.filter(({ kind }) => kind !== 'ice').length;
}

import { DIRECTIONS, type Direction } from '../engine/maze/direction.js';
import { isExit, type Maze, positionOf, stepFrom, type Tile } from '../engine/maze/maze.js';
import { Reached, shortestRoute } from '../engine/maze/routes.js';
import { phrase } from '../engine/phrase.js';
import type { Journal, Step } from '../engine/solvers/solver.js';
import { checkTile } from './maze.js';
import type { OwnStep } from './types.js';
import { show } from './wording.js';

/** By now it is going round in circles, and is given up as lost. */
const MOST_STEPS = 1_000_000;

/** Follows a student's solver to an exit or to its end, and throws at its first false step. */
export function journalOf(maze: Maze, given: Iterable<OwnStep>): Journal {
  const [opening, ...rest] = collect(maze, given);
  const isFlood = rest[0]?.from !== undefined;
  const reached = new Reached(maze);
  const steps: [Step, ...Step[]] = [{ tile: maze.start, heading: 'up', reason: reasonOf(opening) }];

  let last = maze.start;
  for (const step of rest) {
    const fault = (cause: string) => new Error(`Step ${steps.length} ${cause}.`);
    const { tile, from = last } = step;
    if (isFlood !== (step.from !== undefined)) {
      throw fault('differs from step 1: a flood gives `from` at every step, and a rat at none');
    }
    if (isFlood && !reached.has(checkTile(maze, from))) {
      throw fault(`comes from ${nameOf(maze, from)}, which is not explored yet`);
    }
    const heading = headingOf(maze, from, tile);
    if (!heading) {
      throw fault(
        `goes to ${nameOf(maze, tile)}, which is not floor next to ${nameOf(maze, from)}`,
      );
    }
    if (!reached.has(tile)) reached.add(tile, from);
    steps.push({ tile, heading, reason: reasonOf(step) });
    last = tile;
  }

  if (isExit(maze, last)) {
    return { steps, outcome: 'escaped', route: isFlood ? reached.routeTo(last) : undefined };
  }
  const outcome = shortestRoute(maze) ? 'circling' : 'no-exit';
  return { steps, outcome, route: isFlood ? [] : undefined };
}

/**
 * A rat that circles is cut off a few laps after its last new tile. A film of all its steps would
 * skip so many that no lap could be seen.
 */
export function worthWatching(journal: Journal): Journal {
  const [start, ...steps] = journal.steps;
  if (steps.length < MOST_STEPS) return journal;
  const seen = new Set<Tile>();
  const lastNew = steps.map(({ tile }) => seen.size < seen.add(tile).size).lastIndexOf(true);
  return { ...journal, steps: [start, ...steps.slice(0, lastNew + 4 * seen.size)] };
}

/** From the start, which the solver need not give, to the first exit. */
function collect(maze: Maze, given: Iterable<OwnStep>): [OwnStep, ...OwnStep[]] {
  if (!given?.[Symbol.iterator]) {
    throw new TypeError('A solver gives its steps with yield, in a function*, or as an array.');
  }
  const steps: [OwnStep, ...OwnStep[]] = [{ tile: maze.start }];
  let isFirst = true;
  for (const step of given) {
    if (step?.tile === undefined) {
      throw new TypeError(`Step ${steps.length} is ${show(step)}, which has no tile.`);
    }
    // A copy, since a solver may yield one object again and again.
    const own = { ...step, tile: checkTile(maze, step.tile) };
    if (isFirst && own.tile === maze.start) steps[0] = own;
    else steps.push(own);
    if (isExit(maze, own.tile) || steps.length > MOST_STEPS) break;
    isFirst = false;
  }
  return steps;
}

function headingOf(maze: Maze, from: Tile, to: Tile): Direction | undefined {
  return DIRECTIONS.find((way) => stepFrom(maze, from, way) === to);
}

function reasonOf({ reason = '' }: OwnStep) {
  return phrase('reason-own', { reason: String(reason) });
}

function nameOf(maze: Maze, tile: Tile): string {
  const { row, column } = positionOf(maze, tile);
  return `tile ${tile} (row ${row}, column ${column})`;
}

import { type Difference, firstDifference, type Trial, tryRoute } from '../engine/marking.js';
import { type Maze, positionOf, type Tile } from '../engine/maze/maze.js';
import { parOf } from '../engine/par.js';
import { rulesOf } from '../engine/rules/index.js';
import type { Move } from '../engine/rules/rules.js';
import type { SolverName } from '../engine/solvers/index.js';
import type { Walk } from '../engine/solvers/walk.js';
import { walkOf } from '../engine/solvers/walks.js';
import { count } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { pairOf, printJson } from './json.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';
import { print } from './output.js';
import { readRouteArgument } from './route-argument.js';

interface MarkFlags extends MazeFlags {
  readonly as?: SolverName;
  readonly json?: boolean;
}

interface Marked extends Trial {
  readonly maze: Maze;
  readonly moves: readonly Move[];
  readonly rat?: SolverName;
  readonly difference?: Difference;
}

export async function mark(
  file: string,
  route: string,
  flags: MarkFlags,
): Promise<Refusal | undefined> {
  const reading = await readMazeArgument(file, flags);
  if (reading instanceof Refusal) return reading;
  const { maze } = reading;
  const walk = flags.as && walkOfRat(maze, flags.as);
  if (walk instanceof Refusal) return walk;
  const moves = await readRouteArgument(route, rulesOf(maze).moves);
  if (moves instanceof Refusal) return moves;

  const difference = walk && firstDifference(maze, moves, walk);
  const marked: Marked = { ...tryRoute(maze, moves), maze, moves, rat: flags.as, difference };
  if (flags.json) await printJson(factsOf(marked));
  else {
    const report = `${describeTrial(marked)}\n${describeLikeness(marked)}`;
    await print(`${report.trim()}\n`);
  }
  if (!passes(marked)) process.exitCode = 1;
  return undefined;
}

function walkOfRat(maze: Maze, rat: SolverName): Walk | Refusal {
  if (maze.puzzle)
    return new Refusal('The rats know only plain mazes. Leave out --as for a puzzle.');
  const walk = walkOf(maze, rat);
  return walk.route
    ? new Refusal(`${rat} is a flood, which walks no route. --as takes a rat, such as right-hand.`)
    : walk;
}

function passes({ outcome, difference }: Marked): boolean {
  return outcome === 'won' && !difference;
}

function factsOf(marked: Marked) {
  const { maze, moves, outcome, made, tile, rat, difference } = marked;
  return {
    passed: passes(marked),
    won: outcome === 'won',
    outcome,
    length: moves.length,
    made,
    shortest: parOf(maze),
    end: pairOf(maze, tile),
    illegal: outcome === 'illegal' ? { step: made + 1, move: moves[made] } : null,
    as: rat ?? null,
    difference: difference
      ? {
          step: difference.step,
          from: pairOf(maze, difference.from),
          given: difference.given ?? null,
          expected: difference.expected ?? null,
          reason: difference.reason ? english(difference.reason) : null,
        }
      : null,
  };
}

function describeTrial({ maze, moves, outcome, made, tile }: Marked): string {
  const shortest = parOf(maze);
  const par = shortest === null ? 'No route wins.' : `The shortest is ${count(shortest, 'move')}.`;
  const place = placeOf(maze, tile);
  switch (outcome) {
    case 'won': {
      const rest = `It goes on for ${count(moves.length - made, 'move')} after the win, not counted.`;
      return `The route wins in ${count(made, 'move')}. ${par}${made < moves.length ? ` ${rest}` : ''}`;
    }
    case 'caught':
      return `The route fails: move ${made} is caught by the cat at ${place}.`;
    case 'illegal':
      return `The route fails: move ${made + 1} is illegal. From ${place}, the way ${moves[made]} is blocked.`;
    case 'unfinished':
      return `The route does not win: after ${count(made, 'move')} it stops at ${place}. ${par}`;
  }
}

function describeLikeness({ maze, rat, difference }: Marked): string {
  if (!rat) return '';
  if (!difference) return `It is the route of ${rat}, step for step.`;
  const { step, from, given, expected, reason } = difference;
  const does = (move?: Move) => (move ? `goes ${move}` : 'has ended');
  const parting = `at step ${step}. From ${placeOf(maze, from)}, the route ${does(given)} and the rat ${expected ? does(expected) : 'has stopped'}`;
  return `It differs from ${rat} ${parting}. ${reason ? english(reason) : ''}`;
}

/** Counted from 1, as an editor does. */
function placeOf(maze: Maze, tile: Tile): string {
  const { row, column } = positionOf(maze, tile);
  return `row ${row + 1}, column ${column + 1}`;
}

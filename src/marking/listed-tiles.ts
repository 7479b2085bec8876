import { DIRECTIONS, OFFSET } from '../engine/maze/direction.js';
import { type Maze, type Position, positionOf } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import { rulesOf } from '../engine/rules/index.js';
import type { Move } from '../engine/rules/rules.js';
import { list } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { type Find, itemsOf, routeAmong, whereAmong } from './among-lines.js';
import type { Answer, Exercise, Line } from './answer.js';
import { judge } from './judge.js';

// A route as the tiles that it visits, in any of the four ways to count them.

type Pair = readonly [number, number];

interface Counting {
  readonly isRowFirst: boolean;
  readonly from: 0 | 1;
}

/** The tiles, as one counting reads them. */
interface Attempt {
  readonly counting: Counting;
  readonly moves: Move[];
  readonly listsStart: boolean;
  /** Whether no move meets a wall. */
  readonly isClear: boolean;
  /** The first tile that no move leads to. */
  readonly leap?: Pair;
}

const COUNTINGS: readonly Counting[] = [true, false].flatMap((isRowFirst) => [
  { isRowFirst, from: 0 },
  { isRowFirst, from: 1 },
]);

const AXIS = String.raw`(?:['"]?\b(x|y|row|col|column|r|c)['"]?\s*[:=]?\s*)?`;
const PAIR = new RegExp(
  String.raw`${AXIS}(?<![\d.])(-?\d+)\s*(?:[,;]|\]\[)\s*${AXIS}(-?\d+)`,
  'gi',
);
/** With only a space between them, two numbers are a tile if they stand apart from the rest. */
const SPACED_PAIR =
  /(?<=(?:^|[([])\s{0,8}|\b(?:x|row)\W{0,2})(\d{1,9})\s{1,8}(?=\d{1,9}\s{0,8}(?:$|[)\]])|(?:y|col)\w{0,3}\W)/gi;
/** As in `Path from (1, 5) to (2, 3):`, where they name the route and are no part of it. */
const ENDS_IN_A_LABEL = /\bfrom\W{1,2}\d+, ?\d+\W{1,2}to\W{1,2}\d+, ?\d+\W?(?= is\b|:)/i;
/** How NumPy prints a number inside a tuple. */
const NUMPY_NUMBER = /np\.int\d\d\((\d+)\)/g;

export const hasTiles = (line: Line) => pairsIn(line) !== undefined;

export function readListedTiles(
  lines: readonly Line[],
  exercise: Exercise,
): Answer | Refusal | undefined {
  const route = routeAmong(lines.flatMap((line) => pairsIn(line) ?? []));
  if (!route || route instanceof Refusal) return route;
  const pairs = itemsOf(route);
  if (pairs.length < 2) return undefined;

  const attempts = countingsFor(route[0]?.line.text ?? '').flatMap(
    (counting) => follow(pairs, counting, exercise.maze) ?? [],
  );
  const [best, ...rivals] = likeliestOf(attempts);
  if (!best) {
    return new Refusal(
      `Its first tile, ${spell(pairs[0])}, is not the start or next to it, as row and column or as x and y, from 0 or from 1. List the tiles from the start to the exit.`,
    );
  }
  const answerOf = ({ moves }: Attempt): Answer => ({ form: 'tiles', moves });
  const passes = (attempt: Attempt) => judge(exercise, answerOf(attempt)).passed;
  const others = rivals.filter(({ moves }) => moves.join() !== best.moves.join());
  const unsettled = `The start and the walls don't settle whether its tiles are ${list([best, ...others].map(nameOf), 'or')}`;
  if (best.leap) {
    return new Refusal(
      `Read as ${nameOf(best)}, no move leads to ${spell(best.leap)} from the tile before it.`,
    );
  }
  if (others.length > 0 && ![best, ...others].every(passes)) {
    return new Refusal(`${unsettled}. Name them, as in \`row 1, col 5\`.`);
  }
  const doubt = others.length > 0 ? `. ${unsettled}, but it passes either way` : '';
  return { ...answerOf(best), readAs: `tiles, ${nameOf(best)}${whereAmong(route, lines)}${doubt}` };
}

function pairsIn(line: Line): Find<Pair> | undefined {
  const text = line.text
    .replace(ENDS_IN_A_LABEL, '')
    .replace(NUMPY_NUMBER, '$1')
    .replace(SPACED_PAIR, '$1, ');
  const items = Array.from(text.matchAll(PAIR), (pair): Pair => [Number(pair[2]), Number(pair[4])]);
  return items.length > 0 ? { line, around: text.replace(PAIR, ''), items } : undefined;
}

/** Programs use `x` for the row as often as not, so only `row` and `col` rule a counting out. */
function countingsFor(text: string): readonly Counting[] {
  const [first] = /\b(?:row|col)/i.exec(text) ?? [];
  if (!first) return COUNTINGS;
  return COUNTINGS.filter(({ isRowFirst }) => isRowFirst === (first.toLowerCase() === 'row'));
}

/** Undefined if the tiles don't begin at the start, or one move from it. */
function follow(pairs: readonly Pair[], counting: Counting, maze: Maze): Attempt | undefined {
  const rules = rulesOf(maze);
  const moves: Move[] = [];
  let state = rules.start(maze);
  let here = positionOf(maze, state.player);
  let [listsStart, isClear] = [false, true];
  for (const [index, pair] of pairs.entries()) {
    const target = placeOf(pair, counting);
    const isStill = isSame(here, target);
    if (index === 0) listsStart = isStill;
    if (isStill && (index === 0 || !rules.moves.includes('wait'))) continue;
    // In a puzzle, a slide or a hole can end a move far from where it began.
    const arrives = (move: Move) => {
      const moved = rules.move(maze, state, move);
      return !(moved instanceof Problem) && isSame(positionOf(maze, moved.state.player), target);
    };
    const move = rules.moves.find(arrives) ?? wayBetween(here, target);
    if (!move)
      return index === 0 ? undefined : { counting, moves, listsStart, isClear, leap: pair };
    const moved = rules.move(maze, state, move);
    if (moved instanceof Problem) isClear &&= rules.outcome(maze, state) === 'won';
    else state = moved.state;
    moves.push(move);
    here = target;
  }
  return { counting, moves, listsStart, isClear };
}

/** Those that the start and the walls favour. */
function likeliestOf(attempts: readonly Attempt[]): Attempt[] {
  const merit = ({ isClear, listsStart }: Attempt) => 2 * Number(isClear) + Number(listsStart);
  const most = Math.max(...attempts.map(merit));
  return attempts.filter((attempt) => merit(attempt) === most);
}

function placeOf([first, second]: Pair, { isRowFirst, from }: Counting): Position {
  const [row, column] = isRowFirst ? [first, second] : [second, first];
  return { row: row - from, column: column - from };
}

function wayBetween(from: Position, to: Position): Move | undefined {
  return DIRECTIONS.find((way) =>
    isSame({ row: from.row + OFFSET[way].row, column: from.column + OFFSET[way].column }, to),
  );
}

function isSame(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

function nameOf({ counting: { isRowFirst, from } }: Attempt): string {
  return `${isRowFirst ? 'row and column' : 'x and y'} from ${from}`;
}

function spell(pair: Pair | undefined): string {
  return `(${pair?.join(', ')})`;
}

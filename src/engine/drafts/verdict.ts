import type { Maze } from '../maze/maze.js';
import { PARTS, PIECE_KINDS, PIECES, type PieceKind } from '../parts/index.js';
import { type Phrase, phrase } from '../phrase.js';
import { mazeOfPlan, type Plan } from '../puzzles/mixing/plan.js';
import { partsOf, withoutPart } from '../puzzles/pieces.js';
import { walledOffFloor } from '../puzzles/quality.js';
import { MOST_POSITIONS, search } from '../search.js';
import { nameOf } from './brushes.js';
import { countOf } from './plans.js';

/** A draft's par and the pieces of its parts that don't matter, or why it can't be played. */
export type Verdict =
  { readonly par: number; readonly idle: readonly PieceKind[] } | { readonly flaw: Phrase };

/** For all of a verdict's searches together: a few milliseconds, so that a press can afford it. */
const QUICK_POSITIONS = 5000;
/** For each search of whether a part matters. Past it, the part is taken to. */
const POSITIONS_A_PART = 200_000;

/** A part words its check for someone with a file. These fit one line of a phone. */
const IN_BRIEF: Readonly<Record<string, string>> = {
  'puzzle-door-without-key': 'verdict-door-without-key',
  'puzzle-hole-without-twin': 'verdict-hole-without-twin',
};

/** Null if it takes a longer search. */
export function quickVerdictOn(plan: Plan): Verdict | null {
  let left = QUICK_POSITIONS;
  const verdict = judge(plan, (maze) => {
    const { line, isCutShort, positions } = search(maze, { mostPositions: Math.max(0, left) });
    left = isCutShort ? -1 : left - positions;
    return isCutShort ? undefined : (line?.length ?? null);
  });
  return left < 0 ? null : verdict;
}

/** It can take seconds. */
export function verdictOn(plan: Plan): Verdict {
  return judge(plan, (maze, mostPositions) => {
    const { line, isCutShort } = search(maze, { mostPositions });
    return isCutShort ? undefined : (line?.length ?? null);
  });
}

/** Null if nothing wins, and undefined if the search was cut short. */
type FindPar = (maze: Maze, mostPositions: number) => number | null | undefined;

function judge(plan: Plan, findPar: FindPar): Verdict {
  const maze = mazeOfPlan(plan);
  const flaw = findMissing(plan) ?? findWalledOff(maze);
  if (flaw) return { flaw };
  const par = findPar(maze, MOST_POSITIONS);
  if (par === undefined) return { flaw: phrase('verdict-too-intricate') };
  if (par === null) return { flaw: phrase('verdict-no-way-out') };
  const idleParts = partsOf(maze).filter(
    (part) => findPar(withoutPart(maze, part), POSITIONS_A_PART) === par,
  );
  const isIdle = (kind: PieceKind) => idleParts.includes(PIECES[kind].part);
  return { par, idle: PIECE_KINDS.filter((kind) => isIdle(kind) && countOf(plan, kind) > 0) };
}

function findMissing(plan: Plan): Phrase | undefined {
  if (countOf(plan, 'start') === 0) return phrase('verdict-no-start');
  if (countOf(plan, 'exit') === 0) return phrase('verdict-no-exit');
  const drawn = {
    count: (kind: PieceKind) => countOf(plan, kind),
    letter: (kind: PieceKind) => `\`${PIECES[kind].glyph}\``,
  };
  const problem = PARTS.map((part) => part.check?.(drawn)).find(Boolean);
  return problem && phrase(IN_BRIEF[problem.code] ?? problem.code, problem.args);
}

function findWalledOff(maze: Maze): Phrase | undefined {
  const tiles = new Set(walledOffFloor(maze));
  const needed = maze.puzzle?.pieces.find(
    ({ kind, tile }) => PIECES[kind].barsExit && tiles.has(tile),
  );
  const brush = maze.exits.every((exit) => tiles.has(exit)) ? 'exit' : needed?.kind;
  return brush && phrase('verdict-walled-off', { name: nameOf(brush) });
}

import type { Maze } from './maze/maze.js';
import { PositionSet } from './rules/position-set.js';
import type { Move, State } from './rules/rules.js';
import { Turn } from './rules/turn.js';

export const MOST_POSITIONS = 1_000_000;

/** Long slides cost time but make no positions, so the tiles crossed are limited too. */
const TILES_A_POSITION = 40;

export interface Searched {
  /** The fewest moves that win. Null if none do, or if the search was cut short. */
  readonly line: Move[] | null;
  /** It met more positions than it was allowed, so it is not known whether anything wins. */
  readonly isCutShort: boolean;
  readonly positions: number;
}

interface Scope {
  /** The start, unless it is given. */
  readonly from?: State;
  readonly mostPositions?: number;
}

/** A breadth-first search of positions, under whatever rules the maze has. */
export function search(maze: Maze, { from, mostPositions = MOST_POSITIONS }: Scope = {}): Searched {
  const turn = new Turn(maze);
  const { places, moves } = turn;
  const met = new PositionSet(places.length);
  const end = (line: Move[] | null, isCutShort = false) => ({
    line,
    isCutShort,
    positions: met.size,
  });
  if (from && turn.load(from).judge()) return end(turn.outcome === 'won' ? [] : null);

  met.numberOf(places);
  // A try is one move from one position. They are numbered in the order in which they are made.
  const firstTries = [0];
  let tilesLeft = TILES_A_POSITION * mostPositions;
  for (let number = 0; number < met.size; number++) {
    if (met.size > mostPositions || tilesLeft < 0) return end(null, true);
    let tried = number * moves.length - 1;
    for (const move of moves) {
      tried++;
      turn.loadPlaces(met.list, number * places.length);
      if (!turn.play(move)) continue;
      tilesLeft -= turn.arrivals;
      if (turn.outcome === 'won') return end(lineTo(tried, firstTries, moves));
      if (!turn.outcome && met.numberOf(places) === firstTries.length) firstTries.push(tried);
    }
  }
  return end(null);
}

/** The fewest moves that win; null if none are found. */
export function bestLine(maze: Maze, from?: State): Move[] | null {
  return search(maze, { from }).line;
}

/** `firstTries` has, for each position, the try that first led to it. */
function lineTo(last: number, firstTries: readonly number[], moves: readonly Move[]): Move[] {
  const line: Move[] = [];
  for (let tried = last; ; ) {
    line.push(moves[tried % moves.length] ?? 'wait');
    const before = Math.floor(tried / moves.length);
    if (before === 0) return line.reverse();
    tried = firstTries[before] ?? 0;
  }
}

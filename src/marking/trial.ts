import type { Maze, Tile } from '../engine/maze/maze.js';
import { type Phrase, Problem } from '../engine/phrase.js';
import { rulesOf } from '../engine/rules/index.js';
import type { Move } from '../engine/rules/rules.js';
import { movesOf } from '../engine/solvers/moves.js';
import { stepAt, type Walk } from '../engine/solvers/walk.js';

/** What came of playing a route. As in a game, it ends at a win, whatever follows. */
export interface Trial {
  readonly outcome: 'won' | 'caught' | 'illegal' | 'unfinished';
  /** How many of its moves were made. An illegal one is not. */
  readonly made: number;
  /** Where those lead. */
  readonly tile: Tile;
}

export function tryRoute(maze: Maze, moves: readonly Move[]): Trial {
  const rules = rulesOf(maze);
  let state = rules.start(maze);
  for (const [made, move] of moves.entries()) {
    const moved = rules.move(maze, state, move);
    if (moved instanceof Problem) return { outcome: 'illegal', made, tile: state.player };
    state = moved.state;
    const outcome = rules.outcome(maze, state);
    if (outcome) return { outcome, made: made + 1, tile: state.player };
  }
  return { outcome: 'unfinished', made: moves.length, tile: state.player };
}

/** Where a route first parts from a rat's walk. A move is absent if that one has ended. */
export interface Difference {
  readonly step: number;
  readonly from: Tile;
  readonly given?: Move;
  readonly expected?: Move;
  readonly reason?: Phrase;
}

export function firstDifference(
  maze: Maze,
  moves: readonly Move[],
  walk: Walk,
): Difference | undefined {
  const rats = movesOf(maze, walk);
  for (let made = 0; made < Math.max(moves.length, rats.length); made++) {
    const [given, expected] = [moves[made], rats[made]];
    if (given === expected) continue;
    const reason = expected && stepAt(walk, made + 1).reason;
    return { step: made + 1, from: stepAt(walk, made).tile, given, expected, reason };
  }
  return undefined;
}

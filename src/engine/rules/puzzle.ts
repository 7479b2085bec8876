import type { Maze } from '../maze/maze.js';
import { ILLEGAL_MOVE, type Rules } from './rules.js';
import { Turn } from './turn.js';

/** The rules of one puzzle. Each call loads its state first, so they can share a `Turn`. */
export function puzzleRules(maze: Maze): Rules {
  const turn = new Turn(maze);
  const start = turn.toState();
  const drawn = turn.groups
    .filter(({ kind }) => maze.puzzle?.pieces.some((piece) => piece.kind === kind))
    .reverse();
  return {
    moves: turn.moves,
    allowsDash: turn.groups.length > 0 && turn.groups.every(({ rules }) => rules.allowsDash),
    start: () => start,
    move(_, state, move) {
      const record = { path: [], events: [] };
      turn.record = record;
      const isLegal = turn.load(state).play(move);
      turn.record = undefined;
      return isLegal ? { state: turn.toState(), ...record } : ILLEGAL_MOVE;
    },
    outcome: (_, state) => turn.load(state).judge(),
    key: (_, state) => turn.load(state).places.join(),
    pieces(_, state) {
      turn.load(state);
      return drawn
        .filter(({ rules }) => !rules.isGone?.(turn))
        .flatMap((group) => group.tiles().map((tile) => ({ kind: group.kind, tile })));
    },
  };
}

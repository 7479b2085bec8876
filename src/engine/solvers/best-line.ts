import type { Direction } from '../maze/direction.js';
import type { Maze } from '../maze/maze.js';
import { type Phrase, Problem, phrase } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import type { Move, Moved, State } from '../rules/rules.js';
import { bestLine } from '../search.js';
import type { Solver, Step } from './solver.js';

/** The rat plays a puzzle in the fewest moves. A step is one move, however far it goes. */
export const playBestLine: Solver = (maze) => {
  const rules = rulesOf(maze);
  const moves = bestLine(maze) ?? [];
  let state = rules.start(maze);
  let heading: Direction = moves.find((move) => move !== 'wait') ?? 'up';
  const opening = phrase('reason-line-begins', { moves: moves.length });
  const steps: [Step, ...Step[]] = [{ tile: state.player, heading, reason: opening }];
  const line: Moved[] = [{ state, path: [state.player] }];

  for (const move of moves) {
    const moved = rules.move(maze, state, move);
    if (moved instanceof Problem) throw new RangeError('The best line has an illegal move.');
    if (move !== 'wait') heading = move;
    steps.push({ tile: moved.state.player, heading, reason: reasonFor(maze, state, move, moved) });
    line.push(moved);
    state = moved.state;
  }
  return { steps, line, outcome: moves.length > 0 ? 'escaped' : 'no-exit' };
};

/** It tells what the move did, which needs no knowledge of the kind of puzzle. */
function reasonFor(maze: Maze, before: State, move: Move, { state, path }: Moved): Phrase {
  const rules = rulesOf(maze);
  const [were, are] = [rules.pieces(maze, before), rules.pieces(maze, state)];
  const way = phrase(`move-${move}`);
  if (rules.outcome(maze, state) === 'won') return phrase('reason-line-wins', { way });
  if (move === 'wait') return phrase('reason-line-waits');
  if (are.length < were.length) return phrase('reason-line-eats', { way, left: are.length });
  if (are[0]?.kind === 'cat') {
    const isStuck = are[0].tile === were[0]?.tile;
    return isStuck
      ? phrase('reason-line-cat-stuck', { way })
      : phrase('reason-line-chased', { way });
  }
  if (are[0]?.kind === 'cheese') return phrase('reason-line-to-cheese', { way });
  return rules.allowsDash
    ? phrase('reason-line-to-exit', { way })
    : phrase('reason-line-slides', { way, tiles: path.length });
}

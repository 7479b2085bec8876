import type { Maze } from './maze/maze.js';
import { Problem } from './phrase.js';
import { rulesOf } from './rules/index.js';
import type { Move, State } from './rules/rules.js';

interface Node {
  readonly state: State;
  readonly arrival?: { readonly from: Node; readonly move: Move };
}

/** The fewest moves that win, under whatever rules the maze has; null if none do. */
export function bestLine(maze: Maze, from: State = rulesOf(maze).start(maze)): Move[] | null {
  const rules = rulesOf(maze);
  const seen = new Set([rules.key(from)]);
  const queue: Node[] = [{ state: from }];
  for (const node of queue) {
    const outcome = rules.outcome(maze, node.state);
    if (outcome === 'won') return lineTo(node);
    if (outcome === 'caught') continue;
    for (const move of rules.moves) {
      const moved = rules.move(maze, node.state, move);
      if (moved instanceof Problem || seen.has(rules.key(moved.state))) continue;
      seen.add(rules.key(moved.state));
      queue.push({ state: moved.state, arrival: { from: node, move } });
    }
  }
  return null;
}

function lineTo(end: Node): Move[] {
  const moves: Move[] = [];
  for (let { arrival } = end; arrival; { arrival } = arrival.from) moves.push(arrival.move);
  return moves.reverse();
}

import type { Maze } from './maze/maze.js';
import { Problem } from './phrase.js';
import { rulesOf } from './rules/index.js';
import type { Move, State } from './rules/rules.js';

/** The fewest moves that win, under whatever rules the maze has; null if none do. */
export function bestLine(maze: Maze, from: State = rulesOf(maze).start(maze)): Move[] | null {
  const rules = rulesOf(maze);
  const arrivals = new Arrivals(rules.keyCount(maze), rules.key(maze, from), rules.moves);
  // Only the newest states are held: a big puzzle has 700,000 in all.
  for (let frontier = [from]; frontier.length > 0; ) {
    const next: State[] = [];
    for (const state of frontier) {
      const key = rules.key(maze, state);
      const outcome = rules.outcome(maze, state);
      if (outcome === 'won') return arrivals.lineTo(key);
      if (outcome === 'caught') continue;
      for (const move of rules.moves) {
        const moved = rules.move(maze, state, move);
        if (moved instanceof Problem) continue;
        if (arrivals.add(rules.key(maze, moved.state), key, move)) next.push(moved.state);
      }
    }
    frontier = next;
  }
  return null;
}

/** How a search first came to each state: from which key, and by which move. */
class Arrivals {
  readonly #from: Uint32Array;
  /** Moves count from 1 here, which leaves 0 for none. */
  readonly #by: Uint8Array;

  constructor(
    keyCount: number,
    private readonly first: number,
    private readonly moves: readonly Move[],
  ) {
    this.#from = new Uint32Array(keyCount);
    this.#by = new Uint8Array(keyCount);
  }

  /** Whether the state is new. */
  add(key: number, from: number, move: Move): boolean {
    if (this.#by[key] || key === this.first) return false;
    this.#from[key] = from;
    this.#by[key] = this.moves.indexOf(move) + 1;
    return true;
  }

  lineTo(end: number): Move[] {
    const line: Move[] = [];
    for (let key = end; ; key = this.#from[key] ?? this.first) {
      const move = this.moves[(this.#by[key] ?? 0) - 1];
      if (!move) return line.reverse();
      line.push(move);
    }
  }
}

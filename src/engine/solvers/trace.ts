import type { Maze, Piece, Tile } from '../maze/maze.js';
import { rulesOf } from '../rules/index.js';
import { type Mark, markAt } from './marks.js';
import type { Step } from './solver.js';
import { lastStepOf, stepAt, type Walk } from './walk.js';

/** What a walk has left on its maze by a given step. It only goes forward, and replays nothing. */
export class Trace {
  #number = 0;

  constructor(
    private readonly maze: Maze,
    private readonly walk: Walk,
  ) {}

  /** The step that it has come to. */
  get step(): Step {
    return stepAt(this.walk, this.#number);
  }

  /** From the start to the rat; for a flood, empty until its last step. */
  get route(): readonly Tile[] {
    const { tiles, marks, route, line } = this.walk;
    if (line) return line.slice(0, this.#number + 1).flatMap(({ path }) => path);
    if (route) return this.#number === lastStepOf(this.walk) ? [...route] : [];
    const { start } = this.maze;
    const back: Tile[] = [];
    for (let step = this.#number; tiles[step] !== start; step = marks.behind[step] ?? 0) {
      back.push(tiles[step] ?? start);
    }
    return [start, ...back.reverse()];
  }

  /** A puzzle's pieces, as they now stand. */
  get pieces(): Piece[] {
    const moved = this.walk.line?.[this.#number];
    return moved ? rulesOf(this.maze).pieces(this.maze, moved.state) : [];
  }

  markAt(tile: Tile): Mark {
    return markAt(this.walk.marks, tile, this.#number);
  }

  advanceTo(number: number): this {
    this.#number = Math.max(this.#number, Math.min(number, lastStepOf(this.walk)));
    return this;
  }
}

export function finalTrace(maze: Maze, walk: Walk): Trace {
  return new Trace(maze, walk).advanceTo(lastStepOf(walk));
}

import type { Maze, Tile } from '../maze/maze.js';
import { lastStepOf, type Step, stepAt, type Walk } from './solver.js';

/** `spent` is what a rat backed out of, or what a flood explored. */
export type Mark = 'untouched' | 'route' | 'spent';

/** The marks that a walk has left on its maze by a given step. It only goes forward. */
export class Trace {
  #number = 0;
  readonly #marks: Mark[];
  #route: Tile[] = [];

  constructor(
    maze: Maze,
    private readonly walk: Walk,
  ) {
    this.#marks = new Array<Mark>(maze.kinds.length).fill('untouched');
    this.#mark();
  }

  /** The step that it has come to. */
  get step(): Step {
    return stepAt(this.walk, this.#number);
  }

  /** From the start to the rat; for a flood, empty until its last step. */
  get route(): readonly Tile[] {
    return this.#route;
  }

  markAt(tile: Tile): Mark {
    return this.#marks[tile] ?? 'untouched';
  }

  advanceTo(number: number): this {
    while (this.#number < Math.min(number, lastStepOf(this.walk))) {
      this.#number++;
      this.#mark();
    }
    return this;
  }

  #mark(): void {
    if (this.walk.route) this.#markFlood(this.walk.route);
    else this.#markRat(this.step.tile);
  }

  #markFlood(found: readonly Tile[]): void {
    this.#marks[this.step.tile] = 'spent';
    if (this.#number < lastStepOf(this.walk)) return;
    this.#route = [...found];
    for (const tile of found) this.#marks[tile] = 'route';
  }

  #markRat(tile: Tile): void {
    if (this.#marks[tile] === 'route') {
      const backedOutOf = this.#route.splice(this.#route.lastIndexOf(tile) + 1);
      for (const spent of backedOutOf) this.#marks[spent] = 'spent';
    } else {
      this.#route.push(tile);
      this.#marks[tile] = 'route';
    }
  }
}

export function finalTrace(maze: Maze, walk: Walk): Trace {
  return new Trace(maze, walk).advanceTo(lastStepOf(walk));
}

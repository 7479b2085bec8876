import type { Tile } from '../maze/maze.js';

/** Which rooms are joined already: a union-find. */
export class Regions {
  readonly #parents = new Map<Tile, Tile>();

  /** The one room that stands for all those joined to this one. */
  of(room: Tile): Tile {
    const passed: Tile[] = [];
    let root = room;
    for (let up = this.#parents.get(root); up !== undefined; up = this.#parents.get(root)) {
      passed.push(root);
      root = up;
    }
    for (const each of passed) this.#parents.set(each, root);
    return root;
  }

  /** False if they were one region already, so that a door between them would make a loop. */
  merge(room: Tile, other: Tile): boolean {
    const [kept, merged] = [this.of(room), this.of(other)];
    if (kept !== merged) this.#parents.set(merged, kept);
    return kept !== merged;
  }
}

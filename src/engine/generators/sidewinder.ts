import type { Tile } from '../maze/maze.js';
import { pick } from './draws.js';
import type { Generator } from './site.js';

/** Cuts each row into runs of random length, and opens one door upwards from each run. */
export const sidewinder: Generator = (site, below) => {
  for (const row of site.rows) {
    const isTop = row === site.rows[0];
    let run: Tile[] = [];
    for (const room of row) {
      run.push(room);
      if (room !== row.at(-1) && (isTop || below(2) === 0)) {
        site.join(room, room + 2);
      } else if (!isTop) {
        const under = pick(run, below);
        site.join(under, under - 2 * site.width);
        run = [];
      }
    }
  }
};

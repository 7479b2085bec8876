import { pick } from './draws.js';
import type { Generator } from './site.js';

/** Digs on at random, and when hemmed in backs up to the last room with a way on. */
export const backtracker: Generator = (site, below) => {
  const path = [pick(site.rooms, below)];
  for (let room = path.pop(); room !== undefined; room = path.pop()) {
    const closed = site.closedAround(room);
    if (closed.length === 0) continue;
    const next = pick(closed, below);
    site.join(room, next);
    path.push(room, next);
  }
};

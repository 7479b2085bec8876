import { pick } from './draws.js';
import type { Generator } from './site.js';

/** Joins each room to the one above it or the one to its left, on the toss of a coin. */
export const binaryTree: Generator = (site, below) => {
  for (const room of site.rooms.slice(1)) {
    const earlier = site.around(room).filter((next) => next < room);
    site.join(pick(earlier, below), room);
  }
};

import { drain, pick } from './draws.js';
import type { Generator } from './site.js';

/** Spreads from one room, each time adding a random room that borders the maze so far. */
export const prim: Generator = (site, below) => {
  const first = pick(site.rooms, below);
  site.open([first]);
  const frontier = site.around(first);
  for (const room of drain(frontier, below)) {
    const newlyBordering = site.closedAround(room).filter((next) => !site.openAround(next).length);
    site.join(pick(site.openAround(room), below), room);
    frontier.push(...newlyBordering);
  }
};

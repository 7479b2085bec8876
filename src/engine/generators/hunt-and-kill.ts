import { pick } from './draws.js';
import type { Generator } from './site.js';

/** Digs on at random, and when hemmed in hunts from the top for a closed room beside the maze. */
export const huntAndKill: Generator = (site, below) => {
  // It begins in the first room, so the first closed one always has an open one above or left.
  for (const hunted of site.rooms) {
    if (site.isOpen(hunted)) continue;
    if (hunted !== site.firstRoom) site.join(pick(site.openAround(hunted), below), hunted);
    for (let room = hunted; site.closedAround(room).length > 0; ) {
      const next = pick(site.closedAround(room), below);
      site.join(room, next);
      room = next;
    }
  }
};

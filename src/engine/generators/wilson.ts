import type { Tile } from '../maze/maze.js';
import { drain, pick } from './draws.js';
import type { Generator } from './site.js';

/** Wanders from a closed room until it meets the maze, then digs that walk without its loops. */
export const wilson: Generator = (site, below) => {
  site.open([pick(site.rooms, below)]);
  for (const first of drain([...site.rooms], below)) {
    // Keeping only the last way out of each room is what erases the loops.
    const wayOn = new Map<Tile, Tile>();
    for (let room = first; !site.isOpen(room); ) {
      const next = pick(site.around(room), below);
      wayOn.set(room, next);
      room = next;
    }
    for (let room = first, next = wayOn.get(room); next !== undefined; next = wayOn.get(room)) {
      site.join(room, next);
      room = next;
    }
  }
};

import { pick } from './draws.js';
import type { Generator } from './site.js';

/** Digs mostly from the newest room, for winding corridors; sometimes from any, for branches. */
export const growingTree: Generator = (site, below) => {
  const growing = [site.firstRoom];
  while (growing.length > 0) {
    const index = below(4) < 3 ? growing.length - 1 : below(growing.length);
    const room = growing[index] ?? site.firstRoom;
    const closed = site.closedAround(room);
    if (closed.length === 0) {
      growing.splice(index, 1);
    } else {
      const next = pick(closed, below);
      site.join(room, next);
      growing.push(next);
    }
  }
};

import { pick } from './draws.js';
import type { Generator } from './site.js';

/** Wanders until it has been everywhere, opening the door by which it first enters each room. */
export const aldousBroder: Generator = (site, below) => {
  let room = pick(site.rooms, below);
  for (let closed = site.rooms.length - 1; closed > 0; ) {
    const next = pick(site.around(room), below);
    if (!site.isOpen(next)) {
      site.join(room, next);
      closed--;
    }
    room = next;
  }
};

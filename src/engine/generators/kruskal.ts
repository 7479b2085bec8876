import { drain } from './draws.js';
import { Regions } from './regions.js';
import type { Generator } from './site.js';

/** Takes the walls in a random order, and opens each that parts two regions. */
export const kruskal: Generator = (site, below) => {
  const regions = new Regions();
  for (const [room, next] of drain(site.walls(), below)) {
    if (regions.merge(room, next)) site.join(room, next);
  }
};

import type { Grid } from '../maze/maze.js';
import type { RandomBelow } from '../seeded-random.js';
import { drain } from './draws.js';
import type { Site } from './site.js';

/** A maze with no loops has this many walls left between its rooms, and each can make one. */
export function mostLoops({ width, height }: Grid): number {
  return ((width - 3) / 2) * ((height - 3) / 2);
}

export function addLoops(site: Site, loops: number, below: RandomBelow): void {
  if (loops === 0) return;
  for (const wall of [...drain(site.walls(), below)].slice(0, loops)) site.join(...wall);
}

import type { Tile } from '../engine/maze/maze.js';
import type { Scene } from '../engine/scene.js';

/** Where the cat has the player, or the rat, if it has. */
export function catchIn({ pieces }: Scene): Tile | undefined {
  const cat = pieces.find(({ kind }) => kind === 'cat');
  return pieces.some((other) => other !== cat && other.tile === cat?.tile) ? cat?.tile : undefined;
}

/** An exit is shut while there is cheese to eat. */
export function isExitShut({ pieces }: Scene): boolean {
  return pieces.some(({ kind }) => kind === 'cheese');
}

import { isExit, stepFrom } from '../maze/maze.js';
import type { Part } from './part.js';

/** The rat pushes a crate one tile by walking into it. It is wall to everything else. */
export const crate: Part<'crate'> = {
  name: 'crate',
  news: [],
  routine: ['crate-pushed'],
  pieces: {
    crate: {
      glyph: '$',
      most: 6,
      isLoose: true,
      blocks: () => true,
      giveWay(turn, crates, tile) {
        const to = stepFrom(turn.maze, tile, turn.heading);
        if (to === undefined || isExit(turn.maze, to) || turn.isBlocked(to, 'crate')) return false;
        turn.tell('crate-pushed');
        turn.shift(crates, tile, to);
        return true;
      },
    },
  },
};

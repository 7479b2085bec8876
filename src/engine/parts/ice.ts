import type { Part } from './part.js';

/** A rat that steps on ice slides on, unless it has just pushed. */
export const ice: Part<'ice'> = {
  name: 'ice',
  news: [],
  routine: ['slid'],
  pieces: {
    ice: {
      glyph: '=',
      onArrival(turn) {
        if (turn.hasPushed) return;
        if (turn.arrivals === 1) turn.tell('slid');
        turn.keepGoing();
      },
    },
  },
};

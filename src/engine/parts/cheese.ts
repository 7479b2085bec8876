import type { Part } from './part.js';

/** Until every cheese is eaten, the exit is plain floor. */
export const cheese: Part<'cheese'> = {
  name: 'cheese',
  news: ['cheese-eaten', 'exit-barred-by-cheese'],
  pieces: {
    cheese: {
      glyph: 'o',
      most: 10,
      isLoose: true,
      barsExit: true,
      isSought: true,
      allowsDash: true,
      blocks: (mover) => mover === 'crate',
      onArrival(turn, cheeses) {
        cheeses.remove(turn.rat);
        turn.tell('cheese-eaten', cheeses.count);
      },
    },
  },
};

import type { Part } from './part.js';

/** A trap catches the rat. A piece that enters it vanishes, and the trap with it. */
export const trap: Part<'trap'> = {
  name: 'trap',
  news: ['caught-by-trap', 'cat-trapped', 'crate-trapped'],
  pieces: {
    trap: {
      glyph: 'x',
      most: 10,
      isLoose: true,
      catches: true,
      onEntry(turn, traps, mover, tile) {
        traps.remove(tile);
        mover.remove(tile);
        turn.tell(`${mover.kind}-trapped`, mover.count);
      },
    },
  },
};

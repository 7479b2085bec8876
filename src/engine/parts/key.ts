import { Problem } from '../phrase.js';
import type { Turn } from '../rules/turn.js';
import type { Part } from './part.js';

const isKeyTaken = (turn: Turn) => turn.count('key') === 0;

/** A door is wall until the rat takes the key. Then every door is floor, for cats too. */
export const key: Part<'key', 'key' | 'door'> = {
  name: 'key',
  news: ['doors-open'],
  pieces: {
    key: {
      glyph: 'k',
      most: 1,
      isLoose: true,
      isSought: true,
      blocks: (mover) => mover === 'crate',
      onArrival(turn, keys) {
        keys.remove(turn.rat);
        turn.tell('doors-open', turn.count('door'));
      },
    },
    door: { glyph: 'D', blocks: (_, turn) => !isKeyTaken(turn), isGone: isKeyTaken },
  },
  check: ({ count, letter }) =>
    count('door') > 0 && count('key') === 0
      ? new Problem('puzzle-door-without-key', { door: letter('door'), key: letter('key') })
      : undefined,
};

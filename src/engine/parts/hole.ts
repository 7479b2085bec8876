import { Problem } from '../phrase.js';
import type { Part, PieceRules } from './part.js';

const PAIRS = ['hole1', 'hole2'] as const;

const pair = (glyph: string): PieceRules => ({
  glyph,
  isLinked: true,
  blocks: (mover) => mover === 'crate',
  onArrival(turn, holes) {
    turn.tell('hole-used');
    turn.jumpTo(holes.tiles().find((tile) => tile !== turn.rat) ?? turn.rat);
  },
});

/** A rat that steps into a mouse hole comes out of its twin. To cats they are floor. */
export const hole: Part<'hole', (typeof PAIRS)[number]> = {
  name: 'hole',
  news: ['hole-used'],
  pieces: { hole1: pair('1'), hole2: pair('2') },
  check({ count, letter }) {
    const odd = PAIRS.find((kind) => count(kind) !== 0 && count(kind) !== 2);
    return (
      odd && new Problem('puzzle-hole-without-twin', { letter: letter(odd), count: count(odd) })
    );
  },
};

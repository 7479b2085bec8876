import type { Level } from '../levels.js';
import type { Brief } from './grade.js';

interface MixLevel extends Omit<Brief, 'aim'> {
  /** What a width or a height is drawn from, border included. */
  readonly sides: readonly number[];
  /** The least and the most that the wanted par is drawn from. */
  readonly aims: readonly [number, number];
  /** Each has a glyph for every piece, and one for all the ice. */
  readonly casts: readonly string[];
  /** After each so much work, one more point of lack is put up with. */
  readonly workAPoint: number;
}

const castsOf = (...lines: string[]) => lines.join(' ').split(' ');

/** A trap comes only with a cat or a crate: with nothing to fall into it, it is just a wall. */
export const MIX_LEVELS: Record<Level, MixLevel> = {
  easy: {
    sides: [7, 8, 8, 9, 9],
    leastPar: 8,
    mostPar: 15,
    aims: [9, 13],
    mostEase: 0.3,
    mostPositions: 1000,
    workAPoint: 80_000,
    casts: castsOf('Cx CkD C$ Coo C11 C= =$ =oo =kD $x $$x $oo $kD $11'),
  },
  medium: {
    sides: [8, 9, 9, 10, 11],
    leastPar: 14,
    mostPar: 26,
    aims: [17, 24],
    mostEase: 0.1,
    mostPositions: 2500,
    workAPoint: 160_000,
    casts: castsOf(
      'CCx CkD C$ Cooo C11 C= =$ =ooo $$x $$oo $$kD',
      'CxkD C=oo C11o =$x =$o =11oo $xkD $11o =kDoo',
    ),
  },
  hard: {
    sides: [9, 10, 10, 11, 11],
    leastPar: 22,
    mostPar: 45,
    aims: [26, 38],
    mostEase: 0.04,
    mostPositions: 5000,
    workAPoint: 220_000,
    casts: castsOf(
      'CCx C$ =$ $$xx',
      'CCxkD C=oo C$kD C11oo C11kD CCxoo C=11 C=kD =$x =$oo =$kD =$11 =1122ooo $$xkD $$xoo $$11o',
    ),
  },
};

import { pick } from '../../generators/draws.js';
import type { Maze } from '../../maze/maze.js';
import type { RandomBelow } from '../../seeded-random.js';
import type { Level } from '../levels.js';
import { type Grade, Grader } from './grade.js';
import { improve, isBetter } from './improve.js';
import { cropped } from './plan.js';
import { sketch } from './sketch.js';
import { trim } from './trim.js';

/**
 * `sides` are in tiles, border included. Each of `casts` has a glyph for each piece, and one for
 * all the ice. After each `workAPoint`, one more point of lack is put up with.
 */
const LEVELS = {
  easy: {
    sides: [7, 8, 8, 9, 9],
    leastPar: 8,
    mostPar: 15,
    aims: [10, 14],
    mostEase: 0.3,
    mostPositions: 1000,
    workAPoint: 100_000,
    casts: 'Cx CkD C$ Coo C11 C= =$ =oo =11 =kD $x $$x $oo $kD $11'.split(' '),
  },
  medium: {
    sides: [8, 9, 9, 10, 11],
    leastPar: 14,
    mostPar: 26,
    aims: [17, 24],
    mostEase: 0.1,
    mostPositions: 2500,
    workAPoint: 150_000,
    casts:
      'CCx CkD C$ Cooo C11 C= =$ =ooo $$x $$oo $$kD CxkD C=oo C11o =$x =$o =11kD $xkD $11o =kDoo'.split(
        ' ',
      ),
  },
  hard: {
    sides: [9, 10, 10, 11, 11],
    leastPar: 22,
    mostPar: 45,
    aims: [26, 38],
    mostEase: 0.04,
    mostPositions: 5000,
    workAPoint: 180_000,
    casts:
      'CCx C$ =$ $$xx CCxkD C=oo C$kD C11oo C11kD CCxoo C=11 C=kD =$x =$oo =$kD =$11 =1122ooo $$xkD $$xoo $$11o'.split(
        ' ',
      ),
  },
};

const PATIENCE = 200;

/** A puzzle of two or three parts. */
export function makeMix(level: Level, below: RandomBelow): Maze {
  const {
    sides,
    casts,
    aims: [least = 0, most = 0],
    workAPoint,
    ...brief
  } = LEVELS[level];
  const cast = pick(casts, below);
  const grader = new Grader({ ...brief, aim: least + below(most - least + 1) });
  const isGoodEnough = ({ isFit, lack }: Grade) => isFit && lack <= grader.work / workAPoint;
  const attempt = () => {
    const grid = { width: pick(sides, below), height: pick(sides, below) };
    const first = grader.grade(sketch(grid, cast, below));
    return Number.isFinite(first.lack)
      ? improve(first, grader, below, { patience: PATIENCE, isGoodEnough })
      : first;
  };
  let best = attempt();
  while (!isGoodEnough(best)) {
    const next = attempt();
    if (isBetter(next, best)) best = next;
  }
  return grader.grade(cropped(trim(best, grader).plan)).maze;
}

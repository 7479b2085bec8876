import { pick } from '../../generators/draws.js';
import type { Maze } from '../../maze/maze.js';
import type { RandomBelow } from '../../seeded-random.js';
import type { Level } from '../levels.js';
import { type Grade, Grader } from './grade.js';
import { improve, isBetter } from './improve.js';
import { MIX_LEVELS } from './mix-levels.js';
import { cropped } from './plan.js';
import { sketch } from './sketch.js';
import { trim } from './trim.js';

const PATIENCE = 200;

/** A puzzle of two or three parts. Released codes fix every draw and number in this folder. */
export function makeMix(level: Level, below: RandomBelow): Maze {
  const { sides, casts, aims, workAPoint, ...brief } = MIX_LEVELS[level];
  const cast = pick(casts, below);
  const grader = new Grader({ ...brief, aim: aims[0] + below(aims[1] - aims[0] + 1) });
  const isGoodEnough = ({ isFit, lack }: Grade) => isFit && lack <= grader.work / workAPoint;
  const attempt = () => {
    const grid = { width: pick(sides, below), height: pick(sides, below) };
    const first = grader.grade(sketch(grid, cast, below));
    if (!Number.isFinite(first.lack)) return first;
    return improve(first, grader, below, { patience: PATIENCE, isGoodEnough });
  };
  let best = attempt();
  while (!isGoodEnough(best)) {
    const next = attempt();
    if (isBetter(next, best)) best = next;
  }
  return grader.grade(cropped(trim(best, grader).plan)).maze;
}

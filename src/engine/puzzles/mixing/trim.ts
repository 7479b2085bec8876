import type { Grade, Grader } from './grade.js';
import {
  countAround,
  FLOOR,
  ICE,
  isInside,
  isTidyAround,
  type Plan,
  WALL,
  withGlyph,
  withOnePieceFewer,
} from './plan.js';

/** A leaner board is worth this many points of lack. */
const WORTH = 1;

/** Takes out spare pieces and dead ends, one by one, as long as the puzzle is fit and par stays. */
export function trim(first: Grade, grader: Grader): Grade {
  for (const plan of [...withOnePieceFewer(first.plan), ...withOneDeadEndFewer(first)]) {
    const next = grader.grade(plan, first.lack + WORTH);
    if (next.isFit && next.maze.puzzle?.par === first.maze.puzzle?.par) return trim(next, grader);
  }
  return first;
}

function withOneDeadEndFewer({ plan, touched }: Grade): Plan[] {
  return plan.glyphs.flatMap((glyph, tile) => {
    const isIdle = (glyph === FLOOR || glyph === ICE) && !touched?.has(tile);
    if (!isIdle || !isInside(plan, tile) || countAround(plan, tile, WALL) < 3) return [];
    const walled = withGlyph(plan, tile, WALL);
    return isTidyAround(walled, tile) ? [walled] : [];
  });
}

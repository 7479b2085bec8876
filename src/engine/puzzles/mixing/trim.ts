import { KIND_OF_GLYPH } from '../../parts/index.js';
import { partsOf } from '../pieces.js';
import type { Grade, Grader } from './grade.js';
import { countAround, FLOOR, isInside, isTidyAround, type Plan, WALL, withGlyph } from './plan.js';

/** Takes out spare pieces and dead ends, as long as par stays and the grade is no worse. */
export function trim(first: Grade, grader: Grader): Grade {
  for (const plan of trimmings(first)) {
    const next = grader.grade(plan, first.lack);
    const isAsGood =
      next.isFit &&
      next.lack <= first.lack &&
      next.maze.puzzle?.par === first.maze.puzzle?.par &&
      partsOf(next.maze).length === partsOf(first.maze).length;
    if (isAsGood) return trim(next, grader);
  }
  return first;
}

function* trimmings({ plan, touched }: Grade): Generator<Plan> {
  for (const [tile, glyph] of plan.glyphs.entries()) {
    if (glyph === WALL || !isInside(plan, tile)) continue;
    const kind = KIND_OF_GLYPH.get(glyph);
    const isSpare =
      kind && !SOLE.has(kind) && plan.glyphs.filter((each) => each === glyph).length > 1;
    if (isSpare) yield withGlyph(plan, tile, FLOOR);
    const isDeadEnd = !touched?.has(tile) && countAround(plan, tile, WALL) === 3;
    const walled = withGlyph(plan, tile, WALL);
    if (isDeadEnd && isTidyAround(walled, tile)) yield walled;
  }
}

/** A hole needs its twin, and a rink would be left in tatters. */
const SOLE = new Set(['hole1', 'hole2', 'ice']);

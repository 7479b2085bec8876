import type { Maze } from '../maze/maze.js';
import { mazeOfPlan, type Plan } from '../puzzles/mixing/plan.js';
import { tweak } from '../puzzles/mixing/tweak.js';
import { partsOf, withoutPart } from '../puzzles/pieces.js';
import { walledOffFloor } from '../puzzles/quality.js';
import { search } from '../search.js';
import type { RandomBelow } from '../seeded-random.js';

export const MOST_TILES_CHANGED = 4;

/** In positions searched, which stand in for a clock. */
const WORK = { all: 500_000, aBoard: 150, aSearch: 100_000 };
const TWEAKS_A_TRY = 60;

/** In moves of par: what it is worth to make one more part matter, and to leave a tile as it was. */
const WORTH = { part: 4, tile: 0.1 };

/**
 * The plan with a few tiles changed, the same parts and a higher par, if it finds one. No more floor
 * is walled off than before, and no more parts are idle. It does not use the mixes' `Grader`, whose
 * taste would overrule the maker's.
 */
export function harder(plan: Plan, par: number, below: RandomBelow): Plan | undefined {
  let work = 0;
  const parOf = (maze: Maze) => {
    const { line, positions } = search(maze, { mostPositions: WORK.aSearch });
    work += positions;
    return line?.length ?? 0;
  };
  const idleIn = (maze: Maze, itsPar: number) =>
    partsOf(maze).filter((part) => parOf(withoutPart(maze, part)) === itsPar).length;

  const original = mazeOfPlan(plan);
  const [mostIdle, mostWalledOff] = [idleIn(original, par), walledOffFloor(original).length];
  const isKindred = (maze: Maze) =>
    partsOf(maze).length === partsOf(original).length &&
    walledOffFloor(maze).length <= mostWalledOff;

  let best: { plan?: Plan; merit: number } = { merit: 0 };
  let latest = { plan, par };
  for (let tweaks = 1; work < WORK.all; tweaks++, work += WORK.aBoard) {
    if (tweaks % TWEAKS_A_TRY === 0) latest = { plan, par };
    const next = tweak(latest.plan, below);
    const changed = next.glyphs.filter((glyph, tile) => glyph !== plan.glyphs[tile]).length;
    if (changed > MOST_TILES_CHANGED) continue;
    const maze = mazeOfPlan(next);
    const nextPar = isKindred(maze) ? parOf(maze) : 0;
    if (nextPar >= latest.par) latest = { plan: next, par: nextPar };

    const gain = nextPar - par - WORTH.tile * changed;
    if (nextPar <= par || gain + WORTH.part * mostIdle <= best.merit) continue;
    const woken = mostIdle - idleIn(maze, nextPar);
    const merit = gain + WORTH.part * woken;
    if (woken >= 0 && merit > best.merit) best = { plan: next, merit };
  }
  return best.plan;
}

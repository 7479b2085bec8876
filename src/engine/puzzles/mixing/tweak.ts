import { pick } from '../../generators/draws.js';
import type { Tile } from '../../maze/maze.js';
import type { RandomBelow } from '../../seeded-random.js';
import {
  around,
  countAround,
  FLOOR,
  ICE,
  isInside,
  isTidyAround,
  type Plan,
  WALL,
  withGlyph,
} from './plan.js';

/** Undefined if it can't be done at that tile. */
type Change = (plan: Plan, tile: Tile, below: RandomBelow) => Plan | undefined;

const isGround = (glyph?: string) => glyph === FLOOR || glyph === ICE;

/** New floor among ice is ice, so that a rink stays whole. */
const groundAt = (plan: Plan, tile: Tile) => (countAround(plan, tile, ICE) >= 2 ? ICE : FLOOR);

const flipWall: Change = (plan, tile) => {
  const glyph = plan.glyphs[tile];
  if (glyph !== WALL && !isGround(glyph)) return undefined;
  const flipped = withGlyph(plan, tile, glyph === WALL ? groundAt(plan, tile) : WALL);
  return isTidyAround(flipped, tile) ? flipped : undefined;
};

const flipIce: Change = (plan, tile) => {
  const glyph = plan.glyphs[tile];
  if (!isGround(glyph) || countAround(plan, tile, ICE) === 0) return undefined;
  return withGlyph(plan, tile, glyph === ICE ? FLOOR : ICE);
};

/** Brings the start, an exit or a piece to the tile. */
const bringMark: Change = (plan, tile, below) => {
  const { glyphs } = plan;
  if (!isGround(glyphs[tile]) || below(2) === 0) return undefined;
  const marks = [...glyphs.keys()].filter(
    (each) => glyphs[each] !== WALL && !isGround(glyphs[each]) && isInside(plan, each),
  );
  if (marks.length === 0) return undefined;
  const from = pick(marks, below);
  return withGlyph(withGlyph(plan, tile, glyphs[from] ?? FLOOR), from, groundAt(plan, from));
};

const swapWithNeighbour: Change = (plan, tile, below) => {
  const other = pick(around(plan, tile), below);
  const [mine = WALL, its = WALL] = [plan.glyphs[tile], plan.glyphs[other]];
  if (mine === its || !isInside(plan, other)) return undefined;
  const swapped = withGlyph(withGlyph(plan, tile, its), other, mine);
  return isTidyAround(swapped, tile) && isTidyAround(swapped, other) ? swapped : undefined;
};

const CHANGES = [flipWall, flipIce, bringMark, swapWithNeighbour];

/** A plan with no room inside it for any change must not hold its caller up. */
const MOST_TRIES = 200;

/** The plan with one or two tiles changed. It keeps its pieces, though ice spreads and melts. */
export function tweak(plan: Plan, below: RandomBelow): Plan {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const tile = below(plan.glyphs.length);
    const changed = isInside(plan, tile) && pick(CHANGES, below)(plan, tile, below);
    if (changed) return changed;
  }
  return plan;
}

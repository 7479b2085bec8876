import { pick } from '../../generators/draws.js';
import { type Grid, positionOf, type Tile } from '../../maze/maze.js';
import type { RandomBelow } from '../../seeded-random.js';
import { walledOffFloor } from '../quality.js';
import {
  around,
  FLOOR,
  ICE,
  isInside,
  isTidyAround,
  mazeOfPlan,
  type Plan,
  WALL,
  withGlyph,
} from './plan.js';

/** Shares of the floor. */
const WALLED = 0.22;
const ICED = 0.6;

/**
 * A room with bites out of its corners, and walls and pieces scattered in it, with no thought
 * yet for how it plays. `pieces` has a glyph for each piece, and one for a whole rink of ice.
 */
export function sketch(grid: Grid, pieces: string, below: RandomBelow): Plan {
  let plan = outline(grid, below);
  for (let left = WALLED * floorOf(plan).length; left > 0; left--) {
    const tile = pick(floorOf(plan), below);
    const walled = withGlyph(plan, tile, WALL);
    if (isTidyAround(walled, tile) && isWhole(walled)) plan = walled;
  }
  for (const glyph of `SE${pieces.replace(ICE, '')}`) {
    plan = withGlyph(plan, pick(floorOf(plan), below), glyph);
  }
  return pieces.includes(ICE) ? withRink(plan, below) : plan;
}

function outline({ width, height }: Grid, below: RandomBelow): Plan {
  const bites = [0, 1, 2, 3].map(() => ({ rows: below(height >> 1), columns: below(width >> 1) }));
  const isBitten = (tile: Tile) => {
    const { row, column } = positionOf({ width, height }, tile);
    const [fromTop, fromLeft] = [
      Math.min(row, height - 1 - row),
      Math.min(column, width - 1 - column),
    ];
    const bite = bites[2 * Number(fromTop === row) + Number(fromLeft === column)];
    return bite && fromTop < bite.rows && fromLeft < bite.columns;
  };
  const glyphs = Array.from({ length: width * height }, (_, tile) =>
    isInside({ width, height }, tile) && !isBitten(tile) ? FLOOR : WALL,
  );
  return { width, height, glyphs };
}

function withRink(dry: Plan, below: RandomBelow): Plan {
  const floor = floorOf(dry);
  const rink = new Set([pick(floor, below)]);
  for (const tile of rink) {
    for (const next of around(dry, tile)) {
      if (dry.glyphs[next] === FLOOR && rink.size < ICED * floor.length) rink.add(next);
    }
  }
  return [...rink].reduce((plan, tile) => withGlyph(plan, tile, ICE), dry);
}

function isWhole(plan: Plan): boolean {
  const started = withGlyph(plan, plan.glyphs.indexOf(FLOOR), 'S');
  return walledOffFloor(mazeOfPlan(started)).length === 0;
}

function floorOf({ glyphs }: Plan): Tile[] {
  return [...glyphs.keys()].filter((tile) => glyphs[tile] === FLOOR);
}

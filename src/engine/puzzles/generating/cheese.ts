import { stepsFrom } from '../../maze/routes.js';
import { atLeast, atMost, type Designer } from './climb.js';
import { countBeyond, tilesOfPieces } from './sketch.js';

/** A par above `longest` is more walking than thinking. */
const LEVELS = {
  easy: { side: 9, walls: 6, pieces: 4, longest: 32 },
  medium: { side: 11, walls: 10, pieces: 6, longest: 48 },
  hard: { side: 13, walls: 15, pieces: 9, longest: 72 },
};

/** Going for the nearest cheese must cost a tenth more than par, however ties are broken. */
export const cheeseDesign: Designer = (level) => {
  const { side, walls, pieces, longest } = LEVELS[level];
  return {
    kind: 'cheese',
    side,
    walls,
    pieces,
    hasPillars: true,
    grade(maze) {
      const stops = [...tilesOfPieces(maze), maze.start, ...maze.exits];
      const legs = stops.map((from) => {
        const steps = stepsFrom(maze, [from]);
        return stops.map((to) => steps[to] ?? 0);
      });
      const greedy = shortestTour(legs, nearest);
      const par = shortestTour(legs, (_, left) => left);
      const near = legs.flat().filter((leg) => leg === 1 || leg === 2);
      return {
        par,
        needs: [atLeast(11 * par, 10 * greedy) / 10, Number(near.includes(1))],
        wants: [
          atLeast(1.2 * par, greedy),
          atMost(longest, par) / 2,
          near.length / 2,
          countBeyond(maze, 4, stops) / 6,
        ],
      };
    },
  };
};

/** Which of the cheeses that are left may be next. Both are sets of bits. */
type Plan = (away: readonly number[], left: number) => number;

const nearest: Plan = (away, left) => {
  const least = Math.min(...away.filter((_, cheese) => left & (1 << cheese)));
  return (
    left & away.reduce((bits, leg, cheese) => (leg === least ? bits | (1 << cheese) : bits), 0)
  );
};

const NO_TOUR = 0xffff;

/**
 * The fewest steps through every cheese to the exit, from the steps between each two of the
 * cheeses, the start and the exit. The engine's search agrees, but is too slow to tweak by.
 */
function shortestTour(legs: readonly (readonly number[])[], plan: Plan): number {
  const cheeses = legs.length - 2;
  const known = new Uint16Array(legs.length << cheeses);
  const onFrom = (here: number, left: number): number => {
    const away = legs[here] ?? [];
    if (left === 0) return away[cheeses + 1] ?? 0;
    let fewest = NO_TOUR;
    for (let choices = plan(away, left); choices !== 0; choices &= choices - 1) {
      const next = 31 - Math.clz32(choices & -choices);
      const rest = left ^ (1 << next);
      const key = rest * legs.length + next;
      known[key] ||= onFrom(next, rest);
      fewest = Math.min(fewest, (away[next] ?? 0) + known[key]);
    }
    return fewest;
  };
  return onFrom(cheeses, (1 << cheeses) - 1);
}

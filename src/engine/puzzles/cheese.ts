import { atLeast, atMost, type Designer } from './climb.js';
import { stepsFrom } from './layout.js';

const LEVELS = {
  easy: { side: 9, walls: 6, pieces: 4, longest: 32 },
  medium: { side: 11, walls: 11, pieces: 6, longest: 48 },
  hard: { side: 13, walls: 17, pieces: 9, longest: 72 },
};

export const cheeseDesign: Designer = (level) => {
  const { side, walls, pieces, longest } = LEVELS[level];
  return {
    kind: 'cheese',
    width: side,
    height: side,
    pieces,
    walls,
    hasPillars: true,
    grade(maze) {
      const stops = [...(maze.puzzle?.pieces ?? []), maze.start, ...maze.exits];
      const steps = stops.map((from) => {
        const distances = stepsFrom(maze, [from]);
        return stops.map((to) => distances.get(to) ?? 0);
      });
      const par = shortestTour(steps, false);
      const greedy = shortestTour(steps, true);
      const crowded = steps.flat().filter((apart) => apart > 0 && apart < 3).length;
      const idle = [...stepsFrom(maze, stops).values()].filter((apart) => apart > 5).length;
      return {
        par,
        needs: [atLeast(11 * par, 10 * greedy) / 10],
        wants: [atLeast(1.25 * par, greedy), atMost(longest, par) / 2, crowded, idle / 2],
      };
    },
  };
};

/**
 * The fewest steps through every cheese to the exit, or the fewest by always going for a nearest.
 * `steps` is between each two of the cheeses, the start and the exit, in that order.
 */
function shortestTour(steps: readonly (readonly number[])[], isGreedy: boolean): number {
  const cheeses = steps.length - 2;
  const known = new Uint16Array(steps.length << cheeses);
  const onFrom = (here: number, left: number): number => {
    const away = steps[here] ?? [];
    if (left === 0) return away.at(-1) ?? 0;
    const key = left * steps.length + here;
    if (known[key]) return known[key];
    const reach = isGreedy
      ? Math.min(...away.filter((_, next) => left & (1 << next)))
      : Number.POSITIVE_INFINITY;
    let fewest = Number.POSITIVE_INFINITY;
    for (let next = 0; next < cheeses; next++) {
      const leg = away[next] ?? 0;
      if (left & (1 << next) && leg <= reach)
        fewest = Math.min(fewest, leg + onFrom(next, left ^ (1 << next)));
    }
    known[key] = fewest;
    return fewest;
  };
  return onFrom(cheeses, (1 << cheeses) - 1);
}

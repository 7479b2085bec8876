import type { Tile } from '../../maze/maze.js';
import { stepsFrom } from '../../maze/routes.js';
import { bestPlay } from './best-play.js';
import { atLeast, atMost, type Designer } from './climb.js';
import { countBeyond } from './sketch.js';

/** `least` and `most` bound par. `traps` is how often the cat must be lured behind a wall. */
const LEVELS = {
  easy: { side: 9, walls: 12, least: 8, most: 15, traps: 1 },
  medium: { side: 11, walls: 22, least: 16, most: 30, traps: 2 },
  hard: { side: 13, walls: 42, least: 31, most: 60, traps: 3 },
};

/** Walking straight out must fail: par is at least twice the route with no cat. */
export const catDesign: Designer = (level, below) => {
  const { side, walls, least, most, traps } = LEVELS[level];
  const aim = least + below(most - least);
  return {
    kind: 'cat',
    side,
    walls,
    pieces: 1,
    grade(maze) {
      const states = bestPlay(maze);
      if (!states) return undefined;
      const par = states.length - 1;
      const route = stepsFrom(maze, maze.exits)[maze.start] ?? 0;
      const prowl = states.flatMap(({ pieces }) => pieces?.cat ?? []);
      const trapped = trapsIn(prowl);
      const idle = countBeyond(maze, 3, [...prowl, ...states.map(({ player }) => player)]);
      return {
        par,
        needs: [
          atLeast(least, par),
          atMost(most, par),
          atLeast(2 * route, par) / 2,
          2 * atLeast(traps, trapped),
        ],
        wants: [
          atLeast(aim, par) / 2,
          atLeast(least / 3, route),
          2 * atLeast(traps + 1, trapped),
          idle / 4,
        ],
      };
    },
  };
};

/** How many places the cat is drawn to, and then stands in for two moves or more. */
function trapsIn(prowl: readonly Tile[]): number {
  const stands = prowl.filter((tile, move) => tile === prowl[move + 1] && tile === prowl[move + 2]);
  return new Set(stands.filter((tile) => tile !== prowl[0])).size;
}

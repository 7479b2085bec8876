import type { Maze, Tile } from '../maze/maze.js';
import { shortestSteps } from '../maze/routes.js';
import { rulesOf } from '../rules/index.js';
import { bestPlay } from './best-play.js';
import { atLeast, atMost, type Designer } from './climb.js';
import { stepsFrom } from './layout.js';

/** `traps` is how often the best line must leave the cat stuck behind a wall. */
const LEVELS = {
  easy: { side: 9, walls: 12, least: 8, most: 15, traps: 1 },
  medium: { side: 11, walls: 22, least: 16, most: 30, traps: 2 },
  hard: { side: 13, walls: 36, least: 31, most: 60, traps: 3 },
};

export const catDesign: Designer = (level, below) => {
  const { side, walls, least, most, traps } = LEVELS[level];
  const aim = least + below(most - least);
  return {
    kind: 'cat',
    width: side,
    height: side,
    pieces: 1,
    walls,
    grade(maze) {
      const states = bestPlay(maze);
      if (!states) return undefined;
      const par = states.length - 1;
      const route = shortestSteps(maze) ?? 0;
      const prowl = states.flatMap((state) =>
        rulesOf(maze)
          .pieces(maze, state)
          .map(({ tile }) => tile),
      );
      const used = [...prowl, ...states.map(({ player }) => player)];
      return {
        par,
        needs: [
          atLeast(least, par),
          atMost(most, par),
          atLeast(2 * route, par) / 2,
          2 * atLeast(traps, trapsIn(prowl)),
        ],
        wants: [
          atLeast(aim, par) / 2,
          atLeast(least / 3, route),
          2 * atLeast(traps + 1, trapsIn(prowl)),
          farFrom(maze, used) / 4,
        ],
      };
    },
  };
};

/** How many places the cat is drawn to, and then stands in for two moves or more. */
function trapsIn(prowl: readonly Tile[]): number {
  const stands = prowl.filter(
    (tile, move) => tile !== prowl[0] && tile === prowl[move + 2] && tile === prowl[move + 1],
  );
  return new Set(stands).size;
}

/** How much of the floor plays no part. */
function farFrom(maze: Maze, used: readonly Tile[]): number {
  return [...stepsFrom(maze, used).values()].filter((steps) => steps > 3).length;
}

import type { Maze, Tile } from '../maze/maze.js';
import { distancesFrom } from '../maze/routes.js';
import { Problem } from '../phrase.js';
import { ice } from '../rules/ice.js';
import { bestPlay } from './best-play.js';
import { atLeast, atMost, type Designer } from './climb.js';
import { floorOf, stepsFrom } from './layout.js';

const LEVELS = {
  easy: { side: 9, walls: 8, least: 5, most: 8 },
  medium: { side: 11, walls: 14, least: 9, most: 14 },
  hard: { side: 13, walls: 22, least: 15, most: 24 },
};

export const iceDesign: Designer = (level, below) => {
  const { side, walls, least, most } = LEVELS[level];
  const aim = least + below(most - least + 1);
  return {
    kind: 'ice',
    width: side,
    height: side,
    pieces: 0,
    walls,
    grade(maze) {
      const line = bestPlay(maze)?.map(({ player }) => player);
      if (!line) return undefined;
      const par = line.length - 1;
      const stops = distancesFrom([maze.start], (tile) =>
        slidesFrom(maze, tile).flatMap((path) => path.slice(-1)),
      );
      const crossed = new Set([...stops.keys()].flatMap((tile) => slidesFrom(maze, tile).flat()));
      const choices = choicesOn(maze, line);
      return {
        par,
        needs: [
          atLeast(least, par),
          atMost(most, par),
          atLeast(par / 2, choices),
          atLeast(2 * par, stops.size) / 4,
          atLeast(1, retreatsOn(maze, line)),
        ],
        wants: [
          atLeast(aim, par),
          atLeast(0.85 * floorOf(maze).length, crossed.size) / 4,
          atMost(1.5 * walls, (side - 2) ** 2 - floorOf(maze).length),
        ],
      };
    },
  };
};

function slidesFrom(maze: Maze, player: Tile): (readonly Tile[])[] {
  if (ice.outcome(maze, { player })) return [];
  const slides = ice.moves.map((move) => ice.move(maze, { player }, move));
  return slides.flatMap((moved) => (moved instanceof Problem ? [] : [moved.path]));
}

/** The stops that offer a wrong slide: one to somewhere off the line, that is not just back. */
function choicesOn(maze: Maze, line: readonly Tile[]): number {
  return line.filter((stop, move) =>
    slidesFrom(maze, stop).some(
      (path) => !line.includes(path.at(-1) ?? stop) && !path.includes(line[move - 1] ?? stop),
    ),
  ).length;
}

/** The slides that lead away from the exit. */
function retreatsOn(maze: Maze, line: readonly Tile[]): number {
  const toExit = stepsFrom(maze, maze.exits);
  const distances = line.map((stop) => toExit.get(stop) ?? 0);
  return distances.filter((distance, move) => distance > (distances[move - 1] ?? distance)).length;
}

import type { Maze, Tile } from '../../maze/maze.js';
import { stepsFrom } from '../../maze/routes.js';
import { Problem } from '../../phrase.js';
import { rulesOf } from '../../rules/index.js';
import type { Moved } from '../../rules/rules.js';
import { bestPlay } from './best-play.js';
import { atLeast, atMost, type Designer } from './climb.js';
import { floorCount } from './sketch.js';

/** `least` and `most` bound par. */
const LEVELS = {
  easy: { side: 9, walls: 8, least: 5, most: 8 },
  medium: { side: 11, walls: 15, least: 9, most: 14 },
  hard: { side: 13, walls: 26, least: 15, most: 24 },
};

/** There must be real choices: many places to stop, and a wrong turn at every other move. */
export const iceDesign: Designer = (level, below) => {
  const { side, walls, least, most } = LEVELS[level];
  const aim = least + below(most - least + 1);
  return {
    kind: 'ice',
    side,
    walls,
    pieces: 0,
    grade(maze) {
      const line = bestPlay(maze)?.map(({ player }) => player);
      if (!line) return undefined;
      const par = line.length - 1;
      const { slides, crossed } = explore(maze);
      const floor = floorCount(maze);
      return {
        par,
        needs: [
          atLeast(least, par),
          atMost(most, par),
          atLeast(par / 2, choicesOn(line, slides)),
          atLeast(2 * par, slides.size) / 4,
          atLeast(1, retreatsOn(maze, line)),
        ],
        wants: [
          atLeast(aim, par),
          atLeast(0.85 * floor, crossed) / 4,
          atMost(1.4 * walls, (side - 2) ** 2 - floor),
        ],
      };
    },
  };
};

/** The slides from each stop that can be reached, and how many tiles they cross in all. */
function explore(maze: Maze) {
  const ice = rulesOf(maze);
  const slides = new Map<Tile, Moved[]>([[maze.start, []]]);
  const crossed = new Set<Tile>();
  for (const [player, onward] of slides) {
    for (const move of ice.outcome(maze, { player }) ? [] : ice.moves) {
      const slide = ice.move(maze, { player }, move);
      if (slide instanceof Problem) continue;
      onward.push(slide);
      for (const tile of slide.path) crossed.add(tile);
      if (!slides.has(slide.state.player)) slides.set(slide.state.player, []);
    }
  }
  return { slides, crossed: crossed.size };
}

/** The stops that offer a wrong turn: a slide off the line that is not just the way back. */
function choicesOn(line: readonly Tile[], slides: ReadonlyMap<Tile, readonly Moved[]>): number {
  const offersWrongTurn = (stop: Tile, move: number) =>
    slides
      .get(stop)
      ?.some(
        ({ state, path }) => !line.includes(state.player) && !path.includes(line[move - 1] ?? stop),
      );
  return line.filter(offersWrongTurn).length;
}

/** The slides that lead away from the exit. */
function retreatsOn(maze: Maze, line: readonly Tile[]): number {
  const toExit = stepsFrom(maze, maze.exits);
  const distances = line.map((stop) => toExit[stop] ?? 0);
  return distances.filter((distance, move) => distance > (distances[move - 1] ?? distance)).length;
}

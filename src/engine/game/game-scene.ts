import { isExit, type Maze, type Tile } from '../maze/maze.js';
import type { TileSet } from '../maze/tile-set.js';
import { wholeOf } from '../maze/window.js';
import { rulesOf } from '../rules/index.js';
import type { Move } from '../rules/rules.js';
import { fixtureAt, outlineOf, type Scene, type Sight, withPlayer } from '../scene.js';
import { bestLine } from '../search.js';
import type { Game } from './game.js';
import { replay, retrace } from './history.js';

/** The one place where fog is applied. */
export function gameScene(game: Game, { isFogged = game.seen !== null } = {}): Scene {
  const { maze, state, walked, window } = game;
  const seen = isFogged ? game.seen : null;
  const isVisible = (tile: Tile) => seen?.has(tile) ?? true;
  const pieces = rulesOf(maze).pieces(maze, state);
  return {
    subject: 'game',
    hasFog: seen !== null,
    sightAt(tile) {
      if (seen && !seen.has(tile)) return isExit(maze, tile) ? 'exit' : 'fog';
      return fixtureAt(maze, tile) ?? (walked.has(tile) ? 'trail' : 'floor');
    },
    pieces: withPlayer(
      pieces.filter(({ tile }) => isVisible(tile)),
      state.player,
    ),
    lastPress() {
      const press = retrace(maze, game.history).presses.at(-1);
      if (!press) return undefined;
      const { action, from, moved, undone } = press;
      if (undone?.action === 'restart') return 'undo-restart';
      return typeof action === 'string'
        ? action
        : [from.player, ...moved.flatMap(({ path }) => path)];
    },
    focus: state.player,
    window,
    ...outlineOf(maze),
  };
}

/** The tiles that these moves cross, from the start. */
export function tilesOfLine(maze: Maze, moves: readonly Move[]): Tile[] {
  const moved = replay(maze, rulesOf(maze).start(maze), moves);
  return [maze.start, ...moved.flatMap(({ path }) => path)];
}

/** A whole maze with no fog: a route, by default that of a best line, and beside it a trail. */
export function reviewScene(
  maze: Maze,
  walked?: TileSet,
  tiles: readonly Tile[] = tilesOfLine(maze, bestLine(maze) ?? []),
): Scene {
  const rules = rulesOf(maze);
  const route = new Set(tiles);
  const floorAt = (tile: Tile): Sight => {
    if (walked?.has(tile)) return route.has(tile) ? 'both' : 'trail';
    return route.has(tile) ? 'route' : 'floor';
  };
  return {
    subject: 'review',
    hasFog: false,
    sightAt: (tile) => fixtureAt(maze, tile) ?? floorAt(tile),
    route: () => tiles,
    pieces: [...rules.pieces(maze, rules.start(maze)), { kind: 'start', tile: maze.start }],
    focus: maze.start,
    window: wholeOf(maze),
    ...outlineOf(maze),
  };
}

import type { Game } from '../game/game.js';
import { isExit, isWall, type Maze, type Tile } from '../maze/maze.js';
import { shortestRoute } from '../maze/routes.js';
import type { TileSet } from '../maze/tile-set.js';
import { type Window, wholeOf } from '../maze/window.js';
import type { Trace } from '../solvers/trace.js';

const RAT_GLYPHS = { up: '^', right: '>', down: 'v', left: '<' } as const;
const MARK_GLYPHS = { untouched: '.', route: '*', spent: '-' } as const;

/** Glyphs are ASCII, which alone lines up on every phone. */
export function drawGrid(maze: Maze, window: Window, glyphOf: (tile: Tile) => string): string {
  const { top, left, width, height } = window;
  const text = Buffer.allocUnsafe((width + 1) * height - 1).fill('\n');
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const tile = (top + row) * maze.width + left + column;
      text[row * (width + 1) + column] = glyphOf(tile).charCodeAt(0);
    }
  }
  return text.toString('ascii');
}

export function drawGame(game: Game, { fogged }: { fogged: boolean }): string {
  const { maze, seen } = game;
  return drawGrid(maze, game.window, (tile) => {
    if (tile === game.player) return '*';
    if (isExit(maze, tile)) return 'E';
    if (fogged && seen && !seen.has(tile)) return '~';
    if (isWall(maze, tile)) return maze.wallGlyph;
    return game.walked.has(tile) ? '.' : ' ';
  });
}

export function drawTrace(maze: Maze, trace: Trace, window: Window): string {
  const { tile: rat, heading } = trace.step;
  return drawGrid(maze, window, (tile) => {
    if (heading && tile === rat) return RAT_GLYPHS[heading];
    if (isExit(maze, tile)) return 'E';
    return isWall(maze, tile) ? maze.wallGlyph : MARK_GLYPHS[trace.markAt(tile)];
  });
}

/** A player's trail (`.`) beside a shortest route (`*`), and `o` where the two agree. */
export function drawReview(maze: Maze, walked?: TileSet): string {
  const route = new Set(shortestRoute(maze));
  return drawGrid(maze, wholeOf(maze), (tile) => {
    if (isExit(maze, tile)) return 'E';
    if (isWall(maze, tile)) return maze.wallGlyph;
    if (walked?.has(tile)) return route.has(tile) ? 'o' : '.';
    return route.has(tile) ? '*' : ' ';
  });
}

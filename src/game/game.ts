import type { Direction } from '../maze/direction.js';
import { isExit, type Maze, stepFrom, type Tile } from '../maze/maze.js';
import { TileSet } from '../maze/tile-set.js';
import { follow, type Window, windowOn } from '../maze/window.js';
import { dashFrom } from './dash.js';
import { visibleFrom } from './fog.js';

export type GameStatus = 'playing' | 'won' | 'lost' | 'replaced';
export type Stride = 'step' | 'dash';

export interface Game {
  readonly maze: Maze;
  readonly status: GameStatus;
  readonly player: Tile;
  readonly steps: number;
  readonly stride: Stride;
  readonly walked: TileSet;
  /** Null in a game without fog. */
  readonly seen: TileSet | null;
  readonly window: Window;
  /** A solver was shown on this maze while the game was in play. */
  readonly helped: boolean;
}

/** The illegal move that cut a turn short: move `number`, from 1, of `total`. */
export interface Stumble {
  readonly direction: Direction;
  readonly number: number;
  readonly total: number;
}

export interface Turn<G extends Game = Game> {
  /** The very same object if nothing moved. */
  readonly game: G;
  readonly stumble?: Stumble;
}

export function newGame(maze: Maze, { stride = 'step' as Stride, fog = false } = {}): Game {
  const nothing = TileSet.empty(maze);
  return {
    maze,
    status: 'playing',
    player: maze.start,
    steps: 0,
    stride,
    walked: nothing.with([maze.start]),
    seen: fog ? nothing.with(visibleFrom(maze, maze.start)) : null,
    window: windowOn(maze, maze.start),
    helped: false,
  };
}

export function hasFog(game: Game): boolean {
  return game.seen !== null;
}

/** One press of an arrow, at the game's stride. */
export function move<G extends Game>(game: G, direction: Direction): Turn<G> {
  const dashing = game.stride === 'dash';
  return walk(game, dashing ? dashFrom(game.maze, game.player, direction) : [direction]);
}

/** One tile for each direction, as far as the first illegal move or an exit. */
export function walk<G extends Game>(game: G, directions: readonly Direction[]): Turn<G> {
  if (game.status !== 'playing') return { game };
  const path: Tile[] = [];
  for (const direction of directions) {
    const next = stepFrom(game.maze, path.at(-1) ?? game.player, direction);
    if (next === undefined) {
      const stumble = { direction, number: path.length + 1, total: directions.length };
      return { game: along(game, path), stumble };
    }
    path.push(next);
    if (isExit(game.maze, next)) break;
  }
  return { game: along(game, path) };
}

export function switchStride<G extends Game>(game: G): G {
  return whilePlaying(game, { stride: game.stride === 'step' ? 'dash' : 'step' });
}

export function end<G extends Game>(game: G, status: 'lost' | 'replaced'): G {
  return whilePlaying(game, { status });
}

export function spoil<G extends Game>(game: G): G {
  return whilePlaying(game, { helped: true });
}

function whilePlaying<G extends Game>(game: G, change: Partial<Game>): G {
  return game.status === 'playing' ? { ...game, ...change } : game;
}

function along<G extends Game>(game: G, path: readonly Tile[]): G {
  const { maze } = game;
  const player = path.at(-1);
  if (player === undefined) return game;
  return {
    ...game,
    status: isExit(maze, player) ? 'won' : 'playing',
    player,
    steps: game.steps + path.length,
    walked: game.walked.with(path),
    seen: game.seen && path.reduce((seen, eye) => seen.with(visibleFrom(maze, eye)), game.seen),
    window: path.reduce((window, tile) => follow(window, maze, tile), game.window),
  };
}

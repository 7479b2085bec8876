import type { Maze, Tile } from '../maze/maze.js';
import { TileSet } from '../maze/tile-set.js';
import { follow, type Window, windowOn } from '../maze/window.js';
import { Problem } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import type { Move, State } from '../rules/rules.js';
import { dashFrom } from './dash.js';
import { seenAlong } from './fog.js';
import { type History, newHistory, record } from './history.js';
import type { Spoiler } from './spoiler.js';

/** Someone who is caught is still `playing`, since they can take it back. */
export type GameStatus = 'playing' | 'won' | 'lost' | 'replaced';

export type Stride = 'step' | 'dash';

export interface Game {
  readonly maze: Maze;
  readonly status: GameStatus;
  /** The position. Only the maze's rules know all that is in it. */
  readonly state: State;
  /** How many moves count against the players. */
  readonly steps: number;
  readonly history: History;
  /** In a puzzle, where tiles are crossed again and again, only the last press's path. */
  readonly walked: TileSet;
  /** Null in a game without fog. */
  readonly seen: TileSet | null;
  readonly spoilers: readonly Spoiler[];

  // How the board is used. The rules know nothing of these.
  readonly stride: Stride;
  readonly window: Window;
}

/** The illegal move that cut a turn short: move `number`, from 1, of `total`. */
export interface Stumble {
  readonly move: Move;
  readonly number: number;
  readonly total: number;
}

export interface Turn<G extends Game = Game> {
  readonly game: G;
  readonly hasMoved: boolean;
  readonly stumble?: Stumble;
}

export function newGame(maze: Maze, { stride = 'step' as Stride, fog = false } = {}): Game {
  const rules = rulesOf(maze);
  const state = rules.start(maze);
  const nothing = TileSet.empty(maze);
  return {
    maze,
    status: 'playing',
    state,
    steps: 0,
    history: newHistory(state),
    walked: nothing.with([maze.start]),
    seen: fog ? seenAlong(maze, nothing, [maze.start]) : null,
    spoilers: [],
    stride: rules.allowsDash ? stride : 'step',
    window: windowOn(maze, maze.start),
  };
}

export function hasFog(game: Game): boolean {
  return game.seen !== null;
}

export function isCaught({ maze, state }: Game): boolean {
  return rulesOf(maze).outcome(maze, state) === 'caught';
}

export function legalMoves(game: Game): Move[] {
  if (isCaught(game)) return [];
  const { maze, state } = game;
  const rules = rulesOf(maze);
  return rules.moves.filter((move) => !(rules.move(maze, state, move) instanceof Problem));
}

/** The moves that one press makes, at the game's stride. */
export function movesOfPress({ maze, state, stride }: Game, move: Move): Move[] {
  return stride === 'dash' && move !== 'wait' ? dashFrom(maze, state, move) : [move];
}

/** Makes the moves, as far as the first illegal one or an outcome, `at` so long into the game. */
export function play<G extends Game>(game: G, moves: readonly Move[], at = 0): Turn<G> {
  const { maze } = game;
  const rules = rulesOf(maze);
  const made: Move[] = [];
  const path: Tile[] = [];
  let { state } = game;
  let stumble: Stumble | undefined;
  for (const move of moves) {
    if (game.status !== 'playing' || rules.outcome(maze, state)) break;
    const moved = rules.move(maze, state, move);
    if (moved instanceof Problem) {
      stumble = { move, number: made.length + 1, total: moves.length };
      break;
    }
    state = moved.state;
    made.push(move);
    path.push(...moved.path);
  }
  if (made.length === 0) return { game, hasMoved: false, stumble };
  const trail = maze.puzzle ? TileSet.empty(maze).with([game.state.player]) : game.walked;
  const progress: Partial<Game> = {
    status: rules.outcome(maze, state) === 'won' ? 'won' : 'playing',
    state,
    steps: game.steps + made.length,
    history: record(maze, game.history, { at, action: made }),
    walked: trail.with(path),
    seen: game.seen && seenAlong(maze, game.seen, path),
    window: path.reduce((window, tile) => follow(window, maze, tile), game.window),
  };
  return { game: { ...game, ...progress }, hasMoved: true, stumble };
}

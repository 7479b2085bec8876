import { TileSet } from '../maze/tile-set.js';
import { follow } from '../maze/window.js';
import { rulesOf } from '../rules/index.js';
import type { State } from '../rules/rules.js';
import type { Game, Turn } from './game.js';
import { type Entry, record, retrace } from './history.js';

export interface TakingBack {
  /** Milliseconds since the game began. */
  readonly at?: number;
  /** Whether the moves that are taken back stop counting. */
  readonly refunds?: boolean;
}

/** Takes back one press, which may be a restart, unless there is none left in the history. */
export function undo<G extends Game>(
  game: G,
  { at = 0, refunds = true }: TakingBack = {},
): Turn<G> {
  const last = retrace(game.maze, game.history).standing.at(-1);
  if (game.status !== 'playing' || !last) return { game, hasMoved: false };
  const steps = game.steps + (last.refunded ?? 0) - (refunds ? last.moved.length : 0);
  return goBack(game, last.from, steps, { at, action: 'undo' });
}

export function restart<G extends Game>(
  game: G,
  { at = 0, refunds = true }: TakingBack = {},
): Turn<G> {
  const { maze } = game;
  const rules = rulesOf(maze);
  const state = rules.start(maze);
  const steps = refunds ? 0 : game.steps;
  const isThere = steps === game.steps && rules.key(maze, state) === rules.key(maze, game.state);
  if (game.status !== 'playing' || isThere) return { game, hasMoved: false };
  return goBack(game, state, steps, { at, action: 'restart', refunded: game.steps - steps });
}

function goBack<G extends Game>(game: G, state: State, steps: number, entry: Entry): Turn<G> {
  const { maze } = game;
  const history = record(maze, game.history, entry);
  const walked = TileSet.empty(maze);
  const window = follow(game.window, maze, state.player);
  return { game: { ...game, state, steps, history, walked, window }, hasMoved: true };
}

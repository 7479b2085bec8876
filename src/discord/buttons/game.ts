import { termsOf } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { DIRECTIONS } from '../../engine/maze/direction.js';
import { Problem } from '../../engine/phrase.js';
import {
  type Action,
  pressMove,
  pressQuit,
  pressRestart,
  pressUndo,
  showHere,
  switchLook,
  switchStride,
  takeHint,
  typeMoves,
} from '../../sessions/games/actions.js';
import { deny, denyMoving } from '../../sessions/permission.js';
import { showGame } from '../modes/show-game.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { movesForm } from '../views/moves-form.js';
import { orOwnGame } from './private-offer.js';

const acting =
  (action: Action): PressHandler =>
  (press) =>
    act(press, action);

const HANDLERS: PressHandlers = {
  ...Object.fromEntries(
    [...DIRECTIONS, 'wait' as const].map((move) => [move, acting(pressMove(move))]),
  ),
  undo: acting(pressUndo),
  restart: acting(pressRestart),
  stride: acting(switchStride),
  show: acting(showHere),
  'give-up': acting(pressQuit),

  quit: when(isPlaying, (press, game) =>
    termsOf(game).asksBeforeQuit
      ? showGame(press, { game }, { isAskingToQuit: true })
      : act(press, pressQuit),
  ),

  async look(press) {
    const played = await press.services.games.press(press.id, press.caller, switchLook);
    if (played instanceof Problem) return played;
    await press.services.choices.rememberLook(press.caller, played.game.look);
    return showGame(press, played);
  },

  hint: when(
    (game) => takesAids(game) && game.maze.puzzle !== undefined,
    async (press, game) =>
      denyMoving(press.caller, game) ??
      deny(press.caller, 'spoil-game', game) ??
      act(press, takeHint(await press.services.mazes.hint(game, press.caller), game.turns)),
  ),

  type: when(takesAids, async (press, game) => {
    const denial = denyMoving(press.caller, game);
    if (!denial)
      await press.reply.showModal(
        movesForm(game, press.say, press.services.refusedMoves.of(press.caller, press.id)),
      );
    return denial;
  }),

  async moves(press) {
    const turnsSeen = press.detail ? Number(press.detail) : undefined;
    const played = await press.services.games.press(
      press.id,
      press.caller,
      typeMoves(press.text, turnsSeen),
    );
    const isRefused = played instanceof Problem && played.code.startsWith('typed-');
    press.services.refusedMoves.keep(press.caller, press.id, isRefused ? press.text : undefined);
    if (isRefused) return new Problem('text-is-kept', { problem: played });
    return played instanceof Problem ? played : showGame(press, played);
  },
};

/** The buttons of a game in play. Whoever is denied one is offered a game of their own. */
export const GAME_BUTTONS: PressHandlers = Object.fromEntries(
  Object.entries(HANDLERS).map(([action, handle]) => [action, orOwnGame(handle)]),
);

/** A board can be behind its game. A button that no longer applies brings the board up to date. */
export function when(
  applies: (game: SavedGame) => boolean,
  handle: (press: Press, game: SavedGame) => Handled,
): PressHandler {
  return async (press) => {
    const game = await press.services.games.load(press.id, press.caller);
    if (game instanceof Problem) return game;
    return applies(game) ? handle(press, game) : act(press, showHere);
  };
}

async function act(press: Press, action: Action): Handled {
  const played = await press.services.games.press(press.id, press.caller, action);
  return played instanceof Problem ? played : showGame(press, played);
}

function isPlaying(game: SavedGame): boolean {
  return game.status === 'playing';
}

function takesAids(game: SavedGame): boolean {
  return isPlaying(game) && termsOf(game).allowsAids;
}

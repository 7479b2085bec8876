import { termsOf } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { DIRECTIONS } from '../../engine/maze/direction.js';
import { Problem, phrase } from '../../engine/phrase.js';
import { quote } from '../../engine/quote.js';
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
import { canResume } from '../../sessions/games/games.js';
import { deny, denyMoving } from '../../sessions/permission.js';
import { showGame } from '../modes/show-game.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { movesForm } from '../views/moves-form.js';
import type { Question } from '../views/questions.js';
import { orPrivately } from './private-offer.js';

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
    termsOf(game).allowsResume ? act(press, pressQuit) : ask(press, game, 'quit'),
  ),

  async look(press) {
    const played = await press.services.games.press(press.id, press.caller, switchLook);
    if (played instanceof Problem) return played;
    await press.services.choices.rememberLook(press.caller, played.game.look);
    return showGame(press, played);
  },

  hint: hinting((press, game) =>
    game.spoilers.includes('hint') ? giveHint(press, game) : ask(press, game, 'hint'),
  ),
  'take-hint': hinting(giveHint),

  type: when(
    (game) => isPlaying(game) && termsOf(game).allowsType,
    async ({ services, caller, reply, say }, game) => {
      const denial = denyMoving(caller, game);
      const kept = services.refusedMoves.of(caller, game.id);
      if (!denial) await reply.showModal(movesForm(game, say, kept));
      return denial;
    },
  ),

  moves: submitMoves,
};

/** The buttons of a game in play. Whoever is denied one is offered a game of their own. */
export const GAME_BUTTONS: PressHandlers = Object.fromEntries(
  Object.entries(HANDLERS).map(([action, handle]) => [action, orPrivately('play', handle)]),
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
  const { games, boards } = press.services;
  const played = await games.press(press.id, press.caller, action, boards.writerOf(press.board.id));
  return played instanceof Problem ? played : showGame(press, played);
}

function isPlaying(game: SavedGame): boolean {
  return game.status === 'playing';
}

/** Asking changes nothing, so that any other button is a no. */
export async function ask(press: Press, game: SavedGame, question: Question): Handled {
  const played = await press.services.games.press(game.id, press.caller, showHere);
  if (played instanceof Problem) return played;
  return showGame(press, played, played.game.status === game.status ? { question } : {});
}

function hinting(handle: (press: Press, game: SavedGame) => Handled): PressHandler {
  return when(
    (game) => isPlaying(game) && termsOf(game).allowsHint && game.maze.puzzle !== undefined,
    async (press, game) =>
      denyMoving(press.caller, game) ??
      deny(press.caller, 'spoil-game', game) ??
      handle(press, game),
  );
}

async function giveHint(press: Press, game: SavedGame): Handled {
  return act(press, takeHint(await press.services.mazes.hint(game, press.caller), game.turns));
}

/** Text that moves nothing is kept, and its writer is told why. */
async function submitMoves(press: Press): Handled {
  const { id, caller, text, detail } = press;
  const { games, refusedMoves } = press.services;
  const played = await games.press(
    id,
    caller,
    typeMoves(text, detail ? Number(detail) : undefined),
  );
  const isRefused = played instanceof Problem && played.code.startsWith('typed-');
  const isTooLate = !(played instanceof Problem) && played.wasClosed;
  refusedMoves.keep(caller, id, isRefused || isTooLate ? text : undefined);
  if (played instanceof Problem) {
    return isRefused ? new Problem('text-is-kept', { problem: played }) : played;
  }
  if (!isTooLate) return showGame(press, played);
  await showGame(press, played);
  const problem = phrase('typed-too-late', { moves: quote(text) });
  return canResume(played.game)
    ? new Problem('text-is-kept-for-later', { problem })
    : new Problem(problem.code, problem.args);
}

import { hasFog, type Turn } from '../../engine/game/game.js';
import { parseMoves } from '../../engine/game/typed-moves.js';
import { DIRECTIONS, type Direction } from '../../engine/maze/direction.js';
import { Problem } from '../../engine/phrase.js';
import { DEFAULT_SOLVER } from '../../engine/solvers/index.js';
import { Refusal } from '../../refusal.js';
import { freshMaze } from '../../sessions/games.js';
import type { StoredGame } from '../../storage/game-store.js';
import { english } from '../../words/languages.js';
import { openGame, openRun, viewWithStanding } from '../open-board.js';
import type { Handled, Press, PressHandlers } from '../request.js';
import { shareView } from '../views/daily-views.js';
import { movesModal, quitQuestionView } from '../views/game-view.js';
import type { BoardView } from '../wire/view.js';

const arrow = (direction: Direction) => async (press: Press) =>
  showTurn(press, await press.sessions.games.move(press.id, press.caller, direction));

export const GAME_BUTTONS: PressHandlers = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, arrow(direction)])),

  stride: async (press) =>
    show(press, await press.sessions.games.switchStride(press.id, press.caller)),

  type: when(canType, async ({ reply }, game) => {
    await reply.showModal(movesModal(game));
    return undefined;
  }),

  moves: when(canType, async (press) => {
    const moves = parseMoves(press.text);
    if (moves instanceof Problem) return new Refusal(english(moves));
    return showTurn(press, await press.sessions.games.walk(press.id, press.caller, moves));
  }),

  quit: when(isPlaying, (press, game) =>
    game.day === null ? giveUp(press) : draw(press, quitQuestionView(game)),
  ),
  'give-up': giveUp,
  show: async (press) => show(press, await press.sessions.games.load(press.id, press.caller)),

  again: when(isOpenToAll, (press, game) => {
    const fog = hasFog(game);
    const named = game.recipe ? freshMaze(game.recipe, { fog }) : game;
    return openGame(press, { named, isPrivate: press.isPrivate, fog });
  }),

  watch: when(isOpenToAll, (press, game) =>
    openRun(press, {
      named: game,
      isPrivate: press.isPrivate,
      solver: DEFAULT_SOLVER,
      speed: 'normal',
    }),
  ),

  share: when(
    (game) => game.day !== null,
    async (press, game) => {
      const { sessions, caller, reply } = press;
      const result = await sessions.dailies.resultOf(game);
      if (!result) return show(press, game);
      await sessions.dailies.joinLeaderboard(caller);
      await reply.send(shareView(caller.id, game, result), false);
      return undefined;
    },
  ),
};

/** A board can be behind its game. A button that no longer applies brings the board up to date. */
function when(
  applies: (game: StoredGame) => boolean,
  handle: (press: Press, game: StoredGame) => Handled,
) {
  return async (press: Press): Handled => {
    const game = await press.sessions.games.load(press.id, press.caller);
    return game instanceof Refusal || !applies(game) ? show(press, game) : handle(press, game);
  };
}

function isPlaying(game: StoredGame): boolean {
  return game.status === 'playing';
}

function canType(game: StoredGame): boolean {
  return isPlaying(game) && game.day === null;
}

/** Its maze is no secret any more. */
function isOpenToAll(game: StoredGame): boolean {
  return !isPlaying(game) && game.day === null;
}

async function giveUp(press: Press): Handled {
  return show(press, await press.sessions.games.quit(press.id, press.caller));
}

async function showTurn(press: Press, turn: Turn<StoredGame> | Refusal): Handled {
  if (turn instanceof Refusal) return turn;
  return draw(press, await viewWithStanding(press, turn.game, turn.stumble));
}

async function show(press: Press, game: StoredGame | Refusal): Handled {
  return game instanceof Refusal ? game : draw(press, await viewWithStanding(press, game));
}

async function draw({ boards, board, reply }: Press, view: BoardView): Handled {
  await boards.writerOf(board.id).answer(reply, view);
  return undefined;
}

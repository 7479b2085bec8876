import type { InMode, ModeName } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { linkTo } from '../../sessions/caller.js';
import type { Played } from '../../sessions/games/games.js';
import type { Arrived } from '../../sessions/handover.js';
import type { Posted } from '../../sessions/posted.js';
import { sayIn } from '../../words/languages.js';
import { tryPresenter } from '../challenges/presenter.js';
import { dailyPresenter } from '../daily/presenter.js';
import { trialPresenter } from '../drafts/presenter.js';
import { journeyPresenter } from '../journey/presenter.js';
import { languageOfBoard } from '../locales.js';
import { redraw } from '../opening/post.js';
import { racePresenter } from '../races/presenter.js';
import type { Handled, Press, Request } from '../request.js';
import { type Moment, retiredView } from '../views/game-view.js';
import type { Presenter } from './presenter.js';
import { sessionPresenter } from './session.js';

const PRESENTERS: { readonly [Name in ModeName]: Presenter<InMode<Name, SavedGame>> } = {
  session: sessionPresenter,
  journey: journeyPresenter,
  challenge: tryPresenter,
  daily: dailyPresenter,
  trial: trialPresenter,
  race: racePresenter,
};

const presenterOf = ({ mode }: SavedGame): Presenter => PRESENTERS[mode.name];

export function viewOfGame(request: Request, game: SavedGame, moment: Moment = {}) {
  return presenterOf(game).view(
    request,
    game,
    sayIn(languageOfBoard(request.caller, game)),
    moment,
  );
}

/** Answers a press with the game as it now stands. */
export async function showGame(press: Press, played: Played, moment: Moment = played): Handled {
  const { game, olderBoardId = null } = played;
  const view = await viewOfGame(press, game, moment);
  const drawing = press.services.boards.writerOf(press.board.id).answer(press.reply, view);
  if (olderBoardId) await retire(press, game, olderBoardId, press.isPrivate);
  await presenterOf(game).afterPress?.(press, game);
  await drawing;
  return undefined;
}

/** Once a game has a new live board: retires its older one, and tells a replaced game's board. */
export async function tidyAfter(
  request: Request,
  arrived: Arrived<SavedGame>,
  posted: Posted,
): Promise<void> {
  const { item: game, olderBoardId, replaced } = arrived;
  await Promise.all([
    olderBoardId && retire(request, game, olderBoardId, posted.isPrivate),
    replaced && redraw(request.services, replaced.boardId, await viewOfGame(request, replaced)),
  ]);
}

async function retire(request: Request, game: SavedGame, boardId: string, isLivePrivate: boolean) {
  // A channel must not be sent to a copy that only one person can see.
  if (!game.boardId || boardId === game.boardId || (isLivePrivate && !game.isPersonal)) return;
  const say = sayIn(languageOfBoard(request.caller, game));
  // Discord does not store a private message, so a link to one leads nowhere.
  const link = isLivePrivate ? undefined : linkTo(request.caller, game.boardId);
  await redraw(request.services, boardId, retiredView(game, link, say));
}

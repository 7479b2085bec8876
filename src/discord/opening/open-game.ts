import type { ChosenMaze, SavedGame, Sequel } from '../../domain/saved.js';
import { isSameMaze } from '../../engine/maze/fingerprint.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import { sessionOf } from '../../sessions/caller.js';
import { EXPIRED } from '../../sessions/changes.js';
import type { LookWish } from '../../sessions/choices.js';
import { newSavedGame } from '../../sessions/new-saved.js';
import { Denial, denyEnding, denyMoving } from '../../sessions/permission.js';
import { tidyAfter, viewOfGame } from '../modes/show-game.js';
import { type Handled, NOT_POSTED, type Request } from '../request.js';
import type { Moment } from '../views/game-view.js';
import { post } from './post.js';
import { offerPrivately } from './private-offer.js';

export interface GameOpening {
  readonly isPrivate: boolean;
  /** The maze of a new game, or how to get one if it comes to that. */
  readonly chosen: ChosenMaze | (() => Promise<ChosenMaze>);
  /** If this holds for the game in play, that game is posted again and no new one begins. */
  readonly bringsBack?: (game: SavedGame) => boolean;
  readonly fog?: boolean;
  readonly isSolo?: boolean;
  readonly sequel?: Sequel;
  readonly look?: LookWish;
  /** A line for the first board only. */
  readonly howRead?: Phrase;
}

/** Stores the game, posts it, and only then hands it the session. */
export async function openGame(request: Request, opening: GameOpening): Handled {
  const { caller } = request;
  const { games, choices } = request.services;
  const { isPrivate, look: { chosen: look } = {}, howRead } = opening;
  const session = sessionOf(caller, isPrivate);
  const shown = await games.handover.inSessionTurn(session, async (current) => {
    if (current?.status === 'playing' && opening.bringsBack?.(current)) {
      if (look) await choices.rememberLook(caller, look);
      const restyle = (game: SavedGame) => ({ ...game, look: look ?? game.look });
      return postGame(request, current.id, {
        update: denyMoving(caller, current) ? undefined : restyle,
      });
    }
    const game = denyEnding(caller, current) ?? (await createGame(request, opening));
    return game instanceof Problem ? game : postGame(request, game.id, { moment: { howRead } });
  });
  if (shown instanceof Denial) return offerPrivateGame(request, shown, opening);
  if (shown instanceof Problem) return shown;
  // Older boards may be waiting out a rate limit, which must not hold up the session.
  await tidyAfter(request, shown.arrived, shown.posted);
  return undefined;
}

/** The wish is stored as a game with no board, so that the offer's button outlives a restart. */
export function offerPrivateGame(
  request: Request,
  denial: Denial,
  opening: Omit<GameOpening, 'isPrivate'>,
): Promise<Problem> {
  const store = () => createGame(request, { ...opening, isPrivate: true });
  return offerPrivately(request, denial, 'play', store);
}

/** A new game on a maze, unless that maze is in play already. */
export function playMaze(
  request: Request,
  opening: GameOpening & { readonly chosen: ChosenMaze },
): Handled {
  return openGame(request, {
    ...opening,
    bringsBack: ({ maze }) => isSameMaze(maze, opening.chosen.maze),
  });
}

/** Posts a board of a game that holds no session: a daily, or a racer's. */
export async function bringBack(request: Request, game: SavedGame | Problem): Handled {
  const shown = game instanceof Problem ? game : await postGame(request, game.id, {});
  if (shown instanceof Problem) return shown;
  await tidyAfter(request, shown.arrived, shown.posted);
  return undefined;
}

async function createGame({ services, caller }: Request, opening: GameOpening): Promise<SavedGame> {
  const { games, choices } = services;
  const chosen = typeof opening.chosen === 'function' ? await opening.chosen() : opening.chosen;
  const look = await choices.lookFor(caller, chosen.maze, opening.look);
  return games.create(
    newSavedGame(caller, { ...opening, chosen, look }, { name: 'session' }),
    caller,
  );
}

interface Posting {
  /** What changes in the game, once its board is up. */
  readonly update?: (game: SavedGame) => SavedGame;
  readonly moment?: Moment;
}

/** In the game's turn, so that no press comes between the board's going up and its being live. */
export function postGame(
  request: Request,
  id: string,
  { update = (game) => game, moment }: Posting,
) {
  const { caller } = request;
  const { games, metrics } = request.services;
  return games.changes.holding(id, caller, async (game) => {
    const posted = await post(
      request,
      await viewOfGame(request, update(game), moment),
      game.isPrivate,
    );
    if (!posted) return NOT_POSTED;
    const arrived = await games.arrive(game, caller, posted, update);
    if (!arrived) return EXPIRED;
    if (game.boardId === null) metrics.games.inc();
    return { arrived, posted };
  });
}

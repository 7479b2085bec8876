import { isFogged, termsOf } from '../../domain/mode.js';
import type { ChosenMaze, SavedGame } from '../../domain/saved.js';
import { hasFog } from '../../engine/game/game.js';
import { isSpoiled } from '../../engine/game/spoiler.js';
import { parseLevelCode, placeAfter } from '../../engine/journey/worlds.js';
import { Problem } from '../../engine/phrase.js';
import { nextLevel } from '../../engine/puzzles/levels.js';
import { levelOf, puzzleRecipe } from '../../engine/puzzles/recipes.js';
import { MOST_STARS, starsOf } from '../../engine/puzzles/stars.js';
import { namedLevelAt } from '../../reading/journey/levels.js';
import { canLiftFog, canResume } from '../../sessions/games/games.js';
import { denyResuming } from '../../sessions/permission.js';
import { showGame, tidyAfter, viewOfGame } from '../modes/show-game.js';
import { type GameOpening, openGame } from '../opening/open-game.js';
import { openRun } from '../opening/open-run.js';
import { redraw } from '../opening/post.js';
import type { Handled, Press, PressHandlers } from '../request.js';
import { ask, when } from './game.js';
import { once } from './once.js';
import { orPrivately } from './private-offer.js';

/** Its maze is no secret any more. */
const isOpenToAll = (game: SavedGame) =>
  game.status !== 'playing' && !termsOf(game).keepsMazeSecret;

const canWatch = (game: SavedGame) => isOpenToAll(game) && !isFogged(game);

/** A puzzle that was quit half way could still be taken up, and won unhelped. */
const hasStarAtStake = (game: SavedGame) =>
  game.maze.puzzle !== undefined && canResume(game) && game.turns > 0 && !isSpoiled(game);

/** The buttons that lead on from a game. */
export const AFTER_GAME_BUTTONS: PressHandlers = {
  again: when(isOpenToAll, once(playAgain)),
  next: when(isOpenToAll, once(playNext)),
  watch: when(canWatch, (press, game) =>
    hasStarAtStake(game) ? ask(press, game, 'watch') : once(watch)(press, game),
  ),

  'take-watch': when(
    canWatch,
    once(async (press, game: SavedGame) => {
      const problem = await watch(press, game);
      // The run answers the press, which would leave the question up.
      await redraw(press.services, press.board.id, await viewOfGame(press, game));
      return problem;
    }),
  ),

  /** Offered to someone who may not end a shared game: what they wanted, for themselves. */
  own: when((game) => !termsOf(game).keepsMazeSecret, once(playOwn)),

  unfog: when(
    canLiftFog,
    async (press, game) => denyResuming(press.caller, game) ?? ask(press, game, 'unfog'),
  ),

  'lift-fog': when(canLiftFog, async (press) => {
    const played = await press.services.games.liftFog(press.id, press.caller);
    return played instanceof Problem ? played : showGame(press, played);
  }),

  resume: orPrivately(
    'play',
    when(canResume, async (press, game) => {
      const posted = { boardId: press.board.id, isPrivate: press.isPrivate };
      const arrived = await press.services.games.resume(game.id, press.caller, posted);
      if (arrived instanceof Problem) return arrived;
      await Promise.all([
        showGame(press, { game: arrived.item }),
        tidyAfter(press, arrived, posted),
      ]);
      return undefined;
    }),
  ),
};

function watch(press: Press, game: SavedGame): Handled {
  return openRun(press, {
    chosen: game,
    isPrivate: press.isPrivate,
    look: { inherited: game.look },
  });
}

/** In fog it is another maze, since showing the copy would lift the fog from the shared one. */
function playOwn(press: Press, game: SavedGame): Handled {
  const like = { ...game, recipe: game.recipe ?? 'medium' };
  return openSequel(
    press,
    game,
    isFogged(game) && !game.isPrivate ? () => freshFor(press, like) : game,
  );
}

/** A puzzle is worth solving better, but a maze is spent once its way is known. */
function playAgain(press: Press, game: SavedGame): Handled {
  return openSequel(press, game, game.maze.puzzle ? game : () => freshFor(press, game));
}

function playNext(press: Press, game: SavedGame): Handled {
  const place = parseLevelCode(game.name ?? '');
  const following = place && placeAfter(place);
  if (following) return openSequel(press, game, namedLevelAt(following));
  const level = levelOf(game.recipe ?? '') ?? (place ? 'hard' : 'easy');
  const kind = game.maze.puzzle?.kind ?? 'cat';
  const recipe = puzzleRecipe(kind, starsOf(game) === MOST_STARS ? nextLevel(level) : level);
  return openSequel(press, game, () => press.services.mazes.fresh(recipe, press.caller));
}

function freshFor({ services, caller }: Press, game: SavedGame): Promise<ChosenMaze> {
  return services.mazes.freshLike(game, caller, { isSecret: hasFog(game) });
}

/**
 * A game that followed from this one is brought back while it is in play. Until someone has moved
 * in it, the neighbouring button may still replace it, as the first tap may have been a slip.
 */
function openSequel(press: Press, game: SavedGame, chosen: GameOpening['chosen']): Handled {
  const firstGameId = game.sequel?.firstGameId ?? game.id;
  return openGame(press, {
    chosen,
    isPrivate: press.isPrivate,
    fog: hasFog(game),
    isSolo: game.isSolo,
    look: { inherited: game.look },
    sequel: { firstGameId, openedBy: press.action },
    bringsBack: ({ sequel, turns }) =>
      sequel?.firstGameId === firstGameId && (turns > 0 || sequel.openedBy === press.action),
  });
}

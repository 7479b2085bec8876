import { isFogged, termsOf } from '../../domain/mode.js';
import type { ChosenMaze, SavedGame } from '../../domain/saved.js';
import { MOST_STARS, starsOf } from '../../domain/stars.js';
import { hasFog } from '../../engine/game/game.js';
import { Problem } from '../../engine/phrase.js';
import { nextLevel } from '../../engine/puzzles/levels.js';
import { levelOf, puzzleRecipe } from '../../engine/puzzles/recipes.js';
import { canResume } from '../../sessions/games/games.js';
import { showGame, tidyAfter } from '../modes/show-game.js';
import { openGame } from '../opening/open-game.js';
import { openRun } from '../opening/open-run.js';
import type { Handled, Press, PressHandlers } from '../request.js';
import { when } from './game.js';
import { once } from './once.js';
import { orPrivately } from './private-offer.js';

/** Its maze is no secret any more. */
const isOpenToAll = (game: SavedGame) =>
  game.status !== 'playing' && !termsOf(game).keepsMazeSecret;

/** The buttons that lead on from a game. */
export const AFTER_GAME_BUTTONS: PressHandlers = {
  again: when(isOpenToAll, once(playAgain)),
  next: when(isOpenToAll, once(playNext)),
  watch: when(
    (game) => isOpenToAll(game) && !isFogged(game),
    once((press, game: SavedGame) =>
      openRun(press, { chosen: game, isPrivate: press.isPrivate, look: { inherited: game.look } }),
    ),
  ),

  /** Offered to someone who may not end a shared game: what they wanted, for themselves. */
  own: when((game) => !termsOf(game).keepsMazeSecret, once(playOwn)),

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

/** In fog it is another maze, since showing the copy would lift the fog from the shared one. */
async function playOwn(press: Press, game: SavedGame): Handled {
  const like = { ...game, recipe: game.recipe ?? 'medium' };
  return playLike(
    press,
    game,
    isFogged(game) && !game.isPrivate ? await freshFor(press, like) : game,
  );
}

/** A puzzle is worth solving better, but a maze is spent once its way is known. */
async function playAgain(press: Press, game: SavedGame): Handled {
  return playLike(press, game, game.maze.puzzle ? game : await freshFor(press, game));
}

async function playNext(press: Press, game: SavedGame): Handled {
  const level = levelOf(game.recipe ?? '') ?? 'easy';
  const kind = game.maze.puzzle?.kind ?? 'cat';
  const recipe = puzzleRecipe(kind, starsOf(game) === MOST_STARS ? nextLevel(level) : level);
  return playLike(press, game, await press.services.mazes.fresh(recipe, press.caller));
}

function freshFor({ services, caller }: Press, game: SavedGame): Promise<ChosenMaze> {
  return services.mazes.freshLike(game, caller, { isSecret: hasFog(game) });
}

function playLike(press: Press, game: SavedGame, chosen: ChosenMaze): Handled {
  const { isPrivate } = press;
  return openGame(press, {
    chosen,
    isPrivate,
    fog: hasFog(game),
    isSolo: game.isSolo,
    look: { inherited: game.look },
  });
}

import type { InMode, ModeName } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { starsOf } from '../../engine/puzzles/stars.js';
import type { Write } from '../../storage/saved-store.js';
import type { StarStore } from '../../storage/star-store.js';

/** What a mode adds to the playing of its games. */
export interface Referee<G extends SavedGame = SavedGame> {
  /** When the game's clock began; undefined while it takes no press. */
  clockStart(game: G, now: number): Promise<number | undefined> | number;
  /** What to write with the save that ends the game. If it is won, `winnerIds` moved in it. */
  consequences(game: G, now: number, winnerIds: readonly string[]): Promise<Write[]> | Write[];
}

export type Referees = { readonly [Name in ModeName]: Referee<InMode<Name, SavedGame>> };

/** In a session, a solved puzzle earns stars for all who moved. A file has no code for them. */
export function sessionReferee(stars: StarStore): Referee {
  return {
    clockStart: (game) => game.startedAt,
    consequences(game, _now, winnerIds) {
      const { name, recipe } = game;
      const earned = starsOf(game);
      return earned && name && recipe ? [stars.awarding(winnerIds, name, recipe, earned)] : [];
    },
  };
}

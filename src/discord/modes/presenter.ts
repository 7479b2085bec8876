import type { SavedGame } from '../../domain/saved.js';
import type { Say } from '../../words/say.js';
import type { Request } from '../request.js';
import type { Moment } from '../views/game-view.js';
import type { BoardView } from '../wire/view.js';

/** How the games of one mode appear. */
export interface Presenter<G extends SavedGame = SavedGame> {
  view(request: Request, game: G, say: Say, moment: Moment): Promise<BoardView> | BoardView;
  /** Redraws whatever else shows how the game stands. */
  afterPress?(request: Request, game: G): Promise<void>;
}

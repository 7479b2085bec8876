import type { Draft } from '../../domain/drafts/draft.js';
import type { InMode } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { isSameMaze } from '../../engine/maze/fingerprint.js';
import type { Maze } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import type { Caller } from '../caller.js';
import type { Choices } from '../choices.js';
import type { Games } from '../games/games.js';
import type { Referee } from '../games/referee.js';
import { newSavedGame } from '../new-saved.js';
import type { Drafts } from './drafts.js';

export type Trial = InMode<'trial', SavedGame>;

export const trialReferee: Referee<Trial> = {
  clockStart: (game) => game.startedAt,
  consequences: () => [],
};

/** A maker's games of their draft. One holds no session, so it ends no other game. */
export class Trials {
  constructor(
    private readonly drafts: Drafts,
    private readonly games: Games,
    private readonly choices: Choices,
  ) {}

  /** The latest trial goes on, if it is in play and the draft is still its maze. */
  async of(draft: Draft, maze: Maze, caller: Caller): Promise<SavedGame> {
    const latest = draft.trialId && (await this.games.load(draft.trialId, caller));
    const isInPlay = latest && !(latest instanceof Problem) && latest.status === 'playing';
    if (isInPlay && isSameMaze(latest.maze, maze)) return latest;
    const trial = await this.begin({ maze, look: draft.look }, caller);
    await this.drafts.change(draft.id, (now) => ({
      draft: { ...now, trialId: trial.id, activeAt: caller.at },
    }));
    return trial;
  }

  async begin(like: Pick<SavedGame, 'maze' | 'look'>, caller: Caller): Promise<SavedGame> {
    const chosen = { maze: like.maze, name: null, recipe: null };
    const look = await this.choices.lookFor(caller, like.maze, { inherited: like.look });
    const wish = { chosen, look, isPrivate: true };
    return this.games.create(newSavedGame(caller, wish, { name: 'trial' }), caller);
  }
}

import {
  type Challenge,
  spoilersOfSetter,
  type Try,
  venueOf,
} from '../../domain/challenges/challenge.js';
import type { SavedGame } from '../../domain/saved.js';
import { isSpoiled, withSpoilers } from '../../engine/game/spoiler.js';
import type { Problem } from '../../engine/phrase.js';
import type { Write } from '../../storage/saved-store.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import { EXPIRED } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Dailies } from '../daily/dailies.js';
import type { Referee } from '../games/referee.js';
import type { Names } from '../names.js';
import { newSavedGame } from '../new-saved.js';
import type { Spoilers } from '../spoilers/spoilers.js';
import { LAPSED } from './challenges.js';

/** People's games of challenges. A try holds no session, so it ends no other game. */
export class Tries implements Referee<Try> {
  constructor(
    private readonly storage: Storage,
    private readonly spoilers: Spoilers,
    private readonly dailies: Dailies,
    private readonly names: Names,
    private readonly choices: Choices,
  ) {}

  /** The caller's try that is in play, begun if need be. */
  async take(challenge: Challenge, caller: Caller): Promise<SavedGame | Problem> {
    const refusal = await this.dailies.refuseCopy(challenge.maze, caller);
    if (refusal) return refusal;
    const { takers, games } = this.storage;
    await this.names.keep(caller, venueOf(challenge));
    await caller.enrol();
    // The database keeps the try that is in play, if there is one, and drops this.
    const starting = games.inserting(await this.#newTry(challenge, caller));
    if (!(await takers.enter(challenge.id, caller.id, caller.at, starting))) return LAPSED;
    return (await games.tryInPlay(challenge.id, caller.id)) ?? EXPIRED;
  }

  /** The moves of its player's best unhelped win. */
  async bestBeside({ mode, ownerId }: Try): Promise<number | undefined> {
    return ownerId ? this.storage.takers.bestOf(mode.challengeId, ownerId) : undefined;
  }

  clockStart(game: Try): number {
    return game.startedAt;
  }

  consequences(game: Try, now: number): Write[] {
    const { mode, status, ownerId, steps } = game;
    const counts = status === 'won' && !isSpoiled(game) && ownerId !== null;
    const win = counts ? { personId: ownerId, moves: steps } : undefined;
    return [this.storage.takers.ending(mode.challengeId, now, win)];
  }

  /** What has spoiled it already is known from the start, so that nobody plays in vain. */
  async #newTry(challenge: Challenge, caller: Caller): Promise<SavedGame> {
    const { id, maze, name, recipe, hasFog, moves, setterId, setAt } = challenge;
    const look = await this.choices.lookFor(caller, maze);
    const wish = { chosen: { maze, name, recipe }, isPrivate: true, look, fog: hasFog };
    const game = newSavedGame(caller, wish, { name: 'challenge', challengeId: id, toBeat: moves });
    return withSpoilers(
      game,
      ...(await this.spoilers.ofWin(game, caller)),
      // Waiting ten minutes does not make a solution that one asked for one's own.
      ...(await this.spoilers.shownTo(caller.id, maze, setAt)),
      ...(caller.id === setterId ? spoilersOfSetter(challenge) : []),
    );
  }
}

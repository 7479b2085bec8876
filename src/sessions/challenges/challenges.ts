import {
  type Best,
  type Card,
  type Challenge,
  type ChallengeRecord,
  newChallenge,
  PLACES_SHOWN,
  venueOf,
} from '../../domain/challenges/challenge.js';
import type { SavedGame } from '../../domain/saved.js';
import type { Maze } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import type { SeenCard } from '../../storage/challenges/challenge-store.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { Dailies } from '../daily/dailies.js';
import type { Members } from '../daily/members.js';
import type { Names } from '../names.js';
import { ABANDONED_AFTER_MS, type Denial, deny } from '../permission.js';
import { postOnce } from '../post-once.js';
import type { Posted } from '../posted.js';
import type { Spoilers } from '../spoilers/spoilers.js';

export const LAPSED = new Problem('challenge-lapsed');

/** Enough to fill the table, though some of the best have been removed. */
const PLACES_READ = 50;

/** Puts up a card. Null if it is not known to be up. */
type PutUp = (card: Card) => Promise<Posted | null>;

/** Sets challenges, and says what their cards show. */
export class Challenges {
  constructor(
    private readonly storage: Storage,
    private readonly spoilers: Spoilers,
    private readonly dailies: Dailies,
    private readonly names: Names,
    private readonly members: Members,
  ) {}

  /** Gives what came of posting the card. A won game has one, whichever of its movers asks. */
  async set(game: SavedGame, caller: Caller, putUp: PutUp): Promise<Posted | Problem | null> {
    const movers = await this.spoilers.moversOf(game);
    if (!movers.includes(caller.id)) return new Problem('challenge-movers-only');
    const refusal = await this.dailies.refuseCopy(game.maze, caller);
    if (refusal) return refusal;
    let outcome: Posted | Problem | null = new Problem('challenge-repeated');
    await postOnce(this.storage.posts, { key: `challenge:${game.id}` }, caller.at, async () => {
      outcome = await this.#post(newChallenge(game, caller), caller, putUp);
      return !(outcome instanceof Problem) && outcome?.isPrivate === false;
    });
    return outcome;
  }

  /** `pressed` is the card, if that is where the press came from. */
  async load(id: string, now: number, pressed?: SeenCard): Promise<Challenge | Problem> {
    const challenge = await this.storage.challenges.load(id, now);
    if (!challenge) return LAPSED;
    const isNews = pressed && (!challenge.boardId || pressed.hasPicture !== challenge.hasPicture);
    if (isNews) await this.storage.challenges.see(challenge, pressed);
    return challenge;
  }

  /** Those whom the server has removed from its tables have no place on it. */
  async cardOf(id: string, now: number): Promise<Card | undefined> {
    const challenge = await this.storage.challenges.load(id, now);
    if (!challenge) return undefined;
    const card = await this.storage.takers.cardOf(challenge, PLACES_READ);
    const best: Best[] = [];
    for (const each of card.best) {
      if (best.length === PLACES_SHOWN) break;
      if (!(await this.members.isRemoved(card.guildId, each.personId))) best.push(each);
    }
    return { ...card, best };
  }

  idsNaming(personId: string, since: number): Promise<string[]> {
    return this.storage.challenges.idsNaming(personId, since);
  }

  recordOf(personId: string): Promise<ChallengeRecord> {
    return this.storage.takers.recordOf(personId);
  }

  /** A public solution would void everyone's tries, so not even the setter may show one. */
  async denySpoiling(caller: Caller, maze: Maze): Promise<Denial | undefined> {
    if (caller.isAlone) return undefined;
    const since = caller.at - ABANDONED_AFTER_MS + 1;
    const boardId = await this.storage.challenges.busyCard(maze, caller.channelId, since);
    if (!boardId) return undefined;
    return deny(caller, 'spoil-challenge', { ownerId: null, boardId, activeAt: caller.at });
  }

  async #post(challenge: Challenge, caller: Caller, putUp: PutUp) {
    const { challenges } = this.storage;
    await caller.enrol();
    const mayAt = await challenges.insert(challenge, caller.id);
    if (mayAt !== undefined) {
      return new Problem('challenge-too-soon', { time: Math.ceil(mayAt / 1000) });
    }
    await this.names.keep(caller, venueOf(challenge));
    const posted = await putUp({ ...challenge, tried: 0, won: 0, best: [] });
    if (posted?.isPrivate === false) {
      await challenges.see(challenge, { ...challenge, boardId: posted.boardId });
      return posted;
    }
    await challenges.release(challenge);
    // If only Discord's reply was lost, the card is up, and its first press will say so.
    if (posted) await challenges.delete(challenge);
    return posted;
  }
}

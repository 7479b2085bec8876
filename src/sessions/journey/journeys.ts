import { journeyKey } from '../../domain/audience.js';
import type { Progress } from '../../domain/journey/progress.js';
import { type InMode, isInMode } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { isSamePlace, type Place } from '../../engine/journey/worlds.js';
import { starsOf } from '../../engine/puzzles/stars.js';
import { namedLevelAt } from '../../reading/journey/levels.js';
import type { JourneyStore } from '../../storage/journey/journey-store.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { Choices } from '../choices.js';
import type { Games } from '../games/games.js';
import type { Referee } from '../games/referee.js';
import { newSavedGame } from '../new-saved.js';
import { type Publish, postOnce } from '../post-once.js';

export type JourneyGame = InMode<'journey', SavedGame>;

/** Where someone stands. */
export interface Standing {
  readonly progress: Progress;
  /** The game that they opened last, whether or not it is over. */
  readonly current?: JourneyGame;
}

/** The level in play, or else the next unsolved one. Undefined when there is neither. */
export function placeToPlay({ progress, current }: Standing): Place | undefined {
  return current?.status === 'playing' ? current.mode : progress.nextFrom(current?.mode);
}

export function journeyReferee(store: JourneyStore): Referee<JourneyGame> {
  return {
    clockStart: (game) => game.startedAt,
    consequences(game) {
      const stars = starsOf(game);
      return stars && game.ownerId ? [store.recording(game.ownerId, { ...game.mode, stars })] : [];
    },
  };
}

/** Each person's way through the levels. It has a session of its own, so one level is in play. */
export class Journeys {
  constructor(
    private readonly storage: Storage,
    private readonly games: Games,
    private readonly choices: Choices,
  ) {}

  progressOf(personId: string): Promise<Progress> {
    return this.storage.journeys.progressOf(personId);
  }

  /** Stars outlast games, but tell nothing of a replay or of a puzzle that has no code. */
  async isFirstWin(personId: string, game: SavedGame): Promise<boolean> {
    const { stars, journeys } = this.storage;
    const solved = (await stars.totalsOf(personId)).reduce((sum, each) => sum + each.solved, 0);
    if (solved !== (game.recipe ? 1 : 0)) return false;
    if ((await this.progressOf(personId)).wins > 0) return false;
    return !(await journeys.hasWonPuzzleBefore(personId, game));
  }

  /** No other level of the caller's opens until the task is done. */
  inTurn<R>(caller: Caller, task: (standing: Standing) => Promise<R>): Promise<R> {
    return this.games.handover.inSessionTurn(journeyKey(caller.id), async (game) =>
      task({
        progress: await this.progressOf(caller.id),
        current: game && isInMode(game, 'journey') ? game : undefined,
      }),
    );
  }

  standingOf(caller: Caller): Promise<Standing> {
    return this.inTurn(caller, async (standing) => standing);
  }

  /** A level that is in play, or was left for another, goes on where it stood. */
  async gameIdAt(place: Place, { current }: Standing, caller: Caller): Promise<string> {
    if (current?.status === 'playing' && isSamePlace(current.mode, place)) return current.id;
    return (await this.storage.journeys.gameLeftAt(caller.id, place)) ?? this.#begin(place, caller);
  }

  async skip(place: Place, caller: Caller): Promise<void> {
    await caller.enrol();
    await this.storage.journeys.skip(caller.id, place);
  }

  /** False if the caller's card of that world is in this channel already. */
  async share(world: number | 'all', caller: Caller, publish: Publish): Promise<boolean> {
    const { id, channelId, at } = caller;
    await caller.enrol();
    const card = { key: `journey-card:${id}:${world}:${channelId}`, personId: id };
    return postOnce(this.storage.posts, card, at, publish);
  }

  async #begin({ world, level }: Place, caller: Caller): Promise<string> {
    const mode = { name: 'journey', world, level } as const;
    const chosen = namedLevelAt(mode);
    const look = await this.choices.lookFor(caller, chosen.maze);
    const game = newSavedGame(caller, { chosen, isPrivate: true, look }, mode);
    return (await this.games.create(game, caller)).id;
  }
}

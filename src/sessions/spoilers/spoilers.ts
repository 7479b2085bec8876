import { channelKey, personKey, personOf } from '../../domain/audience.js';
import { newId, type SavedGame, type SavedRun } from '../../domain/saved.js';
import { hasFog } from '../../engine/game/game.js';
import { type Spoiler, withSpoilers } from '../../engine/game/spoiler.js';
import { layoutOf } from '../../engine/maze/fingerprint.js';
import type { Maze } from '../../engine/maze/maze.js';
import type { Write } from '../../storage/saved-store.js';
import type { Seen, Showing, SpoilerStore, Witness } from '../../storage/spoiler-store.js';
import type { Caller } from '../caller.js';
import type { Posted } from '../posted.js';

/** A solution that was shown this long before a game began still spoils it. */
const REMEMBERED_MS = 10 * 60_000;

/** The rat's way through a maze, and the people and channels that it is shown to. */
interface Solution extends Pick<Showing, 'sourceId' | 'audiences'> {
  readonly maze: Maze;
}

/**
 * The one rule for a helped win: a solution of the maze was public in a channel where the game was
 * posted, or was asked for by someone who then moved in the game.
 */
export class Spoilers {
  constructor(private readonly store: SpoilerStore) {}

  posting(game: SavedGame, caller: Caller): Write {
    const channel = { audience: channelKey(caller.channelId), movedAt: null };
    return this.store.witnessing(game.id, channel);
  }

  /** A game names only its last mover, so the one before is written down when that changes. */
  moving(before: SavedGame, after: SavedGame): Write[] {
    if (before.lastMoverId === after.lastMoverId) return [];
    return lastMoverOf(before).map((mover) => this.store.witnessing(before.id, mover));
  }

  /** Everyone who has moved in a game, and has not been forgotten. */
  async moversOf(game: SavedGame): Promise<string[]> {
    const witnesses = [...(await this.store.witnessesOf(game.id)), ...lastMoverOf(game)];
    return [...new Set(witnesses.flatMap(({ audience }) => personOf(audience) ?? []))];
  }

  /** The caller opens or controls a run. */
  watching(run: SavedRun, caller: Caller, isPublic: boolean): Write {
    const solution = { sourceId: run.id, maze: run.maze, audiences: audiencesOf(caller, isPublic) };
    return this.store.watching(showingOf(solution, 'rat'), caller.at);
  }

  /** A run shows nothing of the way until it leaves the start. */
  revealing(run: SavedRun, now: number): Write[] {
    return run.step > 0 ? [this.store.revealing(run.id, now)] : [];
  }

  hinting({ id, maze, isPersonal }: SavedGame, caller: Caller): Write {
    const solution = { sourceId: id, maze, audiences: audiencesOf(caller, !isPersonal) };
    return this.store.showing(showingOf(solution, 'hint'), caller.at);
  }

  async compared(maze: Maze, caller: Caller, posted: Posted): Promise<void> {
    await caller.enrol();
    const audiences = audiencesOf(caller, !posted.isPrivate);
    await this.shown({ sourceId: newId(), maze, audiences }, caller.at);
  }

  /** For what shows the whole way at once. */
  async shown(solution: Solution, now: number): Promise<void> {
    await this.store.show(showingOf(solution, 'rat'), now);
  }

  /** What someone has asked to be shown of a maze, from a little before a time until now. */
  async shownTo(personId: string, maze: Maze, from: number): Promise<Spoiler[]> {
    const seen = await this.store.seenBy(
      [personKey(personId)],
      layoutOf(maze),
      from - REMEMBERED_MS,
    );
    return seen.map(({ spoiler }) => spoiler);
  }

  /** Give it the game as it stood before the winning move, which the caller makes. */
  async ofWin(game: SavedGame, caller: Caller): Promise<readonly Spoiler[]> {
    const witnesses = [
      ...(await this.store.witnessesOf(game.id)),
      ...lastMoverOf(game),
      ...audiencesOf(caller, true).map((audience) => ({ audience, movedAt: null })),
    ];
    const audiences = witnesses.map(({ audience }) => audience);
    const layout = layoutOf(game.maze);
    const seen = await this.store.seenBy(audiences, layout, game.startedAt - REMEMBERED_MS);
    if (hasFog(game))
      seen.push(...(await this.store.glimpsedBy(audiences, layout, game.startedAt)));
    const used = seen.filter((each) => witnesses.some((witness) => couldUse(witness, each)));
    return withSpoilers(game, ...used.map(({ spoiler }) => spoiler)).spoilers;
  }
}

function couldUse({ audience, movedAt }: Witness, seen: Seen): boolean {
  return audience === seen.audience && (movedAt === null || seen.firstAt < movedAt);
}

function lastMoverOf({ lastMoverId, movedAt }: SavedGame): Witness[] {
  return lastMoverId ? [{ audience: personKey(lastMoverId), movedAt }] : [];
}

function audiencesOf(caller: Caller, isPublic: boolean): string[] {
  return [personKey(caller.id), ...(isPublic ? [channelKey(caller.channelId)] : [])];
}

function showingOf({ sourceId, maze, audiences }: Solution, spoiler: Spoiler): Showing {
  return { sourceId, layout: layoutOf(maze), audiences, spoiler };
}

import { channelKey, personKey } from '../domain/audience.js';
import { newId, type SavedGame, type SavedRun } from '../domain/saved.js';
import { layoutOf } from '../engine/maze/fingerprint.js';
import type { Maze } from '../engine/maze/maze.js';
import type { HelpStore, Seen, Showing, Witness } from '../storage/help-store.js';
import type { Write } from '../storage/saved-store.js';
import type { Caller } from './caller.js';
import type { Posted } from './posted.js';

/** A solution that was shown this long before a game began still helps it. */
const REMEMBERED_MS = 10 * 60_000;

/**
 * The one rule for "The rat helped": a solution of the maze was public in a channel where the game
 * was posted, or was opened or controlled by someone who then moved in the game.
 */
export class Help {
  constructor(private readonly store: HelpStore) {}

  posting(game: SavedGame, caller: Caller): Write {
    const channel = { audience: channelKey(caller.channelId), movedAt: null };
    return this.store.witnessing(game.id, channel);
  }

  /** A game names only its last mover, so the one before is written down when that changes. */
  moving(before: SavedGame, after: SavedGame): Write[] {
    if (before.lastMoverId === after.lastMoverId) return [];
    return lastMoverOf(before).map((mover) => this.store.witnessing(before.id, mover));
  }

  /** The caller opens or controls a run. */
  watching(run: SavedRun, caller: Caller, isPublic: boolean): Write {
    return this.store.watching(showingOf(run.id, run.maze, caller, isPublic), caller.at);
  }

  /** A run shows nothing of the way until it leaves the start. */
  revealing(run: SavedRun, now: number): Write[] {
    return run.step > 0 ? [this.store.revealing(run.id, now)] : [];
  }

  async compared(maze: Maze, caller: Caller, posted: Posted): Promise<void> {
    await caller.enrol();
    await this.store.reveal(showingOf(newId(), maze, caller, !posted.isPrivate), caller.at);
  }

  /** Give it the game as it stood before the winning move, which the caller makes. */
  async isHelped(game: SavedGame, caller: Caller): Promise<boolean> {
    if (game.helped) return true;
    const witnesses = [
      ...(await this.store.witnessesOf(game.id)),
      ...lastMoverOf(game),
      { audience: personKey(caller.id), movedAt: null },
      { audience: channelKey(caller.channelId), movedAt: null },
    ];
    const audiences = witnesses.map(({ audience }) => audience);
    const since = game.startedAt - REMEMBERED_MS;
    const seen = await this.store.seenBy(audiences, layoutOf(game.maze), since);
    return seen.some((each) => witnesses.some((witness) => couldUse(witness, each)));
  }
}

function couldUse({ audience, movedAt }: Witness, seen: Seen): boolean {
  return audience === seen.audience && (movedAt === null || seen.firstAt < movedAt);
}

function lastMoverOf({ lastMoverId, activeAt }: SavedGame): Witness[] {
  return lastMoverId ? [{ audience: personKey(lastMoverId), movedAt: activeAt }] : [];
}

function showingOf(sourceId: string, maze: Maze, caller: Caller, isPublic: boolean): Showing {
  const audiences = [personKey(caller.id), ...(isPublic ? [channelKey(caller.channelId)] : [])];
  return { sourceId, layout: layoutOf(maze), audiences };
}

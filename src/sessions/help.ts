import { channelKey, personKey } from '../domain/audience.js';
import type { Posted } from '../domain/posted.js';
import { newId, type SavedGame, type SavedRun } from '../domain/saved.js';
import { layoutOf } from '../engine/maze/fingerprint.js';
import type { Maze } from '../engine/maze/maze.js';
import type { HelpStore, Showing } from '../storage/help-store.js';
import type { Write } from '../storage/saved-store.js';
import type { Caller } from './caller.js';

/** A solution that was shown this long before a game began still helps it. */
const REMEMBERED_MS = 10 * 60_000;

/**
 * The one rule for "The rat helped": a solution of the maze was public in a channel where the game
 * was posted, or was opened or controlled by someone who then moved in the game.
 */
export class Help {
  constructor(private readonly store: HelpStore) {}

  posting(game: SavedGame, caller: Caller): Write {
    return this.store.witnessing(game.id, channelKey(caller.channelId));
  }

  /** A game names only its last mover, so the one before is written down when that changes. */
  moving(before: SavedGame, after: SavedGame): Write[] {
    const { id, lastMoverId, activeAt } = before;
    if (lastMoverId === null || lastMoverId === after.lastMoverId) return [];
    return [this.store.witnessing(id, personKey(lastMoverId), activeAt)];
  }

  /** The caller opens or controls a run. */
  watching(run: SavedRun, caller: Caller, isPublic: boolean): Write {
    return this.store.watching(showingOf(run.id, run.maze, caller, isPublic), caller.at);
  }

  /** A run shows nothing of the way until it leaves the start. */
  revealing(run: SavedRun, now: number): Write[] {
    return run.step > 0 ? [this.store.revealing(run.id, now)] : [];
  }

  compared(maze: Maze, caller: Caller, posted: Posted): Promise<void> {
    return this.store.reveal(showingOf(newId(), maze, caller, !posted.isPrivate), caller.at);
  }

  /** For the winning move, which the caller makes. */
  async isHelped(game: SavedGame, caller: Caller): Promise<boolean> {
    const question = {
      gameId: game.id,
      layout: layoutOf(game.maze),
      since: game.startedAt - REMEMBERED_MS,
      audiences: [personKey(caller.id), channelKey(caller.channelId)],
    };
    return game.helped || this.store.wasShown(question);
  }
}

function showingOf(sourceId: string, maze: Maze, caller: Caller, isPublic: boolean): Showing {
  const audiences = [personKey(caller.id), ...(isPublic ? [channelKey(caller.channelId)] : [])];
  return { sourceId, layout: layoutOf(maze), audiences };
}

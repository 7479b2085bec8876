import type { Saved } from '../domain/saved.js';
import { asNotSaved } from '../storage/faults.js';
import type { Revision, SavedStore, Write } from '../storage/saved-store.js';
import { type Caller, sessionOf } from './caller.js';
import { type Changes, revised } from './changes.js';
import type { Posted } from './posted.js';
import { Queues } from './queues.js';

/** A board that has gone up for an item, and what follows from that. */
interface Arrival<T> {
  readonly id: string;
  readonly caller: Caller;
  readonly posted: Posted;
  /** Whether the item becomes its session's current one. */
  readonly takesSession: boolean;
  /** Which session that is, if it is neither the caller's private one nor their channel's. */
  readonly session?: string;
  /** What else changes with it. */
  readonly update?: (item: T) => T;
  readonly alongside?: readonly Write[];
}

export interface Arrived<T> {
  readonly item: T;
  /** The item's live board until now. */
  readonly olderBoardId: string | null;
  /** What it took the session from, if that ended it. */
  readonly replaced?: T;
}

interface Ending<T> {
  isOver(item: T): boolean;
  replace(item: T): T;
}

/** Gives games, or runs, their boards and their sessions. */
export class Handover<T extends Saved> {
  readonly #sessions = new Queues();

  constructor(
    private readonly store: SavedStore<T>,
    private readonly changes: Changes<T>,
    private readonly ending: Ending<T>,
  ) {}

  /** Openings in one session go one at a time, so that each sees what the last one did. */
  inSessionTurn<R>(session: string, task: (current: T | undefined) => Promise<R>): Promise<R> {
    return this.#sessions.runBriefly(session, async () =>
      task(await this.store.inSession(session)),
    );
  }

  /**
   * Saves the board, moves the session and ends what had it, in one transaction. Call it in the
   * item's turn. Undefined if the item has been erased meanwhile.
   */
  arrive(arrival: Arrival<T>): Promise<Arrived<T> | undefined> {
    return this.#arrive(arrival).catch(asNotSaved);
  }

  async #arrive(arrival: Arrival<T>): Promise<Arrived<T> | undefined> {
    const { id, caller, posted, update = (item) => item } = arrival;
    for (;;) {
      const before = await this.store.load(id);
      if (!before) return undefined;
      if (before.ownerId !== caller.id) await caller.enrol();
      const updated = update(before);
      // A copy can go up so late that its game has ended meanwhile.
      const isStale = before.boardId !== null && this.ending.isOver(updated);
      // A board that is not as visible as was asked must not take the channel from one that is.
      const takesSession =
        arrival.takesSession && !isStale && posted.isPrivate === before.isPrivate;
      const session = takesSession
        ? (arrival.session ?? sessionOf(caller, before.isPrivate))
        : before.session;
      const isUnshared = before.isPersonal || before.boardId === null;
      const isPersonal = isUnshared && (posted.isPrivate || caller.isAlone);
      const after = revised({ ...updated, boardId: posted.boardId, session, isPersonal });
      const holder = takesSession && session ? await this.store.inSession(session) : undefined;
      const saved = await this.#save(
        { before, after },
        holder?.id === id ? undefined : holder,
        arrival,
      );
      if (saved) return { item: after, olderBoardId: before.boardId, ...saved };
    }
  }

  async #save(arriving: Revision<T>, holder: T | undefined, { caller, alongside }: Arrival<T>) {
    if (!holder) return (await this.store.save([arriving], caller.at, alongside)) && {};
    return this.changes.inTurn(holder.id, async () => {
      const before = await this.store.load(holder.id);
      if (before?.session !== holder.session) return false;
      const wasOver = this.ending.isOver(before);
      const after = revised({ ...(wasOver ? before : this.ending.replace(before)), session: null });
      const isSaved = await this.store.save([{ before, after }, arriving], caller.at, alongside);
      return isSaved && { replaced: wasOver ? undefined : after };
    });
  }
}

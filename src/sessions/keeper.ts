import type { Posted } from '../domain/posted.js';
import { Refusal } from '../refusal.js';
import type { Store, Stored } from '../storage/stored.js';
import { type Caller, type Clock, sessionOf } from './caller.js';
import { Queues } from './queues.js';

export const EXPIRED = new Refusal(
  'This board has expired, or its data was erased. Start anew with `/maze` or `/solve`.',
);
const NOT_YOURS = new Refusal("That board is someone else's private one.");

/** Posts a board, and gives null if Discord did not take it. */
export type Post<T> = (item: T) => Promise<Posted | null>;

export interface Opened<T> {
  readonly item: T;
  readonly posted: Posted | null;
  /** What it took the session from, already ended. */
  readonly replaced?: T;
}

export interface Opening<T> {
  readonly caller: Caller;
  readonly isPrivate: boolean;
  /** Gives what to post: something new, or `current` again. */
  readonly choose: (current: T | undefined) => Promise<T | Refusal>;
  readonly post: Post<T>;
  readonly isOver: (current: T) => boolean;
  /** Ends what the session had. */
  readonly replace: (current: T) => T;
}

/** What games and runs have in common: how one is changed, and how one takes over a session. */
export class Keeper<T extends Stored> {
  readonly #queues = new Queues();

  constructor(
    private readonly store: Store<T>,
    private readonly clock: Clock,
  ) {}

  /** It waits for any opening under way, whose board may be up before its session is saved. */
  current(caller: Caller, isPrivate: boolean): Promise<T | undefined> {
    const session = sessionOf(caller, isPrivate);
    return this.#queues.run(session, () => this.store.inSession(session));
  }

  async load(id: string, caller?: Caller): Promise<T | Refusal> {
    return admit(await this.store.load(id), caller);
  }

  inTurn<R>(id: string, task: () => Promise<R>): Promise<R> {
    return this.#queues.run(id, task);
  }

  /** Load, rule, save. A rule that gives back the very same item saves nothing. */
  change(id: string, rule: (item: T) => T | Refusal, caller?: Caller): Promise<T | Refusal> {
    return this.inTurn(id, async () => {
      // The last save is usually still the newest, and the next one's revision check will tell.
      for (let guess = this.store.lastSaved?.(id); ; guess = undefined) {
        const item = admit(guess ?? (await this.store.load(id)), caller);
        const next = item instanceof Refusal ? item : rule(item);
        if (next instanceof Refusal || next === item) {
          if (!guess) return next;
        } else {
          const saved = await this.store.save(next, this.clock());
          if (saved) return saved;
        }
      }
    });
  }

  /** The session changes hands only once the new board is up, and as visible as was asked. */
  open({
    caller,
    isPrivate,
    choose,
    post,
    isOver,
    replace,
  }: Opening<T>): Promise<Opened<T> | Refusal> {
    const session = sessionOf(caller, isPrivate);
    return this.#queues.run(session, async () => {
      const current = await this.store.inSession(session);
      const item = await choose(current);
      if (item instanceof Refusal) return item;
      const isNew = item !== current;
      if (isNew) await this.store.insert(item);

      const posted = await post(item);
      if (!posted) return { item, posted };
      const posting = { boardId: posted.boardId, isPersonal: posted.isPrivate || caller.isAlone };
      if (posted.isPrivate !== isPrivate) {
        if (isNew) await this.store.posted(item.id, posting);
        return { item, posted };
      }
      await this.store.posted(item.id, { ...posting, session });
      if (!isNew || !current || isOver(current)) return { item, posted };
      const replaced = await this.change(current.id, replace);
      return {
        item,
        posted,
        replaced:
          replaced instanceof Refusal ? undefined : { ...replaced, boardId: current.boardId },
      };
    });
  }
}

function admit<T extends Stored>(item: T | undefined, caller?: Caller): T | Refusal {
  if (!item) return EXPIRED;
  return caller && item.isPrivate && item.ownerId !== caller.id ? NOT_YOURS : item;
}

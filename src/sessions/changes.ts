import { hasPress, withPress } from '../domain/presses.js';
import type { Saved } from '../domain/saved.js';
import { Problem } from '../engine/phrase.js';
import { asNotSaved } from '../storage/faults.js';
import type { ChangingStore, Write } from '../storage/saved-store.js';
import type { Caller, Clock } from './caller.js';
import { Queues } from './queues.js';

export const EXPIRED = new Problem('board-expired');
const NOT_YOURS = new Problem('board-not-yours');

/** Discord gave this press to another copy of the bot too, and that one has applied it. */
export const PRESS_REPEATED = new Problem('press-repeated');

/** What a rule decides: what to save, if anything, and what happened. */
export interface Change<T, Result> {
  readonly save?: T;
  /** Written with the save, or not at all. */
  readonly alongside?: readonly Write[];
  readonly result: Result;
}

export type Rule<T, Result> = (
  item: T,
) => Change<T, Result> | Problem | Promise<Change<T, Result> | Problem>;

export interface Changed<T, Result> {
  /** As it now stands. */
  readonly item: T;
  readonly result: Result;
}

type Changing = Pick<Saved, 'revision' | 'presses' | 'ownerId' | 'isPrivate'>;

/** Changes games, runs or drafts, one press at a time: load, apply a rule, save. */
export class Changes<T extends Changing> {
  readonly #queues = new Queues();

  constructor(
    private readonly store: ChangingStore<T>,
    private readonly clock: Clock,
  ) {}

  /** No change of that item begins until the task is done. */
  inTurn<R>(id: string, task: () => Promise<R>): Promise<R> {
    return this.#queues.run(id, task);
  }

  /** For posting a board: runs the task in the item's turn, if the caller may see the item. */
  holding<R>(id: string, caller: Caller, task: (item: T) => Promise<R>): Promise<R | Problem> {
    return this.#queues.runBriefly(id, async () => {
      const item = admit(await this.store.load(id), caller);
      return item instanceof Problem ? item : task(item);
    });
  }

  load(id: string, caller: Caller): Promise<T | Problem> {
    return this.inTurn(id, async () => admit(await this.store.load(id), caller));
  }

  /** The rule runs again if another process saves first, so it must only decide. */
  apply<R>(id: string, rule: Rule<T, R>, caller?: Caller): Promise<Changed<T, R> | Problem> {
    const applying = this.inTurn(id, async () => {
      // What was saved last is usually still the newest, and the next save's revision check tells.
      for (let remembered = this.store.lastSaved?.(id); ; remembered = undefined) {
        const before = admit(remembered ?? (await this.store.load(id)), caller);
        if (before instanceof Problem) return before;
        if (caller && hasPress(before.presses, caller.requestId)) return PRESS_REPEATED;
        const change = await rule(before);
        if (change instanceof Problem || !change.save) {
          if (remembered) continue;
          return change instanceof Problem ? change : { item: before, result: change.result };
        }
        if (caller && !names(before, caller)) await caller.enrol();
        const after = revised(change.save, caller);
        if (await this.store.save([{ before, after }], this.clock(), change.alongside)) {
          return { item: after, result: change.result };
        }
      }
    });
    return applying.catch(asNotSaved);
  }
}

/** The item as it will be once saved. */
export function revised<T extends Changing>(item: T, caller?: Caller): T {
  const presses = caller ? withPress(item.presses, caller.requestId) : item.presses;
  return { ...item, revision: item.revision + 1, presses };
}

function admit<T extends Changing>(item: T | undefined, caller?: Caller): T | Problem {
  if (!item) return EXPIRED;
  return caller && item.isPrivate && item.ownerId !== caller.id ? NOT_YOURS : item;
}

/** If so they are enrolled, since their erasure would have changed the item's revision. */
function names(item: Changing & { readonly lastMoverId?: string | null }, { id }: Caller): boolean {
  return item.ownerId === id || item.lastMoverId === id;
}

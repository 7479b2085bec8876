import type { StoredRun } from '../storage/run-store.js';
import type { Posting, Store } from '../storage/stored.js';

const SAVE_EVERY_FRAMES = 10;

/** The stored runs, overlaid with the frames that they have gone on by since their last save. */
export class LiveRuns implements Store<StoredRun> {
  readonly #ahead = new Map<string, { run: StoredRun; frames: number }>();

  constructor(private readonly store: Store<StoredRun>) {}

  /** Keeps a frame in memory, unless it is due to be saved. */
  hold(run: StoredRun): boolean {
    const frames = (this.#ahead.get(run.id)?.frames ?? 0) + 1;
    if (run.status !== 'running' || frames >= SAVE_EVERY_FRAMES) return false;
    this.#ahead.set(run.id, { run, frames });
    return true;
  }

  /** What it holds of an erased run fails its next save, which ends the run. */
  forgetOwner(personId: string): void {
    for (const ahead of this.#ahead.values()) {
      if (ahead.run.ownerId === personId) ahead.run = { ...ahead.run, ownerId: null };
    }
  }

  insert(run: StoredRun): Promise<void> {
    return this.store.insert(run);
  }

  async load(id: string): Promise<StoredRun | undefined> {
    return this.#ahead.get(id)?.run ?? this.store.load(id);
  }

  async inSession(session: string): Promise<StoredRun | undefined> {
    const stored = await this.store.inSession(session);
    const ahead = stored && this.#ahead.get(stored.id)?.run;
    return ahead?.revision === stored?.revision ? ahead : stored;
  }

  async save(run: StoredRun, now: number): Promise<StoredRun | undefined> {
    const saved = await this.store.save(run, now);
    this.#ahead.delete(run.id);
    return saved;
  }

  posted(id: string, posting: Posting): Promise<void> {
    return this.store.posted(id, posting);
  }
}

import type { SavedRun } from '../../domain/saved.js';
import type { Revision, SavedStore, Write } from '../../storage/saved-store.js';

const SAVE_EVERY_FRAMES = 10;

/** The stored runs, overlaid with the frames that they have gone on by since their last save. */
export class LiveRuns implements SavedStore<SavedRun> {
  readonly #ahead = new Map<string, { run: SavedRun; frames: number }>();

  constructor(private readonly store: SavedStore<SavedRun>) {}

  /** Keeps a frame in memory, unless it is due to be saved. */
  hold(run: SavedRun): boolean {
    const frames = (this.#ahead.get(run.id)?.frames ?? 0) + 1;
    if (run.status !== 'running' || frames >= SAVE_EVERY_FRAMES) return false;
    this.#ahead.set(run.id, { run, frames });
    return true;
  }

  /** Reads the held runs of a forgotten person again, keeping only how far each has got. */
  async forget(personId: string): Promise<void> {
    for (const [id, ahead] of this.#ahead) {
      if (ahead.run.ownerId !== personId && ahead.run.uploaderId !== personId) continue;
      const stored = await this.store.load(id);
      if (stored) ahead.run = { ...stored, step: ahead.run.step, activeAt: ahead.run.activeAt };
      else this.#ahead.delete(id);
    }
  }

  insert(run: SavedRun): Promise<void> {
    return this.store.insert(run);
  }

  async load(id: string): Promise<SavedRun | undefined> {
    return this.#ahead.get(id)?.run ?? this.store.load(id);
  }

  async inSession(session: string): Promise<SavedRun | undefined> {
    const stored = await this.store.inSession(session);
    const ahead = stored && this.#ahead.get(stored.id)?.run;
    return ahead?.revision === stored?.revision ? ahead : stored;
  }

  async save(revisions: readonly Revision<SavedRun>[], now: number, alongside?: readonly Write[]) {
    const isSaved = await this.store.save(revisions, now, alongside);
    for (const { after } of revisions) {
      if (isSaved && after.status === 'running')
        this.#ahead.set(after.id, { run: after, frames: 0 });
      else this.#ahead.delete(after.id);
    }
    return isSaved;
  }
}

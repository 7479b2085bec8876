import { setTimeout as sleep } from 'node:timers/promises';
import { framesLeft, type Interruption, SPEEDS } from '../../engine/run/run.js';
import type { Log } from '../../log.js';
import { Refusal } from '../../refusal.js';
import type { Clock } from '../../sessions/caller.js';
import type { Runs } from '../../sessions/runs.js';
import type { StoredRun } from '../../storage/run-store.js';
import type { Painter } from '../pictures/painter.js';
import { runView } from '../views/run-view.js';
import type { BoardWriter } from './board-writer.js';

/** Time enough to say "paused" even if a whole rate-limit window must pass first. */
const TOKEN_MARGIN_MS = 90_000;
const PICTURE_PATIENCE_MS = 2000;
const AFTER_FAULT_MS = 1000;

interface Animation {
  readonly writer: BoardWriter;
  readonly stop: AbortController;
}

interface Needs {
  readonly runs: Runs;
  readonly painter: Painter;
  readonly frameMs: number;
  readonly clock: Clock;
  readonly log: Log;
}

/** Moves running rats on. Each frame waits for the one before it, so none is skipped or piles up. */
export class Animator {
  readonly #animations = new Map<string, Animation>();
  #isClosed = false;

  constructor(private readonly needs: Needs) {}

  get size(): number {
    return this.#animations.size;
  }

  /** Takes over a run whose present state is on its board. */
  async follow(run: StoredRun, writer: BoardWriter, { hasPicture = false } = {}): Promise<void> {
    if (run.status === 'finished' && !hasPicture) {
      const picture = await this.needs.painter.run(run.maze, run.solver);
      if (picture) await writer.draw({ ...runView(run), picture });
    }
    if (run.status !== 'running') return;
    if (this.#isClosed) return this.#interrupt(run.id, writer, 'shutdown');

    const animation = { writer, stop: new AbortController() };
    this.#animations.get(run.id)?.stop.abort();
    this.#animations.set(run.id, animation);
    this.#animate(run, animation).finally(() => {
      if (this.#animations.get(run.id) === animation) this.#animations.delete(run.id);
    });
  }

  /** Pauses every run, and says so on its board. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const pausing = [...this.#animations].map(([id, { writer, stop }]) => {
      stop.abort();
      return this.#interrupt(id, writer, 'shutdown');
    });
    await Promise.allSettled(pausing);
  }

  async #animate(first: StoredRun, { writer, stop: { signal } }: Animation): Promise<void> {
    const beatMs = this.needs.frameMs * SPEEDS[first.speed].beats;
    let run: StoredRun | undefined = first;
    let dueAt = performance.now();
    while (run?.status === 'running' && !signal.aborted) {
      const now = performance.now();
      dueAt = Math.max(dueAt + beatMs, now + (writer.pen?.waitMs(framesLeft(run)) ?? 0));
      try {
        if (this.#tokenLifeMs(writer) < dueAt - now + TOKEN_MARGIN_MS) {
          return await this.#interrupt(run.id, writer, 'token');
        }
        await sleep(dueAt - now, undefined, { signal });
        run = await this.#showNextFrame(run.id, writer);
      } catch (err) {
        if (signal.aborted) return;
        this.needs.log.error({ err }, 'A rat is waiting out a fault');
        await sleep(AFTER_FAULT_MS);
      }
    }
  }

  async #showNextFrame(id: string, writer: BoardWriter): Promise<StoredRun | undefined> {
    const run = await this.needs.runs.advance(id);
    if (run instanceof Refusal) return undefined;
    // A control got there first, and has drawn the board itself.
    if (run.status !== 'running' && run.revision <= writer.revision) return undefined;

    const isDrawn =
      run.status === 'finished'
        ? await this.#showLastFrame(run, writer)
        : await writer.draw(runView(run));
    if (isDrawn) return run;
    await this.needs.runs.interrupt(id, 'board-lost');
    return undefined;
  }

  /** With its picture if that is quick to make; else the text goes first. */
  async #showLastFrame(run: StoredRun, writer: BoardWriter): Promise<boolean> {
    const view = runView(run);
    const painting = this.needs.painter.run(run.maze, run.solver);
    const early = await Promise.race([
      painting,
      sleep(PICTURE_PATIENCE_MS, undefined, { ref: false }),
    ]);
    const isDrawn = await writer.draw({ ...view, picture: early });
    const late = early ? undefined : await painting;
    return isDrawn && late ? writer.draw({ ...view, picture: late }) : isDrawn;
  }

  async #interrupt(id: string, writer: BoardWriter, why: Interruption): Promise<void> {
    const run = await this.needs.runs.interrupt(id, why);
    if (!(run instanceof Refusal) && run.interruption === why) await writer.draw(runView(run));
  }

  #tokenLifeMs({ pen }: BoardWriter): number {
    return pen ? pen.expiresAt - this.needs.clock() : 0;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { SavedRun } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { framesLeft, type Interruption, SPEEDS } from '../../engine/run/run.js';
import type { Log } from '../../log.js';
import type { Picture } from '../../looks/picture/picture.js';
import type { Clock } from '../../sessions/caller.js';
import type { Runs } from '../../sessions/runs/runs.js';
import { sayIn } from '../../words/languages.js';
import { orNoPicture, type Workers } from '../../worker/workers.js';
import { runView } from '../views/run-view.js';
import type { BoardWriter } from './board-writer.js';
import { Turnstile } from './turnstile.js';

/** Time enough to say "paused" even if a whole rate-limit window must pass first. */
const TOKEN_MARGIN_MS = 90_000;
const GIF_PATIENCE_MS = 2000;
const AFTER_FAULT_MS = 1000;
const MOST_RATS_A_PERSON = 5;
const FRAMES_A_TURN = 16;

/** Where a run is drawn, and in what language. */
export interface Stage {
  readonly writer: BoardWriter;
  readonly language: string;
}

interface Animation extends Stage {
  readonly ownerId: string | null;
  isStopped: boolean;
}

interface Needs {
  readonly runs: Runs;
  readonly workers: Workers;
  readonly frameMs: number;
  readonly clock: Clock;
  readonly log: Log;
}

/** Moves running rats on. Each frame waits for the one before it, so none is skipped or piles up. */
export class Animator {
  /** Oldest first. */
  readonly #animations = new Map<string, Animation>();
  /** When more frames are due than can be drawn, the rats slow down and presses don't. */
  readonly #turnstile = new Turnstile(FRAMES_A_TURN);
  #isClosed = false;

  constructor(private readonly needs: Needs) {}

  get size(): number {
    return this.#animations.size;
  }

  /** Takes over a run whose present state is on its board. */
  async follow(run: SavedRun, stage: Stage, { hasGif = false } = {}): Promise<void> {
    if (run.status === 'finished' && !hasGif) {
      const gif = await this.#gifOf(run, stage);
      if (gif) await draw(run, stage, gif);
    }
    if (run.status !== 'running') return;
    if (this.#isClosed) return this.#interrupt(run.id, stage, 'shutdown');
    this.#stop(run.id);
    const animation = { ownerId: run.ownerId, isStopped: false, ...stage };
    this.#animations.set(run.id, animation);
    this.#animate(run, animation).finally(() => animation.isStopped || this.#stop(run.id));
    const theirs = [...this.#animations].filter(
      ([, { ownerId }]) => ownerId && ownerId === run.ownerId,
    );
    await this.#pauseAll(theirs.slice(0, -MOST_RATS_A_PERSON), 'crowded');
  }

  /** Pauses every run, and says so on its board. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pauseAll([...this.#animations], 'shutdown');
  }

  async #animate(first: SavedRun, animation: Animation): Promise<void> {
    const { writer } = animation;
    const beatMs = this.needs.frameMs * SPEEDS[first.speed].beats;
    let run: SavedRun | undefined = first;
    let dueAt = performance.now();
    while (run?.status === 'running' && !animation.isStopped) {
      const now = performance.now();
      dueAt = Math.max(dueAt + beatMs, now + (writer.pen?.waitMs(framesLeft(run)) ?? 0));
      const tokenLifeMs = writer.pen ? writer.pen.expiresAt - this.needs.clock() : 0;
      try {
        if (tokenLifeMs < dueAt - now + TOKEN_MARGIN_MS)
          return await this.#interrupt(run.id, animation, 'token');
        await sleep(dueAt - now, undefined, { ref: false });
        await this.#turnstile.pass();
        if (!animation.isStopped) run = await this.#showNextFrame(run.id, animation);
      } catch (err) {
        if (animation.isStopped) return;
        this.needs.log.error({ err }, 'A rat is waiting out a fault');
        await sleep(AFTER_FAULT_MS);
      }
    }
  }

  async #showNextFrame(id: string, stage: Stage): Promise<SavedRun | undefined> {
    const { writer, language } = stage;
    const askedAt = performance.now();
    const run = await this.needs.runs.advance(id);
    if (run instanceof Problem) {
      await writer.draw({ content: sayIn(language)('run-erased'), revision: writer.revision });
      return undefined;
    }
    writer.found(run.revision, askedAt);
    // A control got there first, and has drawn the board itself.
    if (run.status !== 'running' && run.revision <= writer.revision) return undefined;
    const isDrawn = await (run.status === 'finished'
      ? this.#showLastFrame(run, stage)
      : draw(run, stage));
    if (isDrawn) return run;
    await this.needs.runs.interrupt(id, 'board-lost');
    return undefined;
  }

  /** With its GIF if that is quick to make; else the text goes first. */
  async #showLastFrame(run: SavedRun, stage: Stage): Promise<boolean> {
    const making = this.#gifOf(run, stage);
    const early = await Promise.race([making, sleep(GIF_PATIENCE_MS, undefined, { ref: false })]);
    const isDrawn = await draw(run, stage, early);
    const late = early ? undefined : await making;
    return isDrawn && late ? draw(run, stage, late) : isDrawn;
  }

  #gifOf({ maze, solver, ownerId }: SavedRun, { language }: Stage): Promise<Picture | undefined> {
    const { workers, log } = this.needs;
    const making = workers.pictures.run('run', { maze, solver, language }, ownerId ?? undefined);
    return orNoPicture(making, log);
  }

  async #pauseAll(animations: [string, Animation][], why: Interruption): Promise<void> {
    for (const [id] of animations) this.#stop(id);
    await Promise.allSettled(animations.map(([id, stage]) => this.#interrupt(id, stage, why)));
  }

  #stop(id: string): void {
    const animation = this.#animations.get(id);
    if (animation) animation.isStopped = true;
    this.#animations.delete(id);
  }

  async #interrupt(id: string, stage: Stage, why: Interruption): Promise<void> {
    const run = await this.needs.runs.interrupt(id, why);
    if (!(run instanceof Problem) && run.interruption === why) await draw(run, stage);
  }
}

function draw(run: SavedRun, { writer, language }: Stage, gif?: Picture): Promise<boolean> {
  return writer.draw(runView(run, sayIn(language), { gif }));
}

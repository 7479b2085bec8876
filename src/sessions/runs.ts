import type { NamedMaze } from '../engine/codes/named-maze.js';
import { isSameMaze } from '../engine/maze/fingerprint.js';
import type { Maze } from '../engine/maze/maze.js';
import {
  type Control,
  control,
  type Interruption,
  interrupt,
  isOver,
  newRun,
  nextFrame,
  type Speed,
} from '../engine/run/run.js';
import type { SolverName } from '../engine/solvers/index.js';
import { walkOf } from '../engine/solvers/walks.js';
import { Refusal } from '../refusal.js';
import type { RunStore, StoredRun } from '../storage/run-store.js';
import { newStored } from '../storage/stored.js';
import type { Caller, Clock } from './caller.js';
import { Keeper, type Opened, type Post } from './keeper.js';
import { LiveRuns } from './live-runs.js';
import { deny } from './permission.js';

export interface RunWish {
  readonly named: NamedMaze;
  readonly isPrivate: boolean;
  readonly solver: SolverName;
  readonly speed: Speed;
}

/** All that people, and the animator, do to runs. */
export class Runs {
  readonly #live: LiveRuns;
  readonly #keeper: Keeper<StoredRun>;

  constructor(
    store: RunStore,
    private readonly clock: Clock,
  ) {
    this.#live = new LiveRuns(store);
    this.#keeper = new Keeper(this.#live, clock);
  }

  open(caller: Caller, wish: RunWish, post: Post<StoredRun>): Promise<Opened<StoredRun> | Refusal> {
    const { named, isPrivate, solver, speed } = wish;
    const choose = async (current?: StoredRun) =>
      (current && this.#denyControl(caller, current)) ?? {
        ...newRun(named.maze, solver, walkOf(named.maze, solver), speed),
        ...newStored(named, caller.id, isPrivate, this.clock()),
      };
    const replace = (current: StoredRun) => interrupt(current, 'replaced');
    return this.#keeper.open({ caller, isPrivate, choose, post, isOver, replace });
  }

  /** Whether the session has a run of this maze that is not over. */
  async isShowing(caller: Caller, isPrivate: boolean, maze: Maze): Promise<boolean> {
    const run = await this.#keeper.current(caller, isPrivate);
    return run !== undefined && !isOver(run) && isSameMaze(run.maze, maze);
  }

  load(id: string, caller: Caller): Promise<StoredRun | Refusal> {
    return this.#keeper.load(id, caller);
  }

  control(id: string, caller: Caller, pressed: Control): Promise<StoredRun | Refusal> {
    const rule = (run: StoredRun) =>
      this.#denyControl(caller, run) ?? this.#stamp(run, control(run, pressed));
    return this.#keeper.change(id, rule, caller);
  }

  /** Goes on by one frame, if the run is still running. */
  async advance(id: string): Promise<StoredRun | Refusal> {
    let held: StoredRun | undefined;
    const run = await this.#keeper.change(id, (before) => {
      const next = this.#stamp(before, nextFrame(before));
      held = this.#live.hold(next) ? next : undefined;
      // Giving the old run back is what tells the keeper not to save.
      return held ? before : next;
    });
    return run instanceof Refusal ? run : (held ?? run);
  }

  interrupt(id: string, why: Interruption): Promise<StoredRun | Refusal> {
    return this.#keeper.change(id, (run) => interrupt(run, why));
  }

  forgetOwner(personId: string): void {
    this.#live.forgetOwner(personId);
  }

  #denyControl(caller: Caller, run: StoredRun): Refusal | undefined {
    // A run whose board may be gone must not hold its channel.
    if (isOver(run) || run.interruption === 'board-lost') return undefined;
    return deny(caller, 'control-run', run, this.clock());
  }

  #stamp(before: StoredRun, after: StoredRun): StoredRun {
    return after === before ? before : { ...after, activeAt: this.clock() };
  }
}

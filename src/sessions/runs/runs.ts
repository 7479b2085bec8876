import type { ChosenMaze, SavedRun } from '../../domain/saved.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import {
  type Control,
  control,
  type Interruption,
  interrupt,
  isOver,
  newRun,
  nextFrame,
  type Speed,
} from '../../engine/run/run.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { lookAfter } from '../../looks/index.js';
import type { SavedStore } from '../../storage/saved-store.js';
import { type Caller, type Clock, sessionOf } from '../caller.js';
import { Changes, EXPIRED, type Rule } from '../changes.js';
import { Handover } from '../handover.js';
import type { Mazes } from '../mazes.js';
import { newSaved, type Wish } from '../new-saved.js';
import { type Denial, deny, isAbandoned } from '../permission.js';
import type { Posted } from '../posted.js';
import type { Spoilers } from '../spoilers/spoilers.js';
import { LiveRuns } from './live-runs.js';

export interface RunWish extends Wish {
  readonly solver: SolverName;
  readonly speed: Speed;
  readonly howRead?: Phrase;
}

/** At most three minutes, at the default pace: well within the ten that a run spoils for. */
const SAVES_A_REVEAL = 6;

/** All that people, and the animator, do to runs. */
export class Runs {
  readonly changes: Changes<SavedRun>;
  readonly handover: Handover<SavedRun>;
  readonly #live: LiveRuns;

  constructor(
    store: SavedStore<SavedRun>,
    private readonly mazes: Mazes,
    private readonly spoilers: Spoilers,
    private readonly clock: Clock,
  ) {
    this.#live = new LiveRuns(store);
    this.changes = new Changes(this.#live, clock);
    const replace = (run: SavedRun) => interrupt(run, 'replaced');
    this.handover = new Handover<SavedRun>(this.#live, this.changes, { isOver, replace });
  }

  async create(caller: Caller, wish: RunWish): Promise<SavedRun> {
    const {
      chosen: { maze },
      solver,
      speed,
      howRead = null,
    } = wish;
    const walk = await this.mazes.walk(maze, solver, caller);
    const run = { ...newRun(maze, solver, walk, speed), ...newSaved(caller, wish), howRead };
    await caller.enrol();
    await this.#live.insert(run);
    return run;
  }

  /** Keeps a maze for a button to name, as a private run that is never posted. */
  keep(caller: Caller, chosen: ChosenMaze): Promise<SavedRun> {
    const wish = { chosen, isPrivate: true, look: 'text', solver: 'bfs', speed: 'paused' } as const;
    return this.create(caller, wish);
  }

  /** Call it in the run's turn, once its board is up. */
  arrive(run: SavedRun, caller: Caller, posted: Posted, update?: (run: SavedRun) => SavedRun) {
    const alongside = [this.spoilers.watching(run, caller, !posted.isPrivate)];
    alongside.push(...this.spoilers.revealing(run, caller.at));
    const { id } = run;
    return this.handover.arrive({ id, caller, posted, takesSession: true, update, alongside });
  }

  /** Takes a run that is over back from its end, which makes it its session's run again. */
  reopen(run: SavedRun, caller: Caller, posted: Posted, pressed: Control) {
    return this.handover.inSessionTurn(sessionOf(caller, run.isPrivate), async (current) => {
      const rival = posted.isPrivate === run.isPrivate ? current : undefined;
      const isFree = isUpForGrabs(run, caller.at);
      const denial = deny(caller, 'control-run', run) ?? denyControl(caller, rival);
      if (denial) return denial;
      const taken = { ownerId: isFree ? caller.id : run.ownerId, activeAt: caller.at };
      const update = (over: SavedRun) => ({ ...control(over, pressed), ...taken });
      const arrive = () => this.arrive(run, caller, posted, update);
      return (await this.changes.inTurn(run.id, arrive)) ?? EXPIRED;
    });
  }

  load(id: string, caller: Caller): Promise<SavedRun | Problem> {
    return this.changes.load(id, caller);
  }

  steer(id: string, caller: Caller, pressed: Control): Promise<SavedRun | Problem> {
    return this.#apply(id, caller, (before) => {
      if (isOver(before)) return { result: undefined };
      const denial = denyControl(caller, before);
      if (denial) return denial;
      // The press that takes over an idle run also wakes it, which would lock the taker out again.
      const ownerId = isUpForGrabs(before, caller.at) ? caller.id : before.ownerId;
      const save = { ...control(before, pressed), ownerId, activeAt: caller.at };
      const watching = this.spoilers.watching(save, caller, !save.isPersonal);
      const alongside = [
        watching,
        ...this.spoilers.revealing(save.step > 0 ? save : before, caller.at),
      ];
      return { save, alongside, result: undefined };
    });
  }

  switchLook(id: string, caller: Caller): Promise<SavedRun | Problem> {
    return this.#apply(id, caller, (run) => ({
      save: { ...run, look: lookAfter(run.look) },
      result: undefined,
    }));
  }

  /** Goes on by one frame, if the run is still running. */
  async advance(id: string): Promise<SavedRun | Problem> {
    const changed = await this.changes.apply<SavedRun | undefined>(id, (before) => {
      if (before.status !== 'running') return { result: undefined };
      const next = { ...nextFrame(before), activeAt: this.clock() };
      // The first frame is saved, since it is the one from which the run spoils.
      if (before.step > 0 && this.#live.hold(next)) return { result: next };
      // A save that stands alone shares its commit, so most leave the record of spoilers as it is.
      const isNews = before.step === 0 || isOver(next) || before.revision % SAVES_A_REVEAL === 0;
      const alongside = isNews ? this.spoilers.revealing(next, next.activeAt) : [];
      return { save: next, alongside, result: undefined };
    });
    return changed instanceof Problem ? changed : (changed.result ?? changed.item);
  }

  interrupt(id: string, why: Interruption): Promise<SavedRun | Problem> {
    return this.#apply(id, undefined, (run) => ({
      save: run.status === 'running' ? interrupt(run, why) : undefined,
      alongside: this.spoilers.revealing(run, run.activeAt),
      result: undefined,
    }));
  }

  forget(personId: string): Promise<void> {
    return this.#live.forget(personId);
  }

  async #apply(id: string, caller: Caller | undefined, rule: Rule<SavedRun, undefined>) {
    const changed = await this.changes.apply(id, rule, caller);
    return changed instanceof Problem ? changed : changed.item;
  }
}

export function denyControl(caller: Caller, run: SavedRun | undefined): Denial | undefined {
  if (!run || isOver(run) || isUpForGrabs(run, caller.at)) return undefined;
  return deny(caller, 'control-run', run);
}

/** A run whose board may be gone must not hold its channel. */
function isUpForGrabs(run: SavedRun, now: number): boolean {
  return run.interruption === 'board-lost' || isAbandoned(run, now);
}

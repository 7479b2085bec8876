import { type Draft, withWholePlan } from '../../domain/drafts/draft.js';
import { countOf, isSamePlan } from '../../engine/drafts/plans.js';
import type { Verdict } from '../../engine/drafts/verdict.js';
import { Problem, phrase } from '../../engine/phrase.js';
import { mazeOfPlan, type Plan } from '../../engine/puzzles/mixing/plan.js';
import type { Workers } from '../../worker/workers.js';
import type { Caller } from '../caller.js';
import type { Dailies } from '../daily/dailies.js';
import { Queues } from '../queues.js';
import type { Drafts } from './drafts.js';
import type { Edit } from './edits.js';

/** A draft's long searches. It has one on the worker at most, however fast its maker presses. */
export class DraftSearches {
  readonly #queues = new Queues();
  readonly #hardening = new Set<string>();

  constructor(
    private readonly drafts: Drafts,
    private readonly dailies: Dailies,
    private readonly workers: Workers,
  ) {}

  /** The only way to a draft's verdict. It asks each time, since the day turns after one is saved. */
  async verdictOn({ plan, verdict }: Draft, caller: Caller): Promise<Verdict | null> {
    return (await this.refuseDaily(plan, caller)) ? { flaw: phrase('verdict-daily') } : verdict;
  }

  async refuseDaily(plan: Plan, caller: Caller): Promise<Problem | undefined> {
    if (countOf(plan, 'start') === 0) return undefined;
    const maze = mazeOfPlan(plan);
    // With no pieces, it may be a daily that is a plain maze.
    const puzzle = maze.puzzle?.pieces.length ? maze.puzzle : undefined;
    return this.dailies.refuseCopy({ ...maze, puzzle }, caller);
  }

  /** Searches if the draft has no verdict, and gives it as it then stands: it may have changed. */
  settle(id: string, caller: Caller): Promise<Draft | Problem> {
    return this.#queues.run(id, async () => {
      const asked = await this.drafts.load(id, caller);
      if (asked instanceof Problem || asked.verdict) return asked;
      const verdict = await this.workers.mazes.run('judgeDraft', asked.plan, caller.id);
      const settled = await this.drafts.change(id, (draft) => ({
        draft: isSamePlan(draft.plan, asked.plan) ? { ...draft, verdict } : draft,
      }));
      return settled instanceof Problem ? settled : settled.draft;
    });
  }

  /** The edit that `Harder` comes to. Undefined for a second tap, while the first is at work. */
  async harden({ id, plan }: Draft, par: number, caller: Caller): Promise<Edit | undefined> {
    if (this.#hardening.has(id)) return undefined;
    this.#hardening.add(id);
    const task = { plan, par, seed: caller.requestId };
    const found = await this.#queues
      .run(id, () => this.workers.mazes.run('hardenDraft', task, caller.id))
      .finally(() => this.#hardening.delete(id));
    return (draft) => {
      if (!isSamePlan(draft.plan, plan)) return { draft, notice: phrase('harder-overtaken') };
      if (!found) return { draft, notice: phrase('harder-none') };
      const { verdict } = found;
      const notice = phrase('harder-done', { par });
      return { draft: { ...withWholePlan(draft, found.plan), verdict }, notice };
    };
  }
}

import type { Clock } from '../../sessions/caller.js';
import type { InteractionApi } from '../wire/api.js';
import type { Reply } from '../wire/reply.js';
import type { Address } from '../wire/token.js';
import type { BoardView } from '../wire/view.js';
import { BoardFiles } from './board-files.js';
import { Pen } from './pen.js';

/** How long a press waits for the write before it, to be answered with the board itself. */
const PRESS_PATIENCE_MS = 500;

interface WaitingPress {
  readonly reply: Reply;
  readonly patience?: NodeJS.Timeout;
}

/**
 * The only writer of one board. Discord does not keep requests in order, so it has one write in
 * flight, and each write is of the newest view.
 */
export class BoardWriter {
  readonly #files = new BoardFiles();
  #revision = -1;
  /** When it was first given that revision, by `performance.now()`. */
  #revisedAt = 0;
  /** The newest view, until it is known to be on the board. */
  #undrawn?: BoardView;
  /** The position that is on the board, and since when. */
  #shown?: { readonly turns?: number; readonly since: number };
  #pen?: Pen;
  #waiting?: WaitingPress;
  #isWriting = false;
  /** Acknowledgements on their way, each of which may bring a token to draw with. */
  #acknowledging = 0;
  #retry?: NodeJS.Timeout;
  #whenSettled: ((isDrawn: boolean) => void)[] = [];

  constructor(
    private readonly api: InteractionApi,
    private readonly clock: Clock,
  ) {}

  /** The revision of the newest view that it has been given. */
  get revision(): number {
    return this.#revision;
  }

  /** The newest token that can still edit the board. */
  get pen(): Pen | undefined {
    return this.#pen?.isUsable ? this.#pen : undefined;
  }

  get isIdle(): boolean {
    return this.#whenSettled.length === 0;
  }

  /** When the board first showed its game after so many turns: infinite until it does. */
  drawnAt(turns: number): number | undefined {
    if (!this.#shown) return undefined;
    return this.#shown.turns === turns ? this.#shown.since : Number.POSITIVE_INFINITY;
  }

  /** The view is on the board, as it was posted or has been drawn. */
  shows({ turns }: BoardView): void {
    if (this.#shown?.turns !== turns) this.#shown = { turns, since: this.clock() };
  }

  /** Edits the board through this address from now on. Its token should be fresh. */
  adopt(address: Address): void {
    this.#pen = new Pen(address, this.clock);
  }

  /**
   * Tells it what a read that began at that time found. If that is older than what it had been
   * given by then, the database has been restored, and the board must go back with it (true).
   */
  found(revision: number, askedAt: number): boolean {
    const isRestored = revision < this.#revision && askedAt > this.#revisedAt;
    if (isRestored) this.#revision = -1;
    return isRestored;
  }

  /** Resolves once this view or a newer one is on the board (true), or can't be put there. */
  draw(view: BoardView): Promise<boolean> {
    if (view.revision > this.#revision) this.#revisedAt = performance.now();
    if (view.revision >= this.#revision) {
      this.#revision = view.revision;
      this.#undrawn = view;
    }
    const settled = new Promise<boolean>((resolve) => this.#whenSettled.push(resolve));
    this.#proceed();
    return settled;
  }

  /**
   * Draws the view, and answers the press. The answer is the board itself, unless an earlier write
   * is slow or a newer press comes: then the press is only acknowledged, and an edit follows.
   */
  answer(reply: Reply, view: BoardView): Promise<boolean> {
    this.#acknowledgeWaiting();
    const patience = this.#isWriting
      ? setTimeout(() => this.#acknowledgeWaiting(), PRESS_PATIENCE_MS)
      : undefined;
    this.#waiting = { reply, patience };
    this.found(view.revision, reply.arrivedAt);
    return this.draw(view);
  }

  /** Takes the next step, and is called whenever something has changed. */
  #proceed(): void {
    if (this.#isWriting) return;
    clearTimeout(this.#retry);
    const view = this.#undrawn;
    if (!view || this.#waiting?.reply.isAnswered) this.#acknowledgeWaiting();
    const reply = this.#takeWaiting();
    const { pen } = this;

    if (view && reply) this.#write(this.#answerWith(reply, view));
    else if (view && pen?.waitMs(1) === 0) this.#write(this.#edit(pen, view));
    else if (view && pen) this.#retry = setTimeout(() => this.#proceed(), pen.waitMs(1));
    else if (this.#acknowledging === 0) this.#settle(!view);
  }

  async #write(request: Promise<void>): Promise<void> {
    this.#isWriting = true;
    await request;
    this.#isWriting = false;
    this.#proceed();
  }

  async #answerWith(reply: Reply, view: BoardView): Promise<void> {
    const answer = await reply.update(this.#files.listedIn(view));
    const { kind } = answer;
    this.#files.wrote(view, kind === 'done' ? answer.text : undefined);
    if (kind === 'done') this.#drew(view);
    // A token that may never have been answered doesn't take the place of one that works.
    if (kind === 'unknown' ? !this.pen : kind !== 'rejected') this.adopt(reply.original);
  }

  async #edit(pen: Pen, view: BoardView): Promise<void> {
    const outcome = await this.api.editBoard(pen.address, this.#files.listedIn(view));
    this.#files.wrote(view, outcome.kind === 'done' ? outcome.value.text : undefined);
    if (outcome.kind === 'done') {
      pen.wrote();
      this.#drew(view);
    } else if (!pen.restAfter(outcome) && this.#pen === pen) {
      this.#pen = undefined;
    }
  }

  #drew(view: BoardView): void {
    this.shows(view);
    if (this.#undrawn === view) this.#undrawn = undefined;
  }

  #takeWaiting(): Reply | undefined {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.patience);
    return waiting?.reply;
  }

  #acknowledgeWaiting(): void {
    const reply = this.#takeWaiting();
    if (reply) this.#acknowledge(reply);
  }

  async #acknowledge(reply: Reply): Promise<void> {
    this.#acknowledging++;
    if (await reply.acknowledge()) this.adopt(reply.original);
    this.#acknowledging--;
    this.#proceed();
  }

  #settle(isDrawn: boolean): void {
    this.#undrawn = undefined;
    for (const resolve of this.#whenSettled.splice(0)) resolve(isDrawn);
  }
}

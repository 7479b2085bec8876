import type { Clock } from '../../sessions/caller.js';
import { type Address, type InteractionApi, tookEffect } from '../wire/api.js';
import type { Reply } from '../wire/reply.js';
import type { BoardView } from '../wire/view.js';
import { Pen } from './pen.js';

const PRESS_PATIENCE_MS = 500;

interface WaitingPress {
  readonly reply: Reply;
  readonly patience: NodeJS.Timeout;
}

/**
 * The only writer of one board. Discord does not keep requests in order, so it has one write in
 * flight, and each write is of the newest view.
 */
export class BoardWriter {
  #revision = -1;
  /** The newest view, until it is known to be on the board. */
  #undrawn?: BoardView;
  #pen?: Pen;
  #waiting?: WaitingPress;
  #isWriting = false;
  #acknowledging = 0;
  #retry?: NodeJS.Timeout;
  #whenSettled: ((isDrawn: boolean) => void)[] = [];

  constructor(
    private readonly api: InteractionApi,
    private readonly clock: Clock,
  ) {}

  /** Of the newest view that it has been given. */
  get revision(): number {
    return this.#revision;
  }

  /** The newest token that can still edit the board. */
  get pen(): Pen | undefined {
    return this.#pen && this.#pen.expiresAt > this.clock() ? this.#pen : undefined;
  }

  get isIdle(): boolean {
    return this.#whenSettled.length === 0;
  }

  adopt(address: Address): void {
    this.#pen = new Pen(address, this.clock());
  }

  /** Resolves once this view or a newer one is on the board (true), or can't be put there. */
  draw(view: BoardView): Promise<boolean> {
    if (view.revision >= this.#revision) {
      this.#revision = view.revision;
      this.#undrawn = view;
    }
    const settled = new Promise<boolean>((resolve) => this.#whenSettled.push(resolve));
    this.#proceed();
    return settled;
  }

  /** Draws, and answers the press: with the board if its turn comes soon, else with "noted". */
  answer(reply: Reply, view: BoardView): Promise<boolean> {
    this.#acknowledgeWaiting();
    this.#waiting = {
      reply,
      patience: setTimeout(() => this.#acknowledgeWaiting(), PRESS_PATIENCE_MS),
    };
    return this.draw(view);
  }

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
    const outcome = await reply.update(view);
    if (tookEffect(outcome)) this.adopt(reply.original);
    if (outcome.kind === 'done') this.#drew(view);
  }

  async #edit(pen: Pen, view: BoardView): Promise<void> {
    const outcome = await this.api.editBoard(pen.address, view);
    if (outcome.kind === 'done') {
      pen.wrote(outcome.value);
      this.#drew(view);
    }
    if (outcome.kind === 'limited') pen.rest(outcome.waitMs);
    if (outcome.kind === 'failed') pen.rest();
    // Reusing a refused token counts towards a ban.
    if (outcome.kind === 'refused' && this.#pen === pen) this.#pen = undefined;
  }

  #drew(view: BoardView): void {
    if (this.#undrawn === view) this.#undrawn = undefined;
  }

  #takeWaiting(): Reply | undefined {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.patience);
    return waiting?.reply;
  }

  async #acknowledgeWaiting(): Promise<void> {
    const reply = this.#takeWaiting();
    if (!reply) return;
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

import type { Clock } from '../../sessions/caller.js';
import type { InteractionApi } from '../wire/api.js';
import { BoardWriter } from './board-writer.js';

const TIDY_EVERY_MS = 60_000;

/** One writer for each board, kept for as long as it has work or a living token. */
export class Boards {
  readonly #writers = new Map<string, BoardWriter>();
  #tidiedAt = 0;

  constructor(
    private readonly api: InteractionApi,
    private readonly clock: Clock,
  ) {}

  writerOf(boardId: string): BoardWriter {
    this.#tidy();
    const writer = this.#writers.get(boardId) ?? new BoardWriter(this.api, this.clock);
    this.#writers.set(boardId, writer);
    return writer;
  }

  #tidy(): void {
    if (this.clock() - this.#tidiedAt < TIDY_EVERY_MS) return;
    this.#tidiedAt = this.clock();
    for (const [boardId, writer] of this.#writers) {
      if (writer.isIdle && !writer.pen) this.#writers.delete(boardId);
    }
  }
}

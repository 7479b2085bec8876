import { setTimeout as sleep } from 'node:timers/promises';
import { elapsedIn, isLive, phaseOf, type Race, ratMsOf, timeOf } from '../../domain/races/race.js';
import { standingsOf } from '../../domain/races/standings.js';
import type { Log } from '../../log.js';
import type { Picture } from '../../looks/picture/picture.js';
import { MOST_PICTURED } from '../../looks/races/coats.js';
import type { Clock } from '../../sessions/caller.js';
import type { Field, Races } from '../../sessions/races/races.js';
import { sayIn } from '../../words/languages.js';
import { orNoPicture, type Workers } from '../../worker/workers.js';
import type { Boards } from '../boards/boards.js';
import type { BoardView, View } from '../wire/view.js';
import { raceView } from './race-view.js';
import { RacerBoards } from './racer-boards.js';

const BETWEEN_DRAWS_MS = 1000;

export interface BroadcastNeeds {
  readonly races: Races;
  readonly boards: Boards;
  readonly workers: Workers;
  readonly clock: Clock;
  readonly log: Log;
}

/** What the public board is known to show. */
interface Shown {
  readonly boardId: string | null;
  readonly content: string;
  readonly isFilmed?: boolean;
}

/**
 * Keeps one race's boards up to date. Nothing else redraws the public board, so that its pace
 * holds. It only reads and draws, so losing it loses nothing.
 */
export class Broadcast {
  readonly #racerBoards: RacerBoards;
  #shown?: Shown;
  #drawnAt = -Infinity;
  #idling = new AbortController();
  #revealing?: Promise<unknown>;
  #isStopped = false;

  constructor(
    private readonly raceId: string,
    /** Of the public board. */
    public language: string,
    private readonly needs: BroadcastNeeds,
  ) {
    this.#racerBoards = new RacerBoards(needs.boards);
  }

  /** The public board has been pressed, or posted with this view. */
  wake({ boardId, startsAt }: Race, posted?: View): void {
    if (posted) this.#drew({ boardId, content: posted.content });
    if (startsAt !== null) this.#revealing ??= this.#safely(() => this.#reveal(startsAt));
    this.#idling.abort();
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Resolves once the race has ended, and its boards say all that they can. */
  async run(): Promise<void> {
    for (;;) {
      await pause(this.#drawnAt + BETWEEN_DRAWS_MS - performance.now());
      if (this.#isStopped) return;
      this.#idling = new AbortController();
      const { signal } = this.#idling;
      const isDone = await this.#safely(() => this.#refresh());
      if (isDone && !signal.aborted) return;
      await pause(BETWEEN_DRAWS_MS, signal);
    }
  }

  /**
   * True once there is nothing more to draw. The podium has to stand for a turn before it is
   * filmed, since a press that came in time may be saved after the end.
   */
  async #refresh(): Promise<boolean> {
    const field = await this.needs.races.loadField(this.raceId);
    if (!field) return true;
    const { race } = field;
    const now = this.needs.clock();
    this.#racerBoards.refresh(field, now);

    const view = raceView(field, now, sayIn(this.language));
    if (this.#shown?.boardId !== race.boardId || this.#shown.content !== view.content) {
      return !(await this.#draw(race, view)) && !isLive(race, now);
    }
    if (phaseOf(race, now) !== 'over' || this.#shown.isFilmed) return !isLive(race, now);
    const picture = await this.#film(field);
    return !picture || !(await this.#draw(race, { ...view, picture }));
  }

  /** It has a timer of its own, so that a slow edit of the standings can't delay the start. */
  async #reveal(startsAt: number): Promise<void> {
    const { races, clock } = this.needs;
    while (clock() < startsAt && !this.#isStopped) await pause(startsAt - clock());
    const field = this.#isStopped ? undefined : await races.loadField(this.raceId);
    if (field) this.#racerBoards.refresh(field, clock());
  }

  async #draw({ boardId }: Race, view: BoardView): Promise<boolean> {
    if (!boardId || this.#isStopped) return false;
    const isDrawn = await this.needs.boards.writerOf(boardId).draw(view);
    if (isDrawn) this.#drew({ boardId, content: view.content, isFilmed: 'picture' in view });
    return isDrawn;
  }

  #drew(shown: Shown): void {
    this.#shown = shown;
    this.#drawnAt = performance.now();
  }

  #film({ race, racers }: Field): Promise<Picture | undefined> {
    const { workers, log } = this.needs;
    const timeMs = ratMsOf(race) ?? 0;
    const task = {
      maze: race.maze,
      language: this.language,
      shown: standingsOf(race, racers, race.closesAt)
        .slice(0, MOST_PICTURED)
        .map(({ game, place }) =>
          game
            ? { tag: place?.toString(), history: game.history }
            : { tag: place?.toString(), isRat: true as const, timeMs },
        ),
      endedAt: elapsedIn(race, race.closesAt),
      racers: racers.length,
      finishers: racers.filter((game) => timeOf(race, game) !== undefined).length,
    };
    return orNoPicture(workers.pictures.run('replay', task), log);
  }

  async #safely<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (err) {
      if (!this.#isStopped) this.needs.log.error({ err }, 'A race is waiting out a fault');
      return undefined;
    }
  }
}

/** The signal cuts it short. */
function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(Math.max(0, Math.ceil(ms)), undefined, { ref: false, signal }).catch(() => {});
}

import { setTimeout as sleep } from 'node:timers/promises';
import { holdsChannel } from '../../domain/races/cup.js';
import type { Field } from '../../domain/races/field.js';
import type { Race } from '../../domain/races/race.js';
import type { Log } from '../../log.js';
import type { Clock } from '../../sessions/caller.js';
import type { Names } from '../../sessions/names.js';
import { canReopen } from '../../sessions/races/controls.js';
import type { Races } from '../../sessions/races/races.js';
import type { Spoilers } from '../../sessions/spoilers/spoilers.js';
import type { Workers } from '../../worker/workers.js';
import type { Boards } from '../boards/boards.js';
import type { Turnstile } from '../boards/turnstile.js';
import type { BoardView, View } from '../wire/view.js';
import { viewOfRace } from './public-view.js';
import { drawPictures, picturesDue } from './race-pictures.js';
import { RacerBoards } from './racer-boards.js';

const BETWEEN_DRAWS_MS = 1000;

export interface BroadcastNeeds {
  readonly races: Races;
  readonly names: Names;
  readonly spoilers: Spoilers;
  readonly boards: Boards;
  readonly workers: Workers;
  readonly clock: Clock;
  readonly log: Log;
}

/** Where the public board is. */
export interface Venue {
  readonly language: string;
  /** Who sees it, and so its replay. */
  readonly audience: string;
}

/** What the public board is known to show. */
interface Shown {
  readonly boardId: string | null;
  readonly text: string;
  readonly picturesKey: string;
}

/**
 * Keeps one race's boards up to date. Nothing else redraws the public board, so that its pace
 * holds. Losing it loses nothing: the next press on that board begins another.
 */
export class Broadcast {
  readonly #racerBoards: RacerBoards;
  #shown?: Shown;
  #drawnAt = -Infinity;
  #idling = new AbortController();
  #revealsAt: number | null = null;
  #isStopped = false;

  constructor(
    private readonly raceId: string,
    public venue: Venue,
    private readonly needs: BroadcastNeeds,
    private readonly turnstile: Turnstile,
  ) {
    this.#racerBoards = new RacerBoards(needs.boards);
  }

  /** The public board has been pressed, or posted with this view. */
  wake({ boardId, startsAt }: Race, posted?: View): void {
    if (posted) this.#drew({ boardId, text: textOf(posted), picturesKey: '' });
    if (startsAt !== null && startsAt !== this.#revealsAt)
      this.#safely(() => this.#reveal(startsAt));
    this.#idling.abort();
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Resolves once the race has ended, and its boards say all that they can. */
  async run(): Promise<void> {
    for (;;) {
      await pause(this.#drawnAt + BETWEEN_DRAWS_MS - performance.now());
      await this.turnstile.pass();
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
    const { names, clock } = this.needs;
    const field = await this.#tellRacers();
    if (!field) return true;
    const { race } = field;
    const now = clock();

    const view = await viewOfRace(names, field, now, this.venue.language);
    const shown = this.#shown?.boardId === race.boardId ? this.#shown : undefined;
    const picturesKey = (view.keepsFiles && shown?.picturesKey) || '';
    const isDrawing =
      shown?.text === textOf(view)
        ? await this.#film(field, now, view)
        : await this.#draw(race, view, picturesKey);
    return !isDrawing && !holdsChannel(race, now) && !canReopen(field, now);
  }

  /** True if it drew pictures. Each set is tried once. */
  async #film(field: Field, now: number, view: BoardView): Promise<boolean> {
    const { race } = field;
    const due = picturesDue(field, now);
    if (!this.#shown || this.#shown.picturesKey === due.key) return false;
    this.#shown = { ...this.#shown, picturesKey: due.key };
    const [picture, secondPicture] = await drawPictures(
      this.needs,
      field,
      due,
      this.venue.language,
    );
    if (!picture) return false;
    if (due.hasReplay) {
      const showing = { sourceId: race.id, maze: race.maze, audiences: [this.venue.audience] };
      await this.needs.spoilers.shown(showing, now);
    }
    return this.#draw(race, { ...view, picture, secondPicture }, due.key);
  }

  /** It has a timer of its own, so that a slow edit of the standings can't delay the start. */
  async #reveal(startsAt: number): Promise<void> {
    const { clock } = this.needs;
    this.#revealsAt = startsAt;
    await this.#tellRacers();
    while (clock() < startsAt && !this.#isStopped) await pause(startsAt - clock());
    if (!this.#isStopped) await this.#tellRacers();
  }

  async #tellRacers(): Promise<Field | undefined> {
    const { races, boards, clock } = this.needs;
    const askedAt = performance.now();
    const field = await races.fields.load(this.raceId);
    if (!field) return undefined;
    const { boardId, revision } = field.race;
    if (boardId) boards.writerOf(boardId).found(revision, askedAt);
    this.#racerBoards.refresh(field, askedAt, clock());
    return field;
  }

  async #draw({ boardId }: Race, view: BoardView, picturesKey: string): Promise<boolean> {
    if (!boardId || this.#isStopped) return false;
    const isDrawn = await this.needs.boards.writerOf(boardId).draw(view);
    if (isDrawn) this.#drew({ boardId, text: textOf(view), picturesKey });
    return isDrawn;
  }

  #drew(shown: Shown): void {
    this.#shown = shown;
    this.#drawnAt = performance.now();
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

function textOf({ content, rows }: View): string {
  return content + JSON.stringify(rows);
}

/** The signal cuts it short. */
function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(Math.max(0, Math.ceil(ms)), undefined, { ref: false, signal }).catch(() => {});
}

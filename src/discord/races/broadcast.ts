import { setTimeout as sleep } from 'node:timers/promises';
import { isLive, type Phase, phaseOf, type Race, ratMsOf } from '../../domain/race.js';
import type { Log } from '../../log.js';
import type { Picture } from '../../looks/picture/picture.js';
import type { Clock } from '../../sessions/caller.js';
import type { Field, Races } from '../../sessions/races/races.js';
import { sayIn } from '../../words/languages.js';
import { orNoPicture, type Workers } from '../../worker/workers.js';
import type { Boards } from '../boards/boards.js';
import type { BoardView, View } from '../wire/view.js';
import { raceView } from './race-view.js';
import { racerView } from './racer-view.js';

const BETWEEN_DRAWS_MS = 1000;

export interface BroadcastNeeds {
  readonly races: Races;
  readonly boards: Boards;
  readonly workers: Workers;
  readonly clock: Clock;
  readonly log: Log;
}

/** Keeps one race's boards up to date. It only reads and draws, so losing it loses nothing. */
export class Broadcast {
  #isStopped = false;
  #shown?: string;
  #isDrawing = false;
  #drawnAt = performance.now();
  /** For each racer's board, the phase that it was last drawn in. */
  readonly #phases = new Map<string, Phase>();

  constructor(
    private readonly raceId: string,
    /** Of the public board. */
    public language: string,
    private readonly needs: BroadcastNeeds,
  ) {}

  /** The public board has been drawn by a press, or has a new token and may be behind. */
  noteBoard(view?: View): void {
    this.#shown = view?.content;
    if (view) this.#drawnAt = performance.now();
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Resolves once the race has ended and its boards say so. */
  async run(): Promise<void> {
    for (let waitMs = 0; ; ) {
      await sleep(waitMs, undefined, { ref: false });
      if (this.#isStopped) return;
      try {
        const race = await this.needs.races.load(this.raceId);
        const now = this.needs.clock();
        if (!race) return;
        const field = await this.needs.races.fieldOf(race, now);
        this.#drawRacers(field, now);
        if (!isLive(race, now)) return await this.#drawEnding(field, now);
        this.#drawStandings(field, now);
        const untilStart =
          race.startsAt !== null && race.startsAt > now ? race.startsAt - now : Infinity;
        waitMs = Math.min(untilStart, this.#restMs() || BETWEEN_DRAWS_MS);
      } catch (err) {
        if (!this.#isStopped) this.needs.log.error({ err }, 'A race is waiting out a fault');
        waitMs = BETWEEN_DRAWS_MS;
      }
    }
  }

  #drawRacers({ race, racers }: Field, now: number): void {
    const phase = phaseOf(race, now);
    for (const game of racers) {
      if (!game.boardId || this.#phases.get(game.boardId) === phase) continue;
      this.#phases.set(game.boardId, phase);
      // A board that waits in the lobby, or has been played on, is as it should be.
      if (phase === 'lobby' || (phase === 'running' && game.turns > 0)) continue;
      this.needs.boards
        .writerOf(game.boardId)
        .draw(racerView(game, race, now, sayIn(game.language)));
    }
  }

  /** It is not waited for, so that a slow edit can't delay the start. */
  #drawStandings(field: Field, now: number): void {
    const view = raceView(field, now, sayIn(this.language));
    if (view.content !== this.#shown && !this.#isDrawing && this.#restMs() === 0)
      this.#draw(field.race, view);
  }

  async #drawEnding(field: Field, now: number): Promise<void> {
    const view = raceView(field, now, sayIn(this.language));
    const making = phaseOf(field.race, now) === 'over' ? this.#gifOf(field) : undefined;
    if (view.content !== this.#shown) await this.#drawInTurn(field.race, view);
    const picture = await making;
    if (picture) await this.#drawInTurn(field.race, { ...view, picture });
  }

  async #drawInTurn(race: Race, view: BoardView): Promise<void> {
    await sleep(this.#isDrawing ? BETWEEN_DRAWS_MS : this.#restMs(), undefined, { ref: false });
    if (!this.#isStopped) await this.#draw(race, view);
  }

  async #draw({ boardId }: Race, view: BoardView): Promise<void> {
    this.#shown = view.content;
    this.#isDrawing = true;
    if (boardId) await this.needs.boards.writerOf(boardId).draw(view);
    this.#isDrawing = false;
    this.#drawnAt = performance.now();
  }

  #restMs(): number {
    return Math.max(0, Math.ceil(this.#drawnAt + BETWEEN_DRAWS_MS - performance.now()));
  }

  #gifOf({ race, racers }: Field): Promise<Picture | undefined> {
    const { workers, log } = this.needs;
    const task = {
      maze: race.maze,
      language: this.language,
      ratMs: ratMsOf(race),
      racers: racers.map(({ history, status, activeAt }) => ({
        history,
        finishedAt: status === 'won' ? activeAt - (race.startsAt ?? 0) : undefined,
      })),
    };
    return orNoPicture(workers.pictures.run('race', task), log);
  }
}

import { cupPhaseOf } from '../../domain/races/cup.js';
import { type Field, hasMoved } from '../../domain/races/field.js';
import { phaseOf } from '../../domain/races/race.js';
import { sayIn } from '../../words/languages.js';
import type { Boards } from '../boards/boards.js';
import { racerView } from './racer-view.js';

/** Redraws a racer's own board when the race has news for it. Their presses do the rest. */
export class RacerBoards {
  readonly #told = new Map<string, string>();

  constructor(private readonly boards: Boards) {}

  /** `askedAt` is when the field began to be read, by `performance.now()`. */
  refresh(field: Field, askedAt: number, now: number): void {
    const { race, racers } = field;
    // The boards are the next round's.
    if (race.isFollowed) return;
    const phase = phaseOf(race, now);
    for (const racer of racers) {
      const { game, place, presence } = racer;
      if (!game?.boardId) continue;
      const ending = phase === 'over' ? [cupPhaseOf(race, now), place, presence] : [];
      const news = [phase, race.hasFinisher, ...ending].join();
      const told = this.#told.get(game.boardId);
      this.#told.set(game.boardId, news);
      const isJustPosted = told === undefined && phase === 'lobby';
      const isKeptUp = phase === 'running' && hasMoved(racer) && !race.hasFinisher;
      const writer = this.boards.writerOf(game.boardId);
      const isRestored = writer.found(game.revision, askedAt);
      if (!isRestored && (told === news || isJustPosted || isKeptUp)) continue;
      writer.draw(racerView(game, field, now, sayIn(game.language)));
    }
  }
}

import { type Phase, phaseOf } from '../../domain/races/race.js';
import type { Field } from '../../sessions/races/races.js';
import { sayIn } from '../../words/languages.js';
import type { Boards } from '../boards/boards.js';
import { racerView } from './racer-view.js';

/** Redraws each racer's own board once in each phase of a race. Their presses do the rest. */
export class RacerBoards {
  readonly #drawnIn = new Map<string, Phase>();

  constructor(private readonly boards: Boards) {}

  refresh({ race, racers }: Field, now: number): void {
    const phase = phaseOf(race, now);
    for (const game of racers) {
      if (!game.boardId || this.#drawnIn.get(game.boardId) === phase) continue;
      this.#drawnIn.set(game.boardId, phase);
      // A board that waits in the lobby, or has been played on, is as it should be.
      if (phase === 'lobby' || (phase === 'running' && game.turns > 0)) continue;
      this.boards.writerOf(game.boardId).draw(racerView(game, race, now, sayIn(game.language)));
    }
  }
}

import { isInMode, termsOf } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { hasFog } from '../../engine/game/game.js';
import { Problem } from '../../engine/phrase.js';
import type { GameStore } from '../../storage/game-store.js';
import { type Caller, type Clock, sessionOf } from '../caller.js';
import { type Change, Changes, EXPIRED } from '../changes.js';
import { Handover } from '../handover.js';
import type { Help } from '../help.js';
import { denyEnding, denyResuming } from '../permission.js';
import type { Posted } from '../posted.js';
import type { Action, Happened } from './actions.js';
import type { Referee, Referees } from './referee.js';

export interface Played extends Happened {
  readonly game: SavedGame;
  /** It had ended, or had yet to begin, so the press did nothing. */
  readonly wasClosed?: boolean;
  /** The game's live board until this press made another one live. */
  readonly olderBoardId?: string | null;
}

/** Applies people's presses to games, and gives games their boards. */
export class Games {
  readonly changes: Changes<SavedGame>;
  readonly handover: Handover<SavedGame>;

  constructor(
    private readonly store: GameStore,
    private readonly help: Help,
    private readonly referees: Referees,
    clock: Clock,
  ) {
    this.changes = new Changes(store, clock);
    this.handover = new Handover(store, this.changes, {
      isOver: (game) => game.status !== 'playing',
      replace: (game) => ({ ...game, status: 'replaced' }),
    });
  }

  async create(game: SavedGame, caller: Caller): Promise<SavedGame> {
    await caller.enrol();
    await this.store.insert(game);
    return game;
  }

  load(id: string, caller: Caller): Promise<SavedGame | Problem> {
    return this.changes.load(id, caller);
  }

  /** It waits for any opening under way, whose board may be up before its session is saved. */
  current(caller: Caller, isPrivate: boolean): Promise<SavedGame | undefined> {
    return this.handover.inSessionTurn(sessionOf(caller, isPrivate), async (game) => game);
  }

  async press(id: string, caller: Caller, action: Action): Promise<Played | Problem> {
    const rule = (game: SavedGame) => this.#decide(game, caller, action);
    const changed = await this.changes.apply(id, rule, caller);
    return changed instanceof Problem ? changed : { game: changed.item, ...changed.result };
  }

  /** Call it in the game's turn, once a board of it is up. */
  arrive(game: SavedGame, caller: Caller, posted: Posted, update?: (game: SavedGame) => SavedGame) {
    const alongside = [this.help.posting(game, caller)];
    const takesSession = isInMode(game, 'session');
    return this.handover.arrive({ id: game.id, caller, posted, takesSession, update, alongside });
  }

  /** Makes a quit or replaced game its session's game again, on the board that was pressed. */
  async resume(id: string, caller: Caller, posted: Posted) {
    const game = await this.load(id, caller);
    if (game instanceof Problem) return game;
    return this.handover.inSessionTurn(sessionOf(caller, game.isPrivate), async (current) => {
      const rival = current?.id !== id && posted.isPrivate === game.isPrivate ? current : undefined;
      const denial = denyResuming(caller, game) ?? denyEnding(caller, rival);
      if (denial) return denial;
      const update = (ended: SavedGame) => resumed(ended, caller.at);
      return (
        (await this.changes.inTurn(id, () => this.arrive(game, caller, posted, update))) ?? EXPIRED
      );
    });
  }

  async #decide(
    before: SavedGame,
    caller: Caller,
    action: Action,
  ): Promise<Change<SavedGame, Omit<Played, 'game'>> | Problem> {
    const { boardId = before.boardId } = caller;
    const isLive = before.boardId === boardId || before.boardId === null;
    const referee: Referee = this.referees[before.mode.name];
    const began =
      before.status === 'playing' ? await referee.clockStart(before, caller.at) : undefined;
    if (began === undefined) {
      // A game has one live board, even while it takes no moves.
      if (isLive) return { result: { wasClosed: true } };
      const result = { wasClosed: true, olderBoardId: before.boardId };
      return { save: { ...before, boardId }, result };
    }

    const acted = action({
      game: before,
      caller,
      elapsed: caller.at - began,
      isBoardCurrent: isLive,
    });
    if (acted instanceof Problem) return acted;

    let game = isLive && before.boardId ? acted.game : { ...acted.game, boardId };
    const alongside = this.help.moving(before, game);
    if (game.status === 'won') game = { ...game, helped: await this.help.isHelped(before, caller) };
    if (game.status !== 'playing') alongside.push(...(await referee.consequences(game, caller.at)));
    const olderBoardId = isLive ? null : before.boardId;
    return {
      save: game,
      alongside,
      result: { stumble: acted.stumble, notice: acted.notice, olderBoardId },
    };
  }
}

export function canResume(game: SavedGame): boolean {
  return termsOf(game).allowsResume && (game.status === 'lost' || game.status === 'replaced');
}

function resumed(game: SavedGame, now: number): SavedGame {
  if (!canResume(game)) return game;
  // Its fog lifted when it ended, so the whole maze has been on show.
  const helped = game.helped || hasFog(game);
  return {
    ...game,
    status: 'playing',
    helped,
    activeAt: now,
    lastAction: null,
    quitterId: null,
    isQuitByModerator: false,
  };
}

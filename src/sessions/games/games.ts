import { journeyKey } from '../../domain/audience.js';
import { isFogged, isInMode, termsOf } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { withSpoilers } from '../../engine/game/spoiler.js';
import { Problem } from '../../engine/phrase.js';
import type { GameStore } from '../../storage/game-store.js';
import { type Caller, type Clock, sessionOf } from '../caller.js';
import { type Change, Changes, EXPIRED, type Rule } from '../changes.js';
import { Handover } from '../handover.js';
import { denyEnding, denyResuming } from '../permission.js';
import type { Posted } from '../posted.js';
import type { Spoilers } from '../spoilers/spoilers.js';
import type { Action, Happened } from './actions.js';
import type { Referee, Referees } from './referee.js';

export interface Played extends Happened {
  readonly game: SavedGame;
  /** It had ended, or had yet to begin, so the press did nothing. */
  readonly wasClosed?: boolean;
  /** The game's live board until this press made another one live. */
  readonly olderBoardId?: string | null;
}

type Outcome = Omit<Played, 'game'>;

/** The board that is pressed. */
interface Board {
  /** When it first showed its game after so many turns. */
  drawnAt(turns: number): number | undefined;
}

/** Applies people's presses to games, and gives games their boards. */
export class Games {
  readonly changes: Changes<SavedGame>;
  readonly handover: Handover<SavedGame>;

  constructor(
    private readonly store: GameStore,
    private readonly spoilers: Spoilers,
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

  /** A racer's game is in play before its race runs, but takes no press and shows no maze. */
  async isWaiting(game: SavedGame, now: number): Promise<boolean> {
    const referee: Referee = this.referees[game.mode.name];
    return game.status === 'playing' && (await referee.clockStart(game, now)) === undefined;
  }

  /** It waits for any opening under way, whose board may be up before its session is saved. */
  current(caller: Caller, isPrivate: boolean): Promise<SavedGame | undefined> {
    return this.handover.inSessionTurn(sessionOf(caller, isPrivate), async (game) => game);
  }

  press(id: string, caller: Caller, action: Action, board?: Board): Promise<Played | Problem> {
    return this.#apply(id, caller, (game) => this.#decide(game, caller, action, board));
  }

  /** Shows the maze of a fogged game that was quit or replaced. */
  liftFog(id: string, caller: Caller): Promise<Played | Problem> {
    return this.#apply(id, caller, (game) => {
      if (!canLiftFog(game)) return { result: {} };
      return denyResuming(caller, game) ?? saveOnPressedBoard(withSpoilers(game, 'fog'), caller);
    });
  }

  /** Call it in the game's turn, once a board of it is up. */
  arrive(game: SavedGame, caller: Caller, posted: Posted, update?: (game: SavedGame) => SavedGame) {
    const alongside = [this.spoilers.posting(game, caller)];
    const takesSession = isInMode(game, 'session') || isInMode(game, 'journey');
    const [{ id }, session] = [game, sessionFor(game, caller)];
    return this.handover.arrive({ id, caller, posted, takesSession, session, update, alongside });
  }

  /** Makes a quit or replaced game its session's game again, on the board that was pressed. */
  async resume(id: string, caller: Caller, posted: Posted) {
    const game = await this.load(id, caller);
    if (game instanceof Problem) return game;
    return this.handover.inSessionTurn(sessionFor(game, caller), async (current) => {
      const rival = current?.id !== id && posted.isPrivate === game.isPrivate ? current : undefined;
      const denial = denyResuming(caller, game) ?? denyEnding(caller, rival);
      if (denial) return denial;
      const update = (ended: SavedGame) => resumed(ended, caller.at);
      return (
        (await this.changes.inTurn(id, () => this.arrive(game, caller, posted, update))) ?? EXPIRED
      );
    });
  }

  async #apply(id: string, caller: Caller, rule: Rule<SavedGame, Outcome>) {
    const changed = await this.changes.apply(id, rule, caller);
    return changed instanceof Problem ? changed : { game: changed.item, ...changed.result };
  }

  async #decide(
    before: SavedGame,
    caller: Caller,
    action: Action,
    board?: Board,
  ): Promise<Change<SavedGame, Outcome> | Problem> {
    const isBoardCurrent = isLive(before, caller);
    const referee: Referee = this.referees[before.mode.name];
    const began =
      before.status === 'playing' ? await referee.clockStart(before, caller.at) : undefined;
    if (began === undefined) {
      const result = { wasClosed: true };
      return isBoardCurrent ? { result } : saveOnPressedBoard(before, caller, result);
    }

    const [elapsed, drawnAt] = [caller.at - began, board?.drawnAt(before.turns)];
    const acted = action({ game: before, caller, elapsed, isBoardCurrent, drawnAt });
    if (acted instanceof Problem) return acted;

    const { stumble, notice, isHinted } = acted;
    let { game } = acted;
    let winnerIds: string[] = [];
    const alongside = this.spoilers.moving(before, game);
    if (isHinted) alongside.push(this.spoilers.hinting(game, caller));
    if (game.status === 'won') {
      game = { ...game, spoilers: await this.spoilers.ofWin(before, caller) };
      winnerIds = [...new Set([...(await this.spoilers.moversOf(before)), caller.id])];
    }
    if (game.status !== 'playing') {
      alongside.push(...(await referee.consequences(game, caller.at, winnerIds)));
    }
    return { ...saveOnPressedBoard(game, caller, { stumble, notice }), alongside };
  }
}

function sessionFor(game: SavedGame, caller: Caller): string {
  return isInMode(game, 'journey') ? journeyKey(caller.id) : sessionOf(caller, game.isPrivate);
}

function isLive({ boardId }: SavedGame, caller: Caller): boolean {
  return boardId === null || boardId === (caller.boardId ?? boardId);
}

/** Whatever its state, a game has one live board: the one that was pressed last. */
function saveOnPressedBoard(game: SavedGame, caller: Caller, result: Outcome = {}) {
  const { boardId = game.boardId } = caller;
  if (boardId === game.boardId) return { save: game, result };
  return { save: { ...game, boardId }, result: { ...result, olderBoardId: game.boardId } };
}

export function canLiftFog(game: SavedGame): boolean {
  return canResume(game) && isFogged(game);
}

export function canResume(game: SavedGame): boolean {
  return termsOf(game).allowsResume && (game.status === 'lost' || game.status === 'replaced');
}

export function resumed(game: SavedGame, now: number): SavedGame {
  if (!canResume(game)) return game;
  return { ...game, status: 'playing', activeAt: now, quitterId: null, isQuitByModerator: false };
}

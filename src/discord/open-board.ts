import { dayOf } from '../domain/day.js';
import type { Posted } from '../domain/posted.js';
import type { NamedMaze } from '../engine/codes/named-maze.js';
import type { Stumble } from '../engine/game/game.js';
import type { Speed } from '../engine/run/run.js';
import type { SolverName } from '../engine/solvers/index.js';
import { Refusal } from '../refusal.js';
import type { GameWish } from '../sessions/games.js';
import type { Showing } from '../sessions/spoiling.js';
import type { StoredGame } from '../storage/game-store.js';
import type { Stored } from '../storage/stored.js';
import type { Handled, Request } from './request.js';
import { describeStanding } from './views/daily-views.js';
import { gameView } from './views/game-view.js';
import { aside } from './views/parts.js';
import { runView } from './views/run-view.js';
import type { BoardView } from './wire/view.js';

// The ways to a new board, which commands and buttons share.

interface ShowingChoice {
  readonly isPrivate: boolean;
  readonly named?: NamedMaze;
}

interface RunChoice extends ShowingChoice {
  readonly solver: SolverName;
  readonly speed: Speed;
}

const CLASSIC = 'deitel';

/** `howRead` is a line for the first board only. */
export async function openGame(request: Request, wish: GameWish, howRead?: string): Handled {
  const opened = await request.sessions.games.open(request.caller, wish, (game) =>
    postGame(request, game, gameView(game, { note: aside(howRead) })),
  );
  if (opened instanceof Refusal) return opened;
  if (opened.replaced) await redraw(request, opened.replaced, gameView(opened.replaced));
  return undefined;
}

export function openDaily(request: Request): Handled {
  return request.sessions.dailies.open(request.caller, async (game) =>
    postGame(request, game, await viewWithStanding(request, game)),
  );
}

export async function openRun(request: Request, wish: RunChoice, howRead?: string): Handled {
  const showing = await planShowing(request, wish);
  if (showing instanceof Refusal) return showing;
  const opened = await request.sessions.runs.open(
    request.caller,
    { ...wish, named: showing.named },
    async (run) => {
      const posted = await post(request, runView(run, aside(howRead)), run.isPrivate);
      if (posted) await showing.shown(posted);
      return posted;
    },
  );
  if (opened instanceof Refusal) return opened;

  const { item: run, posted, replaced } = opened;
  if (posted) request.metrics.runs.inc();
  await Promise.all([
    posted && request.animator.follow(run, request.boards.writerOf(posted.boardId)),
    replaced && redraw(request, replaced, runView(replaced)),
  ]);
  return undefined;
}

export function planShowing(request: Request, wish: ShowingChoice): Promise<Showing | Refusal> {
  const classic = request.collection.find(CLASSIC);
  if (!classic) throw new Error(`The bundled maze ${CLASSIC} is missing.`);
  return request.sessions.askToShow(request.caller, { ...wish, fallback: classic.named });
}

/** A game's view and, under a daily, how it stands. */
export async function viewWithStanding(
  { sessions, clock }: Request,
  game: StoredGame,
  stumble?: Stumble,
): Promise<BoardView> {
  if (game.day === null) return gameView(game, { stumble });
  const result = await sessions.dailies.resultOf(game);
  return gameView(game, { stumble, note: describeStanding(game.day, dayOf(clock()), result) });
}

async function postGame(request: Request, game: StoredGame, view: BoardView) {
  const posted = await post(request, view, game.isPrivate);
  if (posted && game.boardId === null) request.metrics.games.inc();
  return posted;
}

async function post(request: Request, view: BoardView, isPrivate: boolean): Promise<Posted | null> {
  const sent = await request.reply.send(view, isPrivate);
  if (sent) request.boards.writerOf(sent.boardId).adopt(sent.address);
  return sent;
}

/** This works while a token for the board lives. After that, the board learns when it is pressed. */
async function redraw({ boards }: Request, { boardId }: Stored, view: BoardView): Promise<void> {
  if (boardId) await boards.writerOf(boardId).draw(view);
}

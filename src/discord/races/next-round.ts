import { racerIn } from '../../domain/races/field.js';
import { started } from '../../domain/races/race.js';
import type { SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { sessionOf } from '../../sessions/caller.js';
import { seatOf } from '../../sessions/races/controls.js';
import { languageOfBoard } from '../locales.js';
import { bringBack } from '../opening/open-game.js';
import { post } from '../opening/post.js';
import type { Handled, Press } from '../request.js';
import { catchUp } from './catch-up.js';
import { viewOfRace } from './public-view.js';

/** The podium stays, with its replay, and the next round counts down in a message below it. */
export async function nextRound(press: Press): Handled {
  const { caller } = press;
  const { races, boards } = press.services;
  const game =
    (await catchUp(press)) ??
    (await races.handover.inSessionTurn(sessionOf(caller, false), () => postNextRound(press)));
  if (!game || game instanceof Problem) return game;
  // This press is the one chance to give a board to someone whose own can't be reached.
  return game.boardId && boards.writerOf(game.boardId).pen ? undefined : bringBack(press, game);
}

/** Gives the caller's game in it. */
async function postNextRound(press: Press): Promise<SavedGame | Problem | undefined> {
  const { caller } = press;
  const { races, names, broadcasts, clock } = press.services;
  const lobby = await races.nextRound(press.id, caller);
  if (!lobby || lobby instanceof Problem) return lobby;
  const field = await races.fields.load(lobby.id);
  if (!field) return undefined;
  // Making the maze took time, which must not come out of the countdown.
  const now = clock();
  const race = started(lobby, now, seatOf(field, caller));
  const view = await viewOfRace(names, { ...field, race }, now, languageOfBoard(caller, race));
  const posted = await post(press, view, false);
  if (!posted) return undefined;
  if (posted.isPrivate && !race.isPersonal) {
    await press.reply.retract();
    return new Problem('cup-cannot-post');
  }
  const arrived = await races.changes.inTurn(race.id, () =>
    races.goOn(press.id, race, caller, posted),
  );
  if (arrived) broadcasts.follow(arrived.item, caller, view);
  return racerIn(field, caller.id)?.game;
}

import { isLive, type Race } from '../../domain/races/race.js';
import type { ChosenMaze } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { linkTo, sessionOf } from '../../sessions/caller.js';
import type { Arrived } from '../../sessions/handover.js';
import type { RaceWish } from '../../sessions/races/races.js';
import { sayIn } from '../../words/languages.js';
import { languageOfBoard } from '../locales.js';
import { bringBack } from '../opening/open-game.js';
import { post, redraw } from '../opening/post.js';
import type { Handled, Request } from '../request.js';
import { movedRaceView, raceView } from './race-view.js';

export interface RaceOpening extends Omit<RaceWish, 'chosen'> {
  /** It is called only if the channel has no race on. */
  choose(): Promise<ChosenMaze | Problem>;
  /** A race that is on is posted again, where otherwise it would be a problem. */
  readonly bringsBack?: boolean;
}

/** Stores the race, posts its lobby, hands it the channel, and gives its starter a board. */
export async function openRace(request: Request, opening: RaceOpening): Handled {
  const { caller } = request;
  const { races } = request.services;
  const opened = await races.handover.inSessionTurn(sessionOf(caller, false), async (current) => {
    if (current && isLive(current, caller.at)) {
      const link = linkTo(caller, current.boardId ?? '');
      return opening.bringsBack ? postRace(request, current) : new Problem('race-is-on', { link });
    }
    const chosen = await opening.choose();
    const race =
      chosen instanceof Problem ? chosen : await races.create(caller, { ...opening, chosen });
    return race instanceof Problem ? race : postRace(request, race);
  });
  if (!opened || opened instanceof Problem) return opened;

  if (!opened.olderBoardId) return bringBack(request, await races.gameOf(opened.item, caller));
  await retireOlderBoard(request, opened);
  return undefined;
}

export function retireOlderBoard(request: Request, { item: race, olderBoardId }: Arrived<Race>) {
  const { caller } = request;
  const link = linkTo(caller, race.boardId ?? '');
  const view = movedRaceView(race, link, sayIn(languageOfBoard(caller, race)));
  return redraw(request.services, olderBoardId, view);
}

function postRace(request: Request, { id }: Race): Promise<Arrived<Race> | Problem | undefined> {
  const { caller } = request;
  const { races, broadcasts } = request.services;
  return races.changes.holding(id, caller, async (race) => {
    const view = raceView(
      await races.fieldOf(race, caller.at),
      caller.at,
      sayIn(languageOfBoard(caller, race)),
    );
    const posted = await post(request, view, false);
    // A copy that only the caller sees must not take the standings from the channel.
    if (!posted || (posted.isPrivate && race.boardId !== null)) return undefined;
    const arrived = await races.handover.arrive({ id, caller, posted, takesSession: true });
    if (arrived) broadcasts.follow(arrived.item, languageOfBoard(caller, arrived.item), view);
    return arrived;
  });
}

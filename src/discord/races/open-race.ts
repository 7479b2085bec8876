import { holdsChannel } from '../../domain/races/cup.js';
import type { Race } from '../../domain/races/race.js';
import { Problem } from '../../engine/phrase.js';
import { linkTo, sessionOf } from '../../sessions/caller.js';
import type { Arrived } from '../../sessions/handover.js';
import type { RaceWish } from '../../sessions/races/rounds.js';
import { denySpoiling } from '../../sessions/spoilers/spoiling.js';
import { sayIn } from '../../words/languages.js';
import { languageOfBoard } from '../locales.js';
import { bringBack, offerPrivateGame } from '../opening/open-game.js';
import { post, redraw } from '../opening/post.js';
import type { Handled, Request } from '../request.js';
import { viewOfRace } from './public-view.js';
import { movedRaceView } from './race-view.js';

interface RaceOpening {
  /** It is called only if the channel has no race on. */
  wish(): Promise<RaceWish>;
  /** A race that is on is posted again, where otherwise it would be a problem. */
  readonly bringsBack?: boolean;
  /** For a rematch, which someone else may have opened already: then the caller joins that. */
  readonly seriesId?: string;
}

/** Stores the race, posts its lobby, hands it the channel, and gives its host a board. */
export async function openRace(request: Request, opening: RaceOpening): Handled {
  const { caller } = request;
  const { races } = request.services;
  const opened = await races.handover.inSessionTurn(sessionOf(caller, false), async (holder) => {
    const current = holder && (await races.fields.load(holder.id))?.race;
    if (!current || !holdsChannel(current, caller.at)) return postNewRace(request, opening);
    if (current.seriesId === opening.seriesId) return { item: current, olderBoardId: null };
    const link = linkTo(caller, current.boardId ?? '');
    return opening.bringsBack ? postRace(request, current) : new Problem('race-is-on', { link });
  });
  if (!opened || opened instanceof Problem) return opened;

  if (opened.olderBoardId) {
    await retireOlderBoard(request, opened);
    return undefined;
  }
  await request.services.names.keep(caller);
  return bringBack(request, await races.join(opened.item.id, caller));
}

export function retireOlderBoard(request: Request, { item: race, olderBoardId }: Arrived<Race>) {
  const { caller } = request;
  const link = linkTo(caller, race.boardId ?? '');
  const view = movedRaceView(race, link, sayIn(languageOfBoard(caller, race)));
  return redraw(request.services, olderBoardId, view);
}

async function postNewRace(request: Request, { wish, seriesId }: RaceOpening) {
  const { caller } = request;
  const { races, names } = request.services;
  const wished = await wish();
  // Its replay will show the way.
  const denial = await denySpoiling(request.services, caller, {
    maze: wished.chosen.maze,
    isPrivate: false,
  });
  if (denial) return offerPrivateGame(request, denial, { chosen: wished.chosen, fog: wished.fog });
  const race = await races.rounds.first(caller, { ...wished, seriesId });
  if (race instanceof Problem) return race;
  await names.keep(caller);
  return postRace(request, race);
}

function postRace(request: Request, { id }: Race): Promise<Arrived<Race> | Problem | undefined> {
  const { caller } = request;
  const { races, names, broadcasts } = request.services;
  return races.changes.holding(id, caller, async (race) => {
    const field = await races.fields.load(id);
    if (!field) return undefined;
    const view = await viewOfRace(names, field, caller.at, languageOfBoard(caller, race));
    const posted = await post(request, view, false);
    // A copy that only the caller sees must not take the standings from the channel.
    if (!posted || (posted.isPrivate && race.boardId !== null)) return undefined;
    const arrived = await races.handover.arrive({ id, caller, posted, takesSession: true });
    if (arrived) broadcasts.follow(arrived.item, caller, view);
    return arrived;
  });
}

import { Problem } from '../../engine/phrase.js';
import { sessionOf } from '../../sessions/caller.js';
import { EXPIRED } from '../../sessions/changes.js';
import { type Control, cancel, postpone, reopen, start } from '../../sessions/races/controls.js';
import { bringBackOnce, once } from '../buttons/once.js';
import { redraw } from '../opening/post.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { catchUp } from './catch-up.js';
import { nextRound } from './next-round.js';
import { openRace } from './open-race.js';
import { leftView } from './racer-view.js';

/** The buttons of a race's public board. */
export const RACE_BUTTONS: PressHandlers = {
  async join(press) {
    const { races, names } = press.services;
    const game = await inLatestRound(press, async (id) => {
      const joined = await races.join(id, press.caller);
      if (!(joined instanceof Problem)) await names.keep(press.caller);
      return joined;
    });
    return (await catchUp(press)) ?? bringBackOnce(press, game);
  },

  async mine(press) {
    const game = await inLatestRound(press, (id) => press.services.races.rejoin(id, press.caller));
    return (await catchUp(press)) ?? bringBackOnce(press, game);
  },

  async leave(press) {
    const game = await inLatestRound(press, (id) => press.services.races.leave(id, press.caller));
    const problem = await catchUp(press);
    if (!game || game instanceof Problem) return problem ?? game;
    await redraw(press.services, game.boardId, leftView(game, press.say));
    return problem;
  },

  start: controlling(start),
  wait: controlling(postpone),
  cancel: controlling(cancel),
  reopen: controlling(reopen),
  next: nextRound,

  // Only one person's second tap is ignored. Anyone else's joins what the first has opened.
  rematch: (press) => once(rematch)({ ...press, detail: press.caller.id }),
};

async function rematch(press: Press): Handled {
  const { caller } = press;
  const { races, mazes } = press.services;
  const { race } = (await races.fields.load(press.id)) ?? {};
  if (!race) return EXPIRED;
  const { fog, rat, howRead, seriesId, round } = race;
  const first = round?.courses[0];
  const wish = async () =>
    first
      ? {
          chosen: await races.rounds.mazeFor(first, caller),
          fog: first.fog,
          rat,
          courses: round.courses,
        }
      : { chosen: await mazes.freshLike(race, caller, { isSecret: true }), fog, rat, howRead };
  return openRace(press, { wish, seriesId });
}

function controlling(control: Control): PressHandler {
  return async (press) => {
    const { races } = press.services;
    const denial = await inChannelTurn(press, () => races.control(press.id, press.caller, control));
    return (await catchUp(press)) ?? denial;
  };
}

/** A podium may be pressed just as its cup goes on, and then the press is for the new round. */
function inLatestRound<Result>(press: Press, task: (raceId: string) => Promise<Result>) {
  return inChannelTurn(press, async () => {
    const field = await press.services.races.fields.latestFrom(press.id);
    return field ? task(field.race.id) : EXPIRED;
  });
}

/** So that it never falls between a round's being made and its board's going up. */
function inChannelTurn<Result>({ services, caller }: Press, task: () => Promise<Result>) {
  return services.races.handover.inSessionTurn(sessionOf(caller, false), task);
}

import type { Race } from '../../domain/race.js';
import type { SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { EXPIRED } from '../../sessions/changes.js';
import { sayIn } from '../../words/languages.js';
import { once } from '../buttons/repeats.js';
import { languageOfBoard } from '../locales.js';
import { bringBack } from '../opening/open-game.js';
import type { Press, PressHandler, PressHandlers } from '../request.js';
import { openRace } from './open-race.js';
import { raceView } from './race-view.js';

/** The buttons of a race's public board. */
export const RACE_BUTTONS: PressHandlers = {
  join: handingBoard((press, race) => press.races.join(race.id, press.caller)),
  mine: handingBoard(
    async (press, race) =>
      (await press.races.gameOf(race, press.caller)) ?? new Problem('race-not-joined'),
  ),

  start: controlling((press) => press.races.start(press.id, press.caller)),
  cancel: controlling((press) => press.races.cancel(press.id, press.caller)),

  rematch: once(async (press) => {
    const { races, mazes, caller } = press;
    const race = await races.load(press.id);
    if (!race) return EXPIRED;
    const { fog, rat, seriesId } = race;
    return openRace(press, {
      fog,
      rat,
      seriesId,
      choose: () => mazes.freshLike(race, caller, { isSecret: true }),
    });
  }),
};

/** The press is acknowledged and the private board follows, so its token can draw the standings. */
function handingBoard(
  find: (press: Press, race: Race) => Promise<SavedGame | Problem>,
): PressHandler {
  return async (press) => {
    const { reply, boards, broadcasts, board, caller } = press;
    const race = await touch(press);
    if (race instanceof Problem) return race;
    const game = await find(press, race);
    if (!(await reply.acknowledge())) return undefined;
    boards.writerOf(board.id).adopt(reply.original);
    const problem = await bringBack(press, game);
    broadcasts.follow(race, languageOfBoard(caller, race));
    return problem;
  };
}

function controlling(change: (press: Press) => Promise<Race | Problem>): PressHandler {
  return async (press) => {
    const { races, reply, boards, broadcasts, board, caller } = press;
    const changed = await change(press);
    const race = changed instanceof Problem ? changed : await touch(press);
    if (race instanceof Problem) return race;
    const language = languageOfBoard(caller, race);
    const view = raceView(await races.fieldOf(race, caller.at), caller.at, sayIn(language));
    await boards.writerOf(board.id).answer(reply, view);
    broadcasts.follow(race, language, view);
    return undefined;
  };
}

function touch({ races, id, board, isPrivate }: Press): Promise<Race | Problem> {
  return races.touch(id, { boardId: board.id, isPrivate });
}

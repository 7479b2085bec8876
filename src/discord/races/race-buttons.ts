import type { Race } from '../../domain/races/race.js';
import type { SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { EXPIRED } from '../../sessions/changes.js';
import { sayIn } from '../../words/languages.js';
import { once } from '../buttons/once.js';
import { languageOfBoard } from '../locales.js';
import { bringBack } from '../opening/open-game.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { openRace, retireOlderBoard } from './open-race.js';
import { raceView } from './race-view.js';

/** The buttons of a race's public board. */
export const RACE_BUTTONS: PressHandlers = {
  join: handingBoard((press, race) => press.services.races.join(race.id, press.caller)),
  mine: handingBoard((press, race) => press.services.races.gameOf(race, press.caller)),

  start: controlling((press) => press.services.races.start(press.id, press.caller)),
  cancel: controlling((press) => press.services.races.cancel(press.id, press.caller)),

  rematch: once(async (press) => {
    const { caller } = press;
    const { races, mazes } = press.services;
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

function handingBoard(
  find: (press: Press, race: Race) => Promise<SavedGame | Problem>,
): PressHandler {
  return async (press) => {
    const race = await press.services.races.load(press.id);
    if (!race) return EXPIRED;
    const game = await find(press, race);
    return (await catchUp(press)) ?? bringBack(press, game);
  };
}

function controlling(change: (press: Press) => Handled): PressHandler {
  return async (press) => {
    const denial = await change(press);
    return (await catchUp(press)) ?? denial;
  };
}

/** The press is only acknowledged, so that the broadcast can draw the board with its token. */
async function catchUp(press: Press): Handled {
  const { reply, board, isPrivate, caller } = press;
  const { races, boards, broadcasts } = press.services;
  const touched = await races.touch(press.id, { boardId: board.id, isPrivate });
  if (touched instanceof Problem) return touched;
  const { item: race } = touched;
  const language = languageOfBoard(caller, race);
  const writer = boards.writerOf(board.id);
  if (race.boardId !== board.id) {
    // Only the caller sees this copy, and no broadcast draws it.
    const field = await races.fieldOf(race, caller.at);
    await writer.answer(reply, raceView(field, caller.at, sayIn(language)));
  } else if (await reply.acknowledge()) {
    writer.adopt(reply.original);
  }
  broadcasts.follow(race, language);
  await retireOlderBoard(press, touched);
  return undefined;
}

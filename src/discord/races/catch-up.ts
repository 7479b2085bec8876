import { Problem } from '../../engine/phrase.js';
import { EXPIRED } from '../../sessions/changes.js';
import { languageOfBoard } from '../locales.js';
import type { Handled, Press } from '../request.js';
import { retireOlderBoard } from './open-race.js';
import { viewOfRace } from './public-view.js';

/** Only acknowledges a press on a public board, so that its broadcast can draw with the token. */
export async function catchUp(press: Press): Handled {
  const { reply, board, isPrivate, caller } = press;
  const { races, names, boards, broadcasts } = press.services;
  const touched = await races.touch(press.id, { boardId: board.id, isPrivate });
  if (touched instanceof Problem) return touched;
  const { item: race } = touched;
  const writer = boards.writerOf(board.id);
  if (race.boardId !== board.id) {
    // Only the caller sees this copy, and no broadcast draws it.
    const field = await races.fields.load(race.id);
    if (!field) return EXPIRED;
    const view = await viewOfRace(names, field, caller.at, languageOfBoard(caller, race));
    await writer.answer(reply, view);
  } else if (await reply.acknowledge()) {
    writer.adopt(reply.original);
  }
  broadcasts.follow(race, caller);
  await retireOlderBoard(press, touched);
  return undefined;
}

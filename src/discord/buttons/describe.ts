import { isFogged } from '../../domain/mode.js';
import { gameScene } from '../../engine/game/game-scene.js';
import { Problem } from '../../engine/phrase.js';
import type { Scene } from '../../engine/scene.js';
import { rowsInWords } from '../../looks/rows-in-words.js';
import type { Handled, Press, PressHandlers } from '../request.js';
import { buttonsFor, lines, row } from '../views/parts.js';

/** Leaves room in a message for the line that introduces the rows. */
const MOST_CHARACTERS = 1700;

export const DESCRIBE_BUTTONS: PressHandlers = {
  async describe(press) {
    const game = await press.services.games.load(press.id, press.caller);
    if (game instanceof Problem) return game;
    if (await press.services.games.isWaiting(game, press.caller.at)) {
      return new Problem('words-no-maze');
    }
    return readOut(press, gameScene(game, { isFogged: isFogged(game) }));
  },
};

/** The press's detail is how many rows have been read out already. */
export async function readOut({ subject, id, detail, reply, say }: Press, scene: Scene): Handled {
  const done = Number(detail) || 0;
  const rest = rowsInWords(scene, say).slice(done);
  const fitting = rest.filter((_, at) => lines(...rest.slice(0, at + 1)).length <= MOST_CHARACTERS);

  const { left, width } = scene.window;
  const more = buttonsFor(subject, id, done + fitting.length)('describe', say('button-more-rows'));
  const view = {
    content: lines(say('words-rows', { left: left + 1, right: left + width }), ...fitting),
    rows: fitting.length < rest.length ? [row(more)] : [],
  };
  await reply.send(view, true);
  return undefined;
}

import { ButtonStyle } from 'discord.js';
import { isFogged } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import type { Stumble } from '../../engine/game/game.js';
import { gameScene } from '../../engine/game/game-scene.js';
import { parOf } from '../../engine/par.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { rulesOf } from '../../engine/rules/index.js';
import type { Happened } from '../../sessions/games/actions.js';
import type { Say } from '../../words/say.js';
import type { BoardView, Button, Row } from '../wire/view.js';
import { gameRows, quitQuestionRows } from './game-rows.js';
import { describeGame } from './game-status.js';
import { aside, buttonsFor, lines, row, titleOf } from './parts.js';
import { rememberedRows } from './remembered-rows.js';
import { sceneView } from './scene-view.js';

/** What one drawing says, and the next will not. */
export interface Moment extends Happened {
  readonly howRead?: Phrase;
  readonly isAskingToQuit?: boolean;
}

/** What a mode adds to its games' boards. */
export interface Dressing {
  /** In place of the maze's name. */
  readonly title?: string;
  /** In place of the usual words on how the game stands. */
  readonly status?: string;
  readonly note?: string;
  readonly hidesPar?: boolean;
  readonly isFogged?: boolean;
  /** It takes no more moves, though it was neither won nor quit. */
  readonly isClosed?: boolean;
  /** More buttons for a game in play. */
  readonly tools?: readonly Button[];
  rowsWhenOver(): Row[];
}

export function gameView(game: SavedGame, say: Say, moment: Moment, dressing: Dressing): BoardView {
  const scene = gameScene(game, { isFogged: dressing.isFogged ?? isFogged(game) });
  const isInPlay = game.status === 'playing' && !dressing.isClosed;
  const isAsking = isInPlay && moment.isAskingToQuit;
  const { stumble, notice, howRead } = moment;
  const view = sceneView(scene, game.look, say, {
    above: lines(heading(game, say, dressing, scene.hasFog), aside(say(lastMover(game)))),
    hasKey: isInPlay,
    below: lines(
      aside(isInPlay && rulesOf(game.maze).allowsDash && say('key-dash')),
      stumble && say(describeStumble(stumble)),
      notice && `**${say(notice)}**`,
      dressing.status ?? describeGame(game, say),
      isAsking ? say('daily-quit-question') : dressing.note,
      aside(howRead && say(howRead)),
    ),
  });
  if (isAsking) return { ...view, rows: quitQuestionRows(game, say), revision: game.revision };
  const rows = isInPlay
    ? rememberedRows(game.id, game.stride, say, () => gameRows(game, say, dressing.tools))
    : dressing.rowsWhenOver();
  return Object.assign(view, { rows, revision: game.revision });
}

/** What is left on a game's older board. */
export function retiredView(game: SavedGame, link: string, say: Say): BoardView {
  const playHere = buttonsFor('game', game.id)(
    'show',
    say('button-play-here'),
    ButtonStyle.Primary,
  );
  return {
    content: say('board-retired', { link }),
    rows: [row(playHere)],
    revision: game.revision,
  };
}

function heading(game: SavedGame, say: Say, dressing: Dressing, isInFog: boolean): string {
  const { maze, steps } = game;
  const title =
    dressing.title ??
    (isInFog
      ? say('title-in-fog', { title: titleOf(withoutCode(game), say) })
      : titleOf(game, say));
  if (!maze.puzzle) return `**${title}** · ${say('step-count', { steps })}`;
  const par = dressing.hidesPar ? '' : ` · ${say('par', { par: parOf(maze) ?? 0 })}`;
  return `**${title}** · ${say('move-count', { moves: steps })}${par}`;
}

/** There is always such a line, so that the buttons don't shift under a thumb at the first move. */
function lastMover({ lastMoverId, steps, turns, isSolo, ownerId }: SavedGame): Phrase {
  if (isSolo && ownerId) return phrase('mover-solo', { id: ownerId });
  if (lastMoverId) return phrase('mover-named', { id: lastMoverId });
  return steps + turns === 0 ? phrase('mover-none') : phrase('mover-forgotten');
}

function describeStumble({ move, number, total }: Stumble): Phrase {
  const args = { way: phrase(`move-${move}`), number, total };
  return total === 1 ? phrase('stumble', args) : phrase('stumble-typed', args);
}

import { ButtonStyle } from 'discord.js';
import { isFogged } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import { gameScene } from '../../engine/game/game-scene.js';
import { parOf } from '../../engine/par.js';
import type { Phrase } from '../../engine/phrase.js';
import { describeRules } from '../../engine/puzzles/news.js';
import type { Happened } from '../../sessions/games/actions.js';
import type { Say } from '../../words/say.js';
import type { BoardView, Row } from '../wire/view.js';
import { describeMover, describeNews } from './game-news.js';
import { type ExtraButtons, gameRows } from './game-rows.js';
import { describeEnding } from './game-status.js';
import { aside, buttonsFor, lines, oneLine, row, titleOf } from './parts.js';
import { answersRow, type Question } from './questions.js';
import { sceneView } from './scene-view.js';

const MOST_LINES = 8;

/** What one drawing says, and the next will not. */
export interface Moment extends Happened {
  readonly howRead?: Phrase;
  readonly question?: Question;
}

/** What a mode adds to its games' boards. Nothing in it can make one too tall, or unsteady. */
export interface Dressing extends ExtraButtons {
  /** In place of the maze's name. */
  readonly title?: string;
  /** In place of the puzzle's rules, on the first board. */
  readonly rules?: readonly string[];
  /** Lines for the first board only, after the puzzle's rules. */
  readonly intro?: readonly (string | false | undefined)[];
  /** In place of the usual words on how the game ended. */
  readonly status?: string;
  /** In play, a few words for the line of news when there is none. After that, its own lines. */
  readonly note?: string;
  /** In place of the usual one, where the mode has no `Keep playing`. */
  readonly quitQuestion?: string;
  readonly hidesPar?: boolean;
  readonly isFogged?: boolean;
  /** It takes no more moves, though it was neither won nor quit. */
  readonly isClosed?: boolean;
  rowsWhenOver(): Row[];
}

/** Every mode's board. Once it has been moved on, it has a title, a key and one line of news. */
export function gameView(game: SavedGame, say: Say, moment: Moment, dressing: Dressing): BoardView {
  const scene = gameScene(game, { isFogged: dressing.isFogged ?? isFogged(game) });
  const isInPlay = game.status === 'playing' && !dressing.isClosed;
  const isFirst = game.steps + game.turns === 0;
  const { question } = moment;
  const asked = question && ask(question, say, dressing);
  const below = isInPlay
    ? lines(
        // Small print has room for a sentence on one line of a phone.
        aside(oneLine(asked ?? describeNews(game, moment, say, dressing.note))),
        isFirst && introduce(game, say, moment, dressing),
      )
    : lines(
        aside(game.status === 'won' && describeMover(game, say)),
        dressing.status ?? describeEnding(game, say),
        dressing.note,
        asked,
      );
  const view = sceneView(scene, game.look, say, {
    above: oneLine(heading(game, say, dressing, scene.hasFog)),
    below,
    hasKey: isInPlay,
    isBrief: !isFirst,
    mostLines: MOST_LINES,
  });
  const rows = isInPlay ? gameRows(game, say, dressing) : dressing.rowsWhenOver();
  return Object.assign(view, {
    rows: question ? [...rows.slice(0, -1), answersRow(question, game, say)] : rows,
    revision: game.revision,
    turns: game.turns,
  });
}

/** What is left on a game's older board. */
export function retiredView(game: SavedGame, link: string | undefined, say: Say): BoardView {
  const button = buttonsFor('game', game.id);
  return {
    content: link ? say('board-retired', { link }) : say('board-retired-private'),
    rows: [row(button('show', say('button-play-here'), ButtonStyle.Primary))],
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

function introduce(game: SavedGame, say: Say, { howRead }: Moment, dressing: Dressing) {
  const { rules = describeRules(game.maze).map((rule) => say(rule)), intro = [] } = dressing;
  return lines(
    aside(howRead && say(howRead)),
    aside(game.stride === 'dash' && say('key-dash')),
    ...rules,
    ...intro,
  );
}

function ask(question: Question, say: Say, { quitQuestion }: Dressing): string {
  return (question === 'quit' && quitQuestion) || say(`question-${question}`);
}

import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { dateOf } from '../../domain/day.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import type { Stumble } from '../../engine/game/game.js';
import { gameScene } from '../../engine/game/game-scene.js';
import type { Direction } from '../../engine/maze/direction.js';
import { openWays } from '../../engine/maze/maze.js';
import { parOf } from '../../engine/par.js';
import { count } from '../../host-words.js';
import { codeBlock, drawText } from '../../looks/text.js';
import { isFogged } from '../../sessions/games.js';
import type { StoredGame } from '../../storage/game-store.js';
import { english } from '../../words/languages.js';
import type { BoardView, Row } from '../wire/view.js';
import { makeButtonId } from './button-id.js';
import {
  aside,
  buttonsFor,
  describePar,
  lines,
  mention,
  row,
  titleOf,
  windowLine,
} from './parts.js';

const ARROWS = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️' } as const;
/** A button must have a label, so a spacer's is a zero-width space. */
const SPACER = { label: '\u200b', disabled: true };

export interface GameExtras {
  readonly stumble?: Stumble;
  /** One more line, for this drawing only. */
  readonly note?: string;
}

export function gameView(game: StoredGame, { stumble, note }: GameExtras = {}): BoardView {
  const fogged = isFogged(game);
  const content = lines(
    heading(game, fogged),
    aside(subheading(game, fogged)),
    codeBlock(drawText(gameScene(game, { isFogged: fogged }))),
    windowLine(gameScene(game)),
    stumble && describeStumble(stumble),
    describeStatus(game),
    note,
  );
  return { content, rows: rowsOf(game), revision: game.revision };
}

export function quitQuestionView(game: StoredGame): BoardView {
  const button = buttonsFor('game', game.id);
  return {
    ...gameView(game, {
      note: '**Quit this daily?** It counts as lost, and you get no second attempt.',
    }),
    rows: [
      row(
        button('show', 'Keep playing', ButtonStyle.Primary),
        button('give-up', 'Yes, quit', ButtonStyle.Danger),
      ),
    ],
  };
}

export function movesModal({ id }: StoredGame): APIModalInteractionResponseCallbackData {
  return {
    custom_id: makeButtonId({ subject: 'game', action: 'moves', id }),
    title: 'Type your moves',
    components: [
      {
        type: ComponentType.Label,
        label: 'Moves',
        description: 'u is up, d down, l left and r right. Each is one tile.',
        component: {
          type: ComponentType.TextInput,
          custom_id: 'moves',
          style: TextInputStyle.Short,
          placeholder: 'rrrrdd, or 4r 2d',
        },
      },
    ],
  };
}

function heading(game: StoredGame, fogged: boolean): string {
  const mazeTitle = fogged ? `${titleOf(withoutCode(game))} in fog` : titleOf(game);
  const title = game.day === null ? mazeTitle : `Daily ${dateOf(game.day)}`;
  return `**${title}** · ${count(game.steps, 'step')}`;
}

/** The key gives way to the last mover, so the buttons don't shift under a thumb. */
function subheading({ lastMoverId, steps }: StoredGame, fogged: boolean): string {
  if (steps === 0) return `You are \`*\`, the exit is \`E\`${fogged ? ', fog is `~`' : ''}`;
  return `Last move by ${lastMoverId ? mention(lastMoverId) : 'someone'}`;
}

function describeStumble({ move: direction, number, total }: Stumble): string {
  return total === 1
    ? `**${english('illegal-move')}**`
    : `**${english('illegal-move')}** (move ${number} of ${total}, ${direction})`;
}

function describeStatus(game: StoredGame): string {
  switch (game.status) {
    case 'playing':
      return `Open: ${openWays(game.maze, game.state.player).join(', ') || 'nothing'}`;
    case 'won':
      return lines(
        `🎉 **${english('won')}**`,
        `You took ${count(game.steps, 'step')}. ${describePar(game.maze)}`,
        game.helped ? 'The rat helped.' : isPerfect(game) && 'Not one step wasted!',
      );
    case 'lost':
      return lines(`**${english('lost')}**`, game.day !== null && describePar(game.maze));
    case 'replaced':
      return 'This game was replaced by a newer one.';
  }
}

function isPerfect({ maze, steps }: StoredGame): boolean {
  return steps === parOf(maze);
}

function rowsOf(game: StoredGame): Row[] {
  const button = buttonsFor('game', game.id);
  const isDaily = game.day !== null;
  const yesterday = buttonsFor('daily')('yesterday', 'Yesterday');
  if (game.status === 'replaced') return [];
  if (game.status !== 'playing') {
    return isDaily
      ? [row(button('share', 'Share', ButtonStyle.Primary), yesterday)]
      : [row(button('again', 'Play again', ButtonStyle.Primary), button('watch', 'Watch the rat'))];
  }
  const arrow = (way: Direction) =>
    button(way, { emoji: { name: ARROWS[way] } }, ButtonStyle.Primary);
  const stride = button('stride', `Stride: ${game.stride}`);
  const quit = button('quit', 'Quit', ButtonStyle.Danger);
  return [
    row(button('gap-left', SPACER), arrow('up'), button('gap-right', SPACER)),
    row(arrow('left'), arrow('down'), arrow('right')),
    // Where Quit doesn't ask first, a whole row keeps it from a thumb that misses an arrow.
    ...(isDaily
      ? [row(stride, yesterday, quit)]
      : [row(stride, button('type', 'Type')), row(quit)]),
  ];
}

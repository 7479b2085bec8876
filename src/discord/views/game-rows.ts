import { ButtonStyle } from 'discord.js';
import { termsOf } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { isCaught } from '../../engine/game/game.js';
import type { Direction } from '../../engine/maze/direction.js';
import { rulesOf } from '../../engine/rules/index.js';
import type { Say } from '../../words/say.js';
import type { Button, Row } from '../wire/view.js';
import { buttonsFor, gap, quitRow, row } from './parts.js';

export const ARROWS = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️' } as const;

/** What a mode adds to the buttons of a game in play. */
export interface ExtraButtons {
  /** They join the usual tools, which have room for one more. */
  readonly tools?: readonly Button[];
  readonly ownRow?: readonly Button[];
}

/** The buttons of a game in play. A whole row keeps `Quit` from a thumb that misses an arrow. */
export function gameRows(game: SavedGame, say: Say, extras: ExtraButtons): Row[] {
  const { tools: extraTools = [], ownRow = [] } = extras;
  const button = buttonsFor('game', game.id);
  const { allowsType, allowsHint } = termsOf(game);
  const { allowsDash, moves } = rulesOf(game.maze);
  const moving = isCaught(game) ? { disabled: true } : {};
  const arrow = (way: Direction) =>
    button(way, { emoji: { name: ARROWS[way] }, ...moving }, ButtonStyle.Primary);
  const wait = moves.includes('wait')
    ? [button('wait', { label: say('button-wait'), ...moving }, ButtonStyle.Primary)]
    : [];
  // A message holds five rows, so a mode's own shares the one that `Describe` takes.
  const isInWords = game.look === 'words';
  const own = isInWords || ownRow.length === 0 ? [] : [row(...ownRow)];
  const arrows = [
    ...(isInWords ? [row(button('describe', say('button-describe')), ...ownRow)] : []),
    row(gap(3), arrow('up'), gap(4)),
    row(arrow('left'), arrow('down'), arrow('right'), ...wait),
  ];
  const tools = [
    ...(allowsType ? [button('type', { label: say('button-type'), ...moving })] : []),
    ...(allowsDash ? [button('stride', say('button-stride', { stride: game.stride }))] : []),
    button('look', say('button-look')),
    ...extraTools,
  ];
  if (!game.maze.puzzle) return [...arrows, row(...tools), ...own, quitRow(button, say)];

  const hint = allowsHint ? [button('hint', say('button-hint'))] : [];
  const takingBack = [button('undo', say('button-undo')), button('restart', say('button-restart'))];
  // A puzzle's board is tall, so its tools fill the room in these rows and have none of their own.
  return [
    ...arrows,
    row(...takingBack, ...hint, ...tools.slice(2)),
    ...own,
    quitRow(button, say, tools.slice(0, 2)),
  ];
}

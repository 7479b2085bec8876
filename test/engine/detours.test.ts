import { expect, test } from 'vitest';
import { detoursOf } from '../../src/engine/game/detours.js';
import { newGame, play } from '../../src/engine/game/game.js';
import { restart, undo } from '../../src/engine/game/take-back.js';
import { drawnPuzzle } from '../support/puzzles.js';

const TAKE_BACK = { undo, restart };

test.each([
  ['walking back', ['right right', 'left', 'right'], '.xx.'],
  ['going round', ['right', 'down', 'left', 'up', 'right'], 'xxxx.'],
  ['walking back with the cheese', ['down', 'down', 'up', 'up'], '....'],
  ['undoing a dash', ['right', 'right right', 'undo', 'down'], '.xx.'],
  ['restarting', ['right', 'right', 'restart', 'down'], 'xx.'],
  ['undoing a restart', ['right', 'right', 'restart', 'down', 'undo', 'undo', 'down'], '..x.'],
])('the detours in %s', (_, presses, expected) => {
  let game = newGame(drawnPuzzle('cheese', 'S    ', '     ', 'o   E'));
  for (const press of presses)
    ({ game } = TAKE_BACK[press]?.(game) ?? play(game, press.split(' ')));
  expect(
    detoursOf(game)
      .map((isDetour) => (isDetour ? 'x' : '.'))
      .join(''),
  ).toBe(expected);
});

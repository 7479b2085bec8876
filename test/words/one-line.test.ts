import { expect, test } from 'vitest';
import { newGame } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { NEWS } from '../../src/engine/parts/index.js';
import { phrase } from '../../src/engine/phrase.js';
import { puzzleOfRows } from '../../src/engine/puzzles/as-puzzle.js';
import { LOOKS } from '../../src/looks/index.js';
import { LANGUAGES, sayIn } from '../../src/words/languages.js';
import { fitsPhone } from '../../src/words/width.js';
import { bundled } from '../support/boards.js';

// A line that wraps at some presses and not at others moves the buttons under a thumb.

const NOTICES = [
  ...NEWS.flatMap((event) => [0, 1, 9].map((count) => phrase(`news-${event}`, { count }))),
  ...[...DIRECTIONS, 'wait'].map((move) => phrase('hint-move', { move, moves: 24 })),
  ...[1, 12].map((presses) => phrase('hint-undo', { presses })),
  ...['hint-restart', 'hint-too-intricate', 'board-was-behind', 'key-dash', 'illegal-move'].map(
    (id) => phrase(id),
  ),
];

test.each(LANGUAGES)('news fits one line of a phone in %s', (language) => {
  const say = sayIn(language);
  const lines = [
    ...NOTICES.map((notice) => say(notice)),
    ...['question-quit', 'question-hint', 'daily-quit-question'].map((id) => say(id)),
  ];
  expect([...new Set(lines.filter((line) => !fitsPhone(line)))]).toEqual([]);
});

const GAMES = {
  fog: newGame(bundled('maze'), { fog: true }),
  mix: newGame(puzzleOfRows(['Sk1#1D.E', 'x#######'])),
  all: newGame(puzzleOfRows(['S..$x#C#....', '.o=k1#.#1D.E'])),
};

const briefKey = (look, game, language = 'en') =>
  LOOKS[look](gameScene(game), sayIn(language), { isBrief: true }).key;

test('a brief key fits one line, in every look and language', () => {
  const keys = LANGUAGES.flatMap((language) =>
    ['text', 'emoji', 'picture'].flatMap((look) =>
      Object.values(GAMES).map((game) => briefKey(look, game, language)),
    ),
  );
  expect(keys.filter((key) => key === '' || !fitsPhone(key))).toEqual([]);
});

test('it gives up the trail first, and the player last', () => {
  expect(briefKey('text', GAMES.fog)).toBe('You are `*`, the exit is `E`, fog is `~`');
  expect(briefKey('text', GAMES.mix)).toMatch(/^`\*` you · `k` Key · `D` Door · `x` Trap/);
});

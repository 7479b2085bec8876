import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { movesOfPress, newGame, play } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { parseMoves } from '../../src/engine/game/typed-moves.js';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { isExit, isWall, makeMaze, openWays, positionOf } from '../../src/engine/maze/maze.js';
import { drawText } from '../../src/looks/text.js';
import { english } from '../../src/words/languages.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';

const anyMoves = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 40 });
const move = (game, way) => play(game, movesOfPress(game, way));
const pressAll = (game, moves) => moves.reduce((state, way) => move(state, way).game, game);
const rowsOf = (game) => drawText(gameScene(game)).split('\n');

test('the player never enters a wall, wins exactly on an exit, and never unsees a tile', () => {
  const property = fc.property(
    anyMaze,
    anyMoves,
    fc.constantFrom('step', 'dash'),
    (maze, moves, stride) => {
      let game = newGame(maze, { stride, fog: true });
      for (const way of moves) {
        const before = game;
        game = move(before, way).game;
        expect(isWall(maze, game.state.player)).toBe(false);
        expect(game.status === 'won').toBe(isExit(maze, game.state.player));
        expect(
          [...maze.kinds.keys()].filter((tile) => before.seen.has(tile) && !game.seen.has(tile)),
        ).toEqual([]);
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('a finished game never moves again', () => {
  const property = fc.property(anyMaze, anyMoves, (maze, moves) => {
    const lost = { ...newGame(maze), status: 'lost' };
    expect(pressAll(lost, moves)).toBe(lost);
  });
  fc.assert(property, SEEDED);
});

describe('a dash', () => {
  test('follows bends, and counts every tile', () => {
    const game = pressAll(newGame(drawn('S  ##', '## ##', '#    ', '###E#'), { stride: 'dash' }), [
      'right',
    ]);
    expect([game.steps, rowsOf(game)]).toEqual([4, ['...##', '##.##', '# *  ', '###E#']]);
  });

  test('stops at the start of a ring', () => {
    const game = pressAll(newGame(drawn('S  ', ' # ', '   '), { stride: 'dash' }), ['right']);
    expect([game.steps, game.state.player]).toEqual([8, 0]);
  });

  test('always ends on a junction, a dead end, an exit or the start', () => {
    const property = fc.property(anyMaze, anyMoves, (maze, moves) => {
      const { player } = pressAll(newGame(maze, { stride: 'dash' }), moves).state;
      expect(
        openWays(maze, player).length !== 2 || isExit(maze, player) || player === maze.start,
      ).toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});

test('fog shows the eight tiles around, and each corridor with its sides and its end', () => {
  const maze = drawn('#########', '#S    # #', '# ## ## #', '# ##   E#', '#########');
  expect(rowsOf(newGame(maze, { fog: true }))).toEqual([
    '######~~~',
    '#*    #~~',
    '# ## #~~~',
    '# #~~~~E~',
    '~#~~~~~~~',
  ]);
});

test('the window holds still until the player nears its edge, and never loses them', () => {
  const field = makeMaze({ width: 100, height: 60, isWall: () => false, start: 0, exits: [] });
  const after = (steps) => play(newGame(field), Array(steps).fill('right')).game.window.left;
  expect([after(23), after(24), after(33), after(99)]).toEqual([0, 10, 10, 72]);

  const legs = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.nat(70)), { maxLength: 8 });
  const property = fc.property(legs, (all) => {
    const game = all.reduce(
      (state, [way, times]) => play(state, Array(times).fill(way)).game,
      newGame(field),
    );
    const { row, column } = positionOf(field, game.state.player);
    expect(rowsOf(game)[row - game.window.top][column - game.window.left]).toBe('*');
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

describe('typed moves', () => {
  test.each(['rrrrdd', '4r 2d', '4R,2D', 'r4 d2', 'R4,D2', 'r4d2', 'r3 r d2', ' r r, 2 r d\nd '])(
    '%j is four right and two down',
    (text) => {
      expect(parseMoves(text)).toEqual(['right', 'right', 'right', 'right', 'down', 'down']);
    },
  );

  test.each([
    '',
    ' , ',
    'r4 x2',
    'r0',
    '0r',
    '-1r',
    '1.5r',
    'right',
    '4',
    '600r 401d',
    `${'9'.repeat(400)}r`,
  ])('%j is refused', (text) => {
    expect(english(parseMoves(text))).toContain('Nothing moved');
  });

  test('1,000 are allowed, and they stop at the exit', () => {
    const { game, stumble } = play(newGame(drawn('S E ', '####')), parseMoves('1000r'));
    expect([game.status, game.steps, stumble]).toEqual(['won', 2, undefined]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isCaught, legalMoves, movesOfPress, newGame, play } from '../../src/engine/game/game.js';
import { gameScene, reviewScene } from '../../src/engine/game/game-scene.js';
import { undo } from '../../src/engine/game/take-back.js';
import { parseMoves } from '../../src/engine/game/typed-moves.js';
import { makeMaze } from '../../src/engine/maze/maze.js';
import { makePlainText, parsePlainText } from '../../src/engine/maze/plain-text.js';
import { asPuzzle } from '../../src/engine/puzzles/as-puzzle.js';
import { hintFor } from '../../src/engine/puzzles/hint.js';
import { nextLevel } from '../../src/engine/puzzles/levels.js';
import { starsFor } from '../../src/engine/puzzles/stars.js';
import { rulesOf } from '../../src/engine/rules/index.js';
import { bestLine } from '../../src/engine/search.js';
import { drawText } from '../../src/looks/text.js';
import { english } from '../../src/words/languages.js';
import { bruteForcePar } from '../support/brute-force.js';
import { drawn, SEEDED } from '../support/mazes.js';
import { anyPuzzle, drawnPuzzle } from '../support/puzzles.js';

const pressAll = (game, moves) => moves.reduce((now, move) => play(now, [move]).game, game);
const after = (maze, text) => pressAll(newGame(maze), parseMoves(text, rulesOf(maze)));
const rowsOf = (game) => drawText(gameScene(game)).replaceAll('.', ' ').split('\n');

describe('the cat', () => {
  const cat = (...rows) => drawnPuzzle('cat', ...rows);

  test.each([
    ['goes sideways first', ['S   ', '   C'], ['*   ', ' C  ']],
    ['goes for the row where a wall is beside it', ['S   ', '  #C'], ['* C ', '  # ']],
    ['never goes round a wall', ['S #C', '    '], ['* #C', '    ']],
    ['walks over an exit', ['S EC'], ['*CE ']],
  ])('%s', (_, rows, expected) => {
    expect(rowsOf(after(cat(...rows), 'w'))).toEqual(expected);
  });

  test('is too late for someone on the exit, unless it stands there', () => {
    expect(after(cat('SEC'), 'r').status).toBe('won');
    const game = after(cat('SE C'), 'wr');
    expect([game.status, isCaught(game), game.steps]).toEqual(['playing', true, 2]);
  });

  test('leaves no move but to take one back', () => {
    const caught = after(cat('ES C'), 'wl');
    expect([caught.steps, legalMoves(caught)]).toEqual([1, []]);
    expect(pressAll(undo(caught).game, ['left']).status).toBe('won');
  });
});

describe('cheese', () => {
  const maze = drawnPuzzle('cheese', 'S E o o ');

  test('keeps the exit shut until it is all eaten', () => {
    expect(['2r', '4r 2l', '6r 4l'].map((text) => after(maze, text).status)).toEqual([
      'playing',
      'playing',
      'won',
    ]);
  });

  test('stops a dash, which a shut exit does not', () => {
    expect(movesOfPress(newGame(maze, { stride: 'dash' }), 'right')).toHaveLength(4);
  });

  test('is on the route of a review', () => {
    expect(reviewScene(maze).route()).toEqual([0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2]);
  });
});

test('on ice a slide is one move, and crossing the exit wins', () => {
  const maze = drawnPuzzle('ice', 'S  #', '  E ', '    ');
  expect(rowsOf(after(maze, 'r'))[0]).toBe('  *#');
  expect(after(maze, 'rd')).toMatchObject({ status: 'won', steps: 2, state: { player: 6 } });
  expect(play(newGame(maze), ['up']).stumble).toMatchObject({ move: 'up' });
});

test('a best line wins, and is as short as brute force finds', () => {
  const property = fc.property(anyPuzzle, (maze) => {
    const line = bestLine(maze);
    expect(line?.length ?? null).toBe(bruteForcePar(maze.puzzle.kind, makePlainText(maze)));
    if (line) expect(play(newGame(maze), line).game.status).toBe('won');
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
});

test('a puzzle comes back from its text', () => {
  const property = fc.property(anyPuzzle, (maze) => {
    expect(parsePlainText(makePlainText(maze), { kind: maze.puzzle.kind })).toEqual(maze);
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

describe("someone's own puzzle", () => {
  const KINDS = { C: 'cat', o: 'cheese' };
  const own = (kind, row) => {
    const pieces = [...row].flatMap((glyph, tile) =>
      KINDS[glyph] ? [{ kind: KINDS[glyph], tile }] : [],
    );
    return asPuzzle(drawn(row), kind, pieces.reverse());
  };

  test('knows its par', () => {
    expect(own('cheese', 'oS oE').puzzle).toMatchObject({
      pieces: [{ tile: 0 }, { tile: 3 }],
      par: 5,
    });
    expect(own('cheese', `S${'o'.repeat(10)}E`.padEnd(28)).puzzle.par).toBe(11);
  });

  test.each([
    ['ice', 'SE'.padEnd(29), 'This one is 29 by 1'],
    ['cat', 'S E', 'exactly one cat, marked `C`. This has 0'],
    ['cat', 'SECC', 'This has 2'],
    ['cheese', 'S E', 'from 1 to 10 cheeses'],
    ['cheese', `SE${'o'.repeat(11)}`, 'This has 11'],
    ['cat', 'SECo', "`o`, which doesn't belong"],
    ['ice', 'SEC', "`C`, which doesn't belong"],
    ['ice', 'S  ', 'needs an exit'],
    ['cat', 'S CE', 'without being caught'],
    ['cheese', 'SE#o', 'every cheese'],
    ['ice', 'S#E', 'no slides'],
  ])('%s, %j, is refused', (kind, row, sentence) => {
    expect(english(own(kind, row))).toContain(sentence);
  });

  test('is refused if it is too tall, or has a piece where its start was inferred', () => {
    const tall = makeMaze({ width: 1, height: 26, isWall: () => false, start: 0, exits: [1] });
    expect(english(asPuzzle(tall, 'ice', []))).toContain('1 by 26');
    expect(english(asPuzzle(drawn('S E'), 'cat', [{ kind: 'cat', tile: 0 }]))).toContain(
      'on the start',
    );
  });
});

describe('a hint', () => {
  const maze = drawnPuzzle('ice', '#E###', '#S  #', '### #', '     ');

  test('names the best move', () => {
    expect(english(hintFor(after(maze, 'r')))).toBe('Hint: go left. A win is 2 moves away.');
  });

  test('says how far to undo, or to restart once that is out of reach', () => {
    const trap = drawnPuzzle('ice', '##E##', '##S##', '     ');
    expect(english(hintFor(after(trap, 'dlrl')))).toContain('Undo 3 presses.');
    expect(english(hintFor(after(trap, `d${'lr'.repeat(300)}`)))).toContain('Restart.');
  });

  test('always leads to a win when it is followed', () => {
    const anyMoves = fc.array(fc.constantFrom('up', 'down', 'left', 'right', 'wait'));
    const property = fc.property(
      anyPuzzle.filter((each) => bestLine(each) !== null),
      anyMoves,
      (puzzle, moves) => {
        let game = pressAll(newGame(puzzle), moves);
        for (let left = hintFor(game).args?.presses ?? 0; left > 0; left--) {
          expect(bestLine(puzzle, game.state)).toBeNull();
          game = undo(game).game;
        }
        for (let left = hintFor(game).args?.moves ?? 0; left > 0; left--) {
          game = play(game, [hintFor(game).args.move]).game;
        }
        expect(game.status).toBe('won');
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });
});

test.each([
  [10, false, 3],
  [10, true, 2],
  [11, false, 2],
  [15, true, 2],
  [16, false, 1],
])('%i moves at par 10, helped %s, get %i stars', (moves, helped, stars) => {
  expect(starsFor({ moves, par: 10, helped })).toBe(stars);
});

test('levels go up as far as hard', () => {
  expect(['easy', 'medium', 'hard'].map(nextLevel)).toEqual(['medium', 'hard', 'hard']);
});

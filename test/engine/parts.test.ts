import { describe, expect, test } from 'vitest';
import { newGame, play } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { lastEventsOf } from '../../src/engine/game/history.js';
import { undo } from '../../src/engine/game/take-back.js';
import { parseMoves } from '../../src/engine/game/typed-moves.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { makePlainText, parsePlainText } from '../../src/engine/maze/plain-text.js';
import { NEWS, PART_NAMES, ROUTINE } from '../../src/engine/parts/index.js';
import { asPuzzle, puzzleOfRows } from '../../src/engine/puzzles/as-puzzle.js';
import { rulesOf } from '../../src/engine/rules/index.js';
import { bestLine, search } from '../../src/engine/search.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { spellMoves } from '../../src/engine/solvers/moves.js';
import { drawText } from '../../src/looks/text.js';
import { english } from '../../src/words/languages.js';
import { bruteForceLine, moved, pictureOf, worldOf } from '../support/brute-force.js';

const mix = (text) => parsePlainText(text.replaceAll('/', '\n'), { kind: 'mix' });
const lineOf = (maze) => bestLine(maze) && spellMoves(bestLine(maze));
const after = (maze, letters) =>
  parseMoves(letters, rulesOf(maze)).reduce((game, move) => play(game, [move]).game, newGame(maze));

test.each([
  ['S===.E', 'rr'],
  ['S==o==E', 'rr'],
  ['k.S.DE', 'llrrrrr'],
  ['S$.xE', 'rrrr'],
  ['S$.E', null],
  ['S==$x.E', 'rrrrr'],
  ['S1#1.E', 'rrr'],
  ['S.xC.E', 'rrrrr'],
  ['S.k.E/##D##/##C##', null],
  // A push ends a slide, even where the crate has vanished.
  ['S$=x..E', 'rrrrrr'],
])('the best line of %s is %s', (text, line) => {
  const apart = bruteForceLine('mix', text.replaceAll('/', '\n'));
  expect([lineOf(mix(text)), apart]).toEqual([line, line]);
});

describe('against rules that were written apart', () => {
  /** The glyphs to scatter for each part. A new part needs its line, and its rules in brute force. */
  const CASTS = {
    cat: ['C', 'CC', 'CCC'],
    cheese: ['o', 'oo'],
    ice: ['====', '========'],
    key: ['kD', 'kDD'],
    crate: ['$', '$$'],
    trap: ['x', 'xx'],
    hole: ['11', '1122'],
  };
  const SETS = [
    ...PART_NAMES.flatMap((part, index) => PART_NAMES.slice(index).map((other) => [part, other])),
    PART_NAMES,
  ].map((parts) => [...new Set(parts)]);
  const eventsSeen = new Set();

  function scatter(parts, below) {
    const cast = parts.map((part) => CASTS[part][below(CASTS[part].length)]).join('');
    const glyphs = [...`SE###${cast}`.padEnd(parts.length > 2 ? 30 : 25)];
    const drawn = Array.from(glyphs.keys()).map(() => glyphs.splice(below(glyphs.length), 1));
    return drawn.join('').match(/.{5}/g).join('\n');
  }

  function walkBoth(maze, text, below) {
    let [game, world] = [newGame(maze), worldOf('mix', text)];
    for (let tries = 0; tries < 25; tries++) {
      const move = ['up', 'right', 'down', 'left', 'wait'][below(5)];
      const [turn, next] = [play(game, [move]), moved(world, move[0])];
      expect(turn.hasMoved, text).toBe(next !== null);
      if (!next) continue;
      const { state, history } = turn.game;
      const shown = drawText(gameScene(turn.game)).replaceAll('.', ' ').replaceAll('\n', '/');
      expect([shown, rulesOf(maze).outcome(maze, state) ?? null]).toEqual([
        pictureOf(next),
        next.end,
      ]);
      for (const { name } of lastEventsOf(maze, history)) eventsSeen.add(name);
      if (!next.end) [game, world] = [turn.game, next];
    }
  }

  test.each(SETS.map((parts) => [parts.join(' + '), parts]))('%s', (name, parts) => {
    const below = seededRandom(name);
    let solved = 0;
    for (let board = 0; board < 12 || solved < 3; board++) {
      const text = scatter(parts, below);
      const maze = mix(text);
      const line = lineOf(maze);
      expect(line, text).toBe(bruteForceLine('mix', text));
      expect(makePlainText(maze)).toBe(text);
      walkBoth(maze, text, below);
      if (line) solved++;
    }
  });

  test('those walks caused every event that the parts list, and no other', () => {
    expect([...eventsSeen].sort()).toEqual([...NEWS, ...ROUTINE].sort());
  });
});

test.each([
  ['S.oo.E', 'rr', 'cheese-eaten 1'],
  ['SEoo', 'r', 'exit-barred-by-cheese 2'],
  ['SkDDE', 'r', 'doors-open 2'],
  ['S.xC.E', 'r', 'cat-trapped 0'],
  ['S$x$E', 'r', 'crate-pushed 0, crate-trapped 1'],
  ['S==x.E', 'r', 'slid 0, caught-by-trap 0'],
  ['S1#1C.E', 'r', 'hole-used 0, caught-by-cat 0, cat-follows 0'],
])('in %s, %s causes %s', (text, letters, expected) => {
  const game = after(mix(text), letters);
  const told = ({ maze, history }) =>
    lastEventsOf(maze, history)
      .map(({ name, count }) => `${name} ${count}`)
      .join(', ');
  expect([told(game), told(undo(game).game)]).toEqual([expected, '']);
});

test('a fingerprint tells every piece apart, but not how a puzzle was asked for', () => {
  const prints = [...'. =$xkDoC12'].slice(1).map((glyph) => fingerprintOf(mix(`S${glyph}kE`)));
  expect(new Set(prints).size).toBe(prints.length);
  expect(mix('C#S E')).toEqual(parsePlainText('C#S E', { kind: 'cat' }));
});

describe('a drawing', () => {
  test.each([
    ['SE.CCCC', 'at most 3 of `C`. This has 4'],
    ['SE$$$$$$$', 'at most 6 of `$`'],
    [`SE${'x'.repeat(11)}`, 'at most 10 of `x`'],
    ['SEkk', 'at most 1 of `k`'],
    ['SED', 'a door, `D`, with no key'],
    ['SE112', '`2` must be there twice. This has 1'],
    ['SE111', '`1` must be there twice. This has 3'],
    ['S$.E', 'no way out'],
    ['SE?', '`?` is not'],
    ['SE./..', 'Row 2'],
    ['SSE', 'exactly one start'],
    ['So', 'needs an exit'],
  ])('%s is refused', (text, sentence) => {
    expect(english(puzzleOfRows(text.split('/')))).toContain(sentence);
  });

  test('is refused in the letters that it was drawn in', () => {
    const maze = mix('SECC');
    const problem = asPuzzle(maze, 'cat', maze.puzzle.pieces, { letters: { cat: 'M' } });
    expect(english(problem)).toContain('marked `M`');
  });

  test('may be of any size in a terminal', () => {
    const rows = [`S${'='.repeat(38)}E`];
    expect(english(puzzleOfRows(rows))).toContain('at most 28 tiles wide');
    expect(puzzleOfRows(rows, { isAnySize: true }).puzzle.par).toBe(1);
  });

  test('is refused as too intricate once the search has spent its budget', () => {
    const rows = ['S.......', '.o.o.o.o', '........', '.o.o.o.E'];
    expect(english(puzzleOfRows(rows, { mostPositions: 500 }))).toContain('too intricate');
    expect(puzzleOfRows(rows).puzzle.par).toBe(18);
  });
});

test('long slides count against the budget, though they make few positions', () => {
  const slides = mix(`S${'='.repeat(200)}.#E`);
  expect(search(slides, { mostPositions: 4 })).toMatchObject({ isCutShort: true, positions: 2 });
  expect(search(slides)).toMatchObject({ isCutShort: false, line: null });
});

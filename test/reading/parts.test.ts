import { expect, test } from 'vitest';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { PIECE_KINDS, PIECES } from '../../src/engine/parts/index.js';
import { describeReading, guessMaze, mazeTextsIn, readMaze } from '../../src/reading/index.js';
import { english } from '../../src/words/languages.js';
import { readWorded } from './worded.js';

/** In these tests a slash ends a line. */
const lines = (text) => text.replaceAll('/', '\n');
const walled = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)].join('/');
const legendsOf = (text, kind) => guessMaze(lines(text), { kind }).map(({ legend }) => legend);

function parOf(text, legend, kind) {
  const { maze, sentence } = readWorded(lines(text), legend, kind);
  return sentence ?? maze.puzzle?.par ?? 'plain';
}

test.each([
  ['S===.E', 2],
  ['S==o==E', 2],
  ['k.S.DE', 7],
  ['S$.xE', 4],
  ['S==$x.E', 5],
  ['S1#1.E', 3],
  ['S.xC.E', 5],
])('%s is a mix, and between walls needs no kind', (row, par) => {
  expect([parOf(row, '', 'mix'), parOf(walled(row))]).toEqual([par, par]);
});

test.each([
  ['a floor of one glyph', walled('S===E'), '', undefined, 'plain'],
  ['the same, as a mix', walled('S===E'), '', 'mix', 1],
  ['a legend that gives only the walls', walled('o S E'), 'wall=#', undefined, 'plain'],
  ['both kinds of floor', walled('o. S.E'), '', undefined, 8],
  ['a field of ice', '######/#S===#/#====#/#.==E#/######', '', undefined, 2],
  ['a top row that looks like a word', 'k.S.DE/######', '', undefined, 7],
  ['a spreadsheet', '#,#,#,#,#/o,,S,,E/#,#,#,#,#', '', undefined, 6],
  ['walls of x in a mix', 'xxxxx/o S E/xxxxx', '', 'mix', 6],
  ['walls of 1 in a cheese puzzle', '11111/o0S0E/11111', '', 'cheese', 6],
  [
    'a legend that names a part',
    'XXXXXXXX/X   X  X/XXT X GX/XXX    X/X X   XX/X    M X/XXXXXXXX',
    'start=T exit=G cat=M',
    undefined,
    11,
  ],
  [
    'a legend that names several',
    '#########/🔑 S🚪O#O E/#########',
    'key=🔑, door=🚪, hole=O',
    undefined,
    8,
  ],
])('reads %s', (_, text, legend, kind, par) => {
  expect(parOf(text, legend, kind)).toBe(par);
});

test.each(PIECE_KINDS)('a legend can name %s', (kind) => {
  const text = lines('#########/S E#k 112/#####2###/###D$x=oC/#########');
  const { glyph } = PIECES[kind];
  const drawn = readMaze(text.replace('o', ' ').replace('S E', 'SoE')).maze;
  const renamed = makePlainText(drawn).replaceAll(glyph, '?');
  expect(readMaze(renamed, { legend: `${kind}=?` }).maze).toEqual(drawn);
});

test.each([
  [walled('S MM MM E'), 'cat=M', 'at most 3 of `M`'],
  [walled('S 1  E'), '', '`1` must be there twice'],
  [walled('S ? E'), 'door=?', 'a door, `?`, with no key'],
  [walled('S o E'), 'cat=M', '`cat=M`, but that symbol is not in the maze'],
  [walled('S o E'), 'cat=MM', '`cat=MM` needs one symbol'],
  [walled('S o E'), 'cat=o cat=o', '`cat` twice'],
  ['######/S o E#/#  k#/######', '', 'line 3 has 5 tiles'],
])('refuses %s with the legend "%s"', (text, legend, words) => {
  expect(parOf(text, legend)).toContain(words);
});

test('a puzzle that nothing wins is not offered as a plain maze', () => {
  expect(parOf(walled('S$.E'))).toContain("can't be solved");
  expect(legendsOf(walled('S$.E'))).toEqual([]);
});

test.each(['o', 'x', '='])('an unbroken trail of %s is a drawn route', (glyph) => {
  const [{ legend, reading }] = guessMaze(lines('#####/S** #/# **E/#####'.replaceAll('*', glyph)));
  expect([legend, reading.maze.puzzle]).toEqual(['wall=#', undefined]);
});

test('a puzzle is guessed as a puzzle', () => {
  const [{ legend, reading }] = guessMaze(lines(walled('#o @ E#')), { kind: 'cheese' });
  expect(legend).toBe('wall=# start=@');
  expect(english(describeReading(reading))).toMatch(/; par 6 moves\.$/);
  expect(guessMaze(lines(`${walled('o S E')}/by Ann`))[0].reading.maze.puzzle.par).toBe(6);
});

test('rows of parts are not mistaken for chat', () => {
  const [text] = mazeTextsIn(lines('try this/######/#kSDoE/######/ok'));
  expect(readMaze(text).maze.puzzle.par).toBe(5);
});

test('only a board limits the size of a puzzle', () => {
  const text = lines(walled(`S${' '.repeat(28)}E`));
  expect(readWorded(text, '', 'ice').sentence).toContain('at most 28');
  expect(readMaze(text, { kind: 'ice', isAnySize: true }).maze.puzzle.par).toBe(1);
});

import { describe, expect, test } from 'vitest';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestSteps } from '../../src/engine/maze/routes.js';
import { describeReading, MAX_BYTES, readMaze, tooBig } from '../../src/reading/index.js';
import { english } from '../../src/words/languages.js';
import { bundledText } from '../support/mazes.js';
import { readWorded } from './worded.js';

/** In these tests a slash ends a line. */
const read = (text, legend) => readWorded(text.replaceAll('/', '\n'), legend);

function outcome(text, legend) {
  const result = read(text, legend);
  return result.sentence ?? makePlainText(result.maze).replaceAll('\n', '/');
}

const reads = (cases) =>
  test.each(cases)('reads %s', (...[, text, maze, legend]) => {
    expect(outcome(text, legend)).toBe(maze);
  });

const refuses = (cases) =>
  test.each(cases)('refuses %s', (...[, text, words, legend]) => {
    expect(read(text, legend).sentence).toContain(words);
  });

const BEND = '#####/S  ##/##  E/#####';
const BEND_DIGITS = '11111/00011/11000/11111';

describe('the bundled mazes', () => {
  test.each([
    ['maze', 36, { wallSymbols: '|', floorGlyph: ' ', exitMarked: false }],
    ['deitel', 35, { wallSymbols: '#', floorGlyph: '.', exitMarked: false }],
    ['island', 28, { wallSymbols: '#', floorGlyph: '.', exitMarked: true }],
    ['no-exit', null, { wallSymbols: '#', floorGlyph: '.', exitMarked: false }],
  ])('%s', (name, steps, facts) => {
    const reading = readWorded(bundledText(name));
    expect(reading).toMatchObject(facts);
    expect(shortestSteps(reading.maze)).toBe(steps);
  });
});

describe('lines', () => {
  reads([
    ['a fence that shares its lines with rows', `\`\`\`${BEND}\`\`\``, BEND],
    ['a top row of letters beside a fence', '```xxxxx/S  xx/xx  E/xxxxx```', BEND],
    ['a title above a fence', `My first one:/\`\`\`/${BEND}/\`\`\``, BEND],
    ['a title and a size', `Round the bend/5 4//${BEND}`, BEND],
    ['an indent of tabs', `\t${BEND.replaceAll('/', '/\t')}`, BEND],
    ['a DOS end-of-file mark', `${BEND}/\x1a`, BEND],
    ['a blank line that is the only corridor', '####/####//####', '####/####/S  E/####'],
    ['a row of spaces', '#S###/#  ##/     /###E#', '#S###/#  ##/     /###E#'],
  ]);
  refuses([
    ['nothing', ' / /', 'no grid'],
    ['one row', '#S  E#', 'at least two rows'],
    ['an indent that may be a corridor', ' ####/  S #/  # #/   E#', 'an indent or a corridor'],
    ['a first line that lost its indent', '#####/  S  ##/  ##  E/  #####', 'lost its indent'],
    ['words in the top row', '#DOOR IN#/#S     E#/#########', '`D` at line 1, column 2'],
    ['a word in the top row of a sheet', 'x,x,door,x/S,,,E/x,x,x,x', '`door` at line 1, column 5'],
    ['a second line of words', `Quick one/by Lowly Worm/${BEND}`, 'Line 2 has words'],
    ['a blank line that adds gaps', '#####/   ##//##   /#####', 'Line 3 is blank'],
    ['a stray blank line', '#####/S  ##//##  E/#####', 'Line 3 is blank'],
    ['two mazes', '####/#  #/####//####/#  #/####', 'Line 4 is blank'],
    ['an invisible character', '/#####/S \u200b ##/#####', 'U+200B, at line 3, column 3'],
    [
      'a spaced row that lost a space',
      '# # # # # # #/# S #       #/#   #   #  #/#       # E #/# # # # # # #',
      'line 3 has 12 characters',
    ],
    ['a tab among tiles', '#####/S\t##/##  E/#####', 'tab at line 2, column 2'],
  ]);
  test('refuses bytes that are not UTF-8', () => {
    const bytes = Buffer.from('\xdb\xdb\xdb\nS E\n\xdb\xdb\xdb', 'latin1');
    expect(readWorded(bytes).sentence).toContain("isn't UTF-8 text: see line 1, column 1");
  });
});

describe('a size header', () => {
  reads([
    ['in either order', `4 5/${BEND}`, BEND],
    ['on two lines', `5/4/${BEND}`, BEND],
    ['of a square', '4/####/S  #/## E/####', '####/S  #/## E/####'],
    ['in rooms', '1 2/+--+--+/|S   E|/+--+--+', '#####/#S E#/#####'],
    ['short rows of digits as rows', '101/101/101', '#S#/# #/#E#'],
    ['coordinates, given both ends', `5 4/1 0/2 4/${BEND_DIGITS}`, BEND, 'start=2,1 exit=3,5'],
  ]);
  refuses([
    ['a wrong size', `5 5/${BEND}`, 'Line 1 gives the size as 5 × 5, but the grid is 5 × 4'],
    ['coordinates', `5 4/0 1/4 2/${BEND_DIGITS}`, '`wall=1 start=2,1 exit=3,5`'],
    ['coordinates, given one end', `5 4/1 0/2 4/${BEND_DIGITS}`, 'coordinates', 'start=2,1'],
  ]);
});

describe('tiles', () => {
  reads([
    ['a drawing with gaps', '+  +--+/|     |/+--+  +', '#S###/#   #/###E#'],
    ['a drawing that lost a trailing gap', 'o---o---o/| S/o---o---o', '#####/#S  E/#####'],
    ['trailing commas', '1,1,1,/0,0,0,/1,1,1,', '###/S E/###'],
    ['a sheet with margins', 'Plan,,,,/,,,,/,x,x,x,/,S,,E,/,x,x,x,/,,,,', '###/S E/###'],
    ['an array on one line', 'grid = [[1,1,1],[0,0,0],[1,1,1]]', '###/S E/###'],
    ['tuples', 'm = np.array([(1,1,1),/(0,0,0),/(1,1,1)])', '###/S E/###'],
    ['rows in braces alone', '{1,1,1},/{0,0,0},/{1,1,1}', '###/S E/###'],
    ['whole numbers as floats', '1.0,1.,1e+00/0.0,0,0/1,1,1', '###/S E/###'],
    ['a flat array', '{1,1,1,/0,0,0,/1,1,1}', '###/S E/###'],
    ['a printed matrix', '[[1 1 1]/ [0 0 0]/ [1 1 1]]', '###/S E/###'],
    ['a string for each row', '" ## ",/" SE ",/" ## "', ' ## / SE / ## '],
    ['brackets as walls', '[][][]/S    E/[][][]', '######/S    E/######', 'wall=[]'],
    ['a narrow corridor', '# #/# #/# #', '#S#/# #/#E#'],
  ]);
  refuses([
    ['a long field', '1,1,1/0,10,0/1,1,1', '`10` at line 2, column 3 is not a tile'],
    ['a long field between tabs', '1\t1\t1/0\t10\t0', '`10` at line 2, column 3'],
    ['a missing space', '1 1 1 1/0 00 0/1 1 1 1', '`00` at line 2, column 3'],
    ['an array that is cut short', '[[1,1,1],/[0,0,0],/[1,1,1],', 'not a tile'],
    ['an array of mazes', '[[[1,1],[0,0]],/[[1,1],[1,1]]]', 'not a tile'],
    ['half a wall', '+--+--+/|S   E|/+--+- +', "isn't clear"],
    ['a symbol in a room', '+--+--+/|S   ?|/+--+--+', '`?` at line 2, column 6'],
    ['a blank row in a sheet', 'x,x,x/S,,x/,,/x,,E/x,x,x', 'Line 3 is blank'],
  ]);
});

describe('marks', () => {
  reads([
    ['lower case', '#####/p  ##/##  t/#####', BEND],
    ['several exits', '#F###/S  ##/##  f/#####', '#E###/S  ##/##  E/#####'],
    ['a pellet', '%%%%%/P  %%/%%  ./%%%%%', BEND],
    ['a star', '|||||/| * |/|||  /|||||', '|||||/| S |/||| E/|||||'],
  ]);
  refuses([
    ['two starts', '#####/S  P#/###E#', '`S` at line 2, column 1 and `P` at line 2, column 4'],
    ['two kinds of exit', '#####/S  G#/###E#', 'Both `G` at line 2, column 4 and `E`'],
    ['A without B', '#####/A  ##/##  E/#####', 'only when the exit is `B`'],
    ['many pellets', '%%%%%%/P .. %/%%%%%%', '`.` at line 2, column 3'],
    [
      'prose as prose',
      'the quick brown fox jumps over a lazy dog/'.repeat(3),
      "doesn't look like a maze",
    ],
  ]);
});

describe('walls and shape', () => {
  reads([
    ['1 as the wall', BEND_DIGITS, BEND],
    ['0 as the wall', '00000/11100/00111/00000', BEND],
    ['dots as the wall round spaces', BEND.replaceAll('#', '.'), BEND],
    ['a row that lost its trailing spaces', '#####/   ##/##/#####', BEND],
  ]);
  refuses([
    ['two symbols and no border', 'S010/0011/100E', 'which of `0` and `1` is the wall'],
    ['an open field with obstacles', 'S00000/001110/00000E', '`wall=1`'],
    ['one symbol', '###/#SE/###', 'only `#`'],
    ['a third symbol', '/  #####/  S.?.E/  #####', '`?` at line 3, column 5'],
    [
      'a short row of dots',
      '#####/S..#/##..E/#####',
      'line 2 has 4 tiles, but the one on line 1 has 5',
    ],
    ['a long row', '#####/S  ###/##  E/#####', 'line 2 has 6 tiles'],
    ['collapsed spaces', '######/S # #/## # E/######', 'Line 2 is shorter'],
  ]);
});

describe('ends', () => {
  reads([
    ['the gap as the exit', '#####/S  ##/##   /#####', BEND],
    ['the gap as the start', '#####/   ##/##  E/#####', BEND],
    ['the left gap before the top one', '###.#/#...#/..###/#####', '###E#/#   #/S ###/#####'],
    ['the top gap first', '###.#/#...#/#.###', '###S#/#   #/#E###'],
    ['a lone gap among # and .', '####/...#/####', '####/S  #/####'],
    ['a start and no exit', '####/#S #/####', '####/#S #/####'],
    ['the customary ends among |', '|| ||/    |/|    /|| ||', '|| ||/S   |/|   E/|| ||'],
    ['gaps among | elsewhere', '| |||/|   |/||| |', '|S|||/|   |/|||E|'],
  ]);
  refuses([
    ['no gap', '####/#  #/####', 'the border has no gap'],
    ['a lone gap among spaces', '####/   #/####', 'only one gap, at line 2, column 1'],
    ['three gaps', '#.###/...../#####', '3 gaps, the first at line 1, column 2'],
    ['gaps that touch', '#..#/#..#/####', 'one wide door'],
    ['a gap beside the start', '#S.#/#..#/####', 'one wide door'],
    ['a start and two gaps', '#####/..S../#####', 'No exit is marked'],
    ['an exit and no gap', '####/#.E#/####', 'No start is marked'],
  ]);
});

describe('a legend', () => {
  const CODED = '11111/20014/11003/11111';
  reads([
    ['symbols', CODED, BEND, 'exit=3 wall=14 start=2'],
    ['places', '11111/00011/11000/11111', '#####/E  ##/##  S/#####', 'start=3,5 exit=2,1'],
    ['untidy typing', CODED, BEND, '`Wall = 14, start=2; exit=3, 5`'],
    ['marks that it swaps', '#####/E  ##/##  S/#####', BEND, 'start=E exit=S'],
    ['a mark as the wall', BEND.replaceAll('#', 'T'), BEND, 'wall=T'],
    ['other symbols as floor', '#####/S~,##/##_:E/#####', BEND, 'wall=#'],
    ['a place that holds an odd symbol', '#####/@  ##/##  E/#####', BEND, 'start=2,1'],
    ['the space as the wall', 'S##  /  ##E', 'S  ##/##  E', 'wall=space'],
    ['an empty one', BEND, BEND, ' '],
  ]);
  refuses([
    ['an unknown key', BEND, '`roof=1` is not part of a legend', 'roof=1'],
    ['a key twice', BEND, '`wall` twice', 'wall=# wall=1'],
    ['counting from 0', BEND, 'counted from 1', 'start=0,1'],
    ['a place outside', BEND, "outside the maze's 4 rows and 5 columns", 'exit=5,1'],
    ['a place on a wall', BEND, 'on a wall, at line 1, column 1', 'exit=1,1'],
    ['a missing symbol', BEND, '`X`, which is not in the maze', 'start=X'],
    ['a missing wall', BEND, 'wall is `1`', 'wall=1'],
    ['one tile for both ends', BEND, 'same tile', 'start=2,2 exit=2,2'],
    ['one of great length', BEND, 'too long', 'wall=#'.repeat(50)],
  ]);
  test('is suggested for a coded maze', () => {
    expect(outcome('111111/120031/100001/111111')).toContain('`wall=1 start=2 exit=3`');
  });
});

describe('limits', () => {
  test('refuses a file over the size limit', () => {
    expect(readMaze(new Uint8Array(MAX_BYTES + 1))).toEqual(tooBig(MAX_BYTES + 1));
    expect(english(tooBig(MAX_BYTES + 1))).toContain('513 KiB');
  });
  refuses([
    ['256 columns', `${'#'.repeat(256)}/S E`, 'line 1 has more than 255 tiles'],
    ['256 rows', '#..#/'.repeat(256), 'more than 255 rows'],
    ['256 rows in an array', `[${'[1,0],'.repeat(256)}]`, 'more than 255 rows'],
    ['128 rooms', `${'+-'.repeat(128)}+/|/${'+-'.repeat(128)}+`, 'more than 255 tiles'],
    ['deep brackets', '['.repeat(10_000), 'more than 255 tiles'],
  ]);
});

describe('describeReading', () => {
  const OPENING = 'Read as 5 × 3, walls `#`; start at row 2, column 1; ';
  test.each([
    ['S   E', false, 'exit at row 2, column 5; shortest route 4 steps.'],
    ['S   E', true, 'exit at row 2, column 5.'],
    ['S # E', false, "exit at row 2, column 5; the exit can't be reached."],
    ['SE EE', false, '3 exits, the first at row 2, column 2; shortest route 1 step.'],
    ['S   #', false, 'there is no exit.'],
  ])('%s, hideRoute %s', (row, hideRoute, ending) => {
    expect(english(describeReading(read(`#####/${row}/#####`), { hideRoute }))).toBe(
      OPENING + ending,
    );
  });
});

describe('arrays, however a language declares them', () => {
  test.each([
    [
      'Java',
      'int[][] maze = new int[][]\n{\n{1,1,1,1,1},\n{0,0,0,1,1},\n{1,1,0,0,0},\n{1,1,1,1,1}\n};',
    ],
    ['C#', 'int[,] maze = {\n{1,1,1,1,1},\n{0,0,0,1,1},\n{1,1,0,0,0},\n{1,1,1,1,1}};'],
    [
      'C++',
      'vector<vector<int>> maze {{1,1,1,1,1}, /* top */\n{0,0,0,1,1},\n{1,1,0,0,0},\n{1,1,1,1,1}};',
    ],
    [
      'NumPy',
      'np.array([\n[1,1,1,1,1],  # top, all wall\n[0,0,0,1,1],\n[1,1,0,0,0],\n[1,1,1,1,1]])',
    ],
    ['Go', 'maze := [][]int{\n{1,1,1,1,1},\n{0,0,0,1,1},\n{1,1,0,0,0},\n{1,1,1,1,1},\n}'],
    [
      'Rust',
      'let maze = vec![\nvec![1,1,1,1,1],\nvec![0,0,0,1,1],\nvec![1,1,0,0,0],\nvec![1,1,1,1,1],\n];',
    ],
  ])('%s', (_, text) => {
    const { maze, sentence } = readWorded(text);
    expect(sentence ?? makePlainText(maze)).toBe(BEND.replaceAll('/', '\n'));
  });
});

describe('what only looks like something else', () => {
  reads([
    ['a title with an equals sign and brackets', `Maze size = 5x4 (easy)/${BEND}`, BEND],
    ['a longer fence, and a language with a hash', `\`\`\`\`c#/${BEND}/\`\`\`\``, BEND],
    ['a title that ends like a note', 'Go to exit/11111/00011/11000/11111', BEND],
    ['walls of backticks', '`,`,`/S,,E/`,`,`', '###/S E/###'],
    ['a floor of F, given the walls', 'WWWWW/FFFWW/WWFFF/WWWWW', BEND, 'wall=W'],
    [
      'a closed maze of digits with no way out',
      '11111/1S011/11111/110E1/11111',
      '#####/#S ##/#####/## E#/#####',
    ],
  ]);
  refuses([
    [
      'a borderless grid that only the other reading solves',
      'S1000/01010/01010/00010/0000E',
      'which of',
    ],
  ]);
});

describe('lines drawn between rooms', () => {
  const HOOK = '#####/#S#E#/# # #/#   #/#####';
  reads([
    [
      'a compact box with only ends of walls on a line',
      '┌─┐ ╶─┐/│ ╵ ╷ │/├───┤ │/│ ╷ ╵ │/╵ └───┘',
      '###S###/# #   #/# # # #/#   # #/##### #/#   # #/# # # #/# #   #/#E#####',
    ],
    [
      'underscores with a row that has no bar',
      ' _ _ _/| |   |/| |_| |/ _ _ _',
      '#######/# #   #/# # # #/# # # #/# ### #/S     E/#######',
    ],
    ['box drawing', '┌─┬─┐/│S│E│/│ ╵ │/│   │/└───┘', HOOK],
    ['heavy lines', '┏━┳━┓/┃S┃E┃/┃ ╹ ┃/┃   ┃/┗━━━┛', HOOK],
    ['wide double lines', '╔═══╦═══╗/║ S ║ E ║/║   ║   ║/║       ║/╚═══════╝', HOOK],
    [
      'rooms five wide',
      '┌─────┬─────┐/│  S  │  E  │/│     ╵     │/│           │/└───────────┘',
      HOOK,
    ],
    ['box drawing tile by tile', '┌──┐/│SE│/└──┘', '####/#SE#/####'],
    ['compact box drawing', '╷ ┌───┐/│ └─╴ │/└───╴ ╵', '#S#####/# #   #/# ### #/#     #/#####E#'],
    ['underscores', ' _ _/|S|E|/|_ _|', HOOK],
    [
      'unbroken underscores with gaps',
      '_ _____/|_  | |/|____ |',
      '#S#####/#   # #/### # #/#     #/#####E#',
    ],
    [
      'underscores with gaps at the sides',
      ' _______/   _|  _|/|_______',
      '#########/S   #   #/# ### ###/#       E/#########',
    ],
    ['wide underscores', '.__.__./|S_   |/|E_.__|', '#####/#S  #/### #/#E  #/#####'],
    ['a roof that was trimmed', '_ _/|S|E|/|_ _|', HOOK],
    ['an unbroken roof that was trimmed', '___/|S|E|/|___|', HOOK],
    ['a mark in the bottom row', ' ___/|_ S|/|E _|', '#####/#  S#/### #/#E  #/#####'],
  ]);
  refuses([
    [
      'a room that lost a space',
      '+--+--+/|S   E|/+--+  +/|    |/+--+--+',
      'line 4 has 6 characters',
    ],
    [
      'two rows that lost a space',
      '┌──┬──┐/│S│E │/│  ╵  │/│    │/└─────┘',
      'line 2 has 6 characters',
    ],
    ['a door that lost a space', '+ +--+/|     |/+--+  +', 'line 1 has 6 characters'],
    ['a room with a space too many', '+--+--+/|S    E|/+--+--+', 'line 2 has 8 characters'],
    [
      'a box that lost a space',
      '┌──┬──┐/│S │E │/│  ╵  │/│    │/└─────┘',
      'line 4 has 6 characters',
    ],
  ]);
});

describe('graphemes', () => {
  const RUN = '###/S E/###';
  reads([
    ['a skin tone', '🧱🧱🧱/🏃🏽⬜E/🧱🧱🧱', RUN, 'start=🏃🏽'],
    ['joined emoji', '#,#,#/🏃🏽‍♀️,.,E/#,#,#', RUN, 'start=🏃🏽‍♀️'],
    ['an emoji in a room', '+--+--+/|🏃🏽 |E |/+--+--+', '#####/#S#E#/#####', 'start=🏃🏽'],
    ['an emoji that fills a room', '+--+--+/|🐀|E |/+--+--+', '#####/#S#E#/#####', 'start=🐀'],
    ['keycaps', '1️⃣1️⃣1️⃣/0️⃣0️⃣0️⃣/1️⃣1️⃣1️⃣', RUN],
    ['flags', '🇫🇷 🇫🇷 🇫🇷/S . E/🇫🇷 🇫🇷 🇫🇷', RUN, 'wall=🇫🇷'],
  ]);
  refuses([['a joiner outside an emoji', '###/S\u200d E/###', 'U+200D']]);
});

describe('a spreadsheet', () => {
  reads([
    ['an empty last column that is the way round', 'S,,/x,x,/E,,', 'S  /## /E  '],
    ['an empty last row that is the way round', 'S,x,E/,x,/,,', 'S#E/ # /   '],
    ['empty edges behind a wall', 'x,x,x,/x,,S,/x,,x,/x,,E,/x,x,x,/,,,', '###/# S/# #/# E/###'],
    ['an empty first column that is the way round', ',,S/,x,x/,,E', '  S/ ##/  E'],
    ['an open maze that begins at B2', ',,,/,S,,x/,x,,E', 'S #/# E'],
    ['an open maze under a title and an empty row', 'Plan,,/,,/S,,x/x,,E', 'S #/# E'],
    ['an empty last column under a title', 'Plan,,/,,/S,,/,x,/E,,', 'S  / # /E  '],
    ['the empty rest of a sheet', `S,,x/x,,E${'/,,'.repeat(999)}`, 'S #/# E'],
    ['numbered columns', '0,1,2,3,4/1,1,1,1,1/0,0,0,1,1/1,1,0,0,0/1,1,1,1,1', BEND],
    ['lettered columns', 'A;B;C;D;E/x;x;x;x;x/S;;;x;x/x;x;;;E/x;x;x;x;x', BEND],
    ['numbered rows too', ',A,B,C,D,E/1,x,x,x,x,x/2,S,,,x,x/3,x,x,,,E/4,x,x,x,x,x', BEND],
    ['x mixed with X', 'X,x,x,x,x/S,,,x,X/X,x,,,E/X,x,x,x,x', BEND],
  ]);
  refuses([['a lone X that may be the exit', 'x,x,x,x/x,S,,X/x,x,x,x', '`wall=x exit=X`']]);
});

describe('the real cause', () => {
  reads([
    ['cut corners', ' #S#/#   #/#  E#/ ###', ' #S# /#   #/#  E#/ ### '],
    [
      'a notch with wall round it',
      '######/S  ###/#  #/#E ###/######',
      '######/S  ###/#  #  /#E ###/######',
    ],
    ['an outer wall that lost its corner', '####/S  ##/##  E/#####', BEND],
    ['a nook in a maze with no border', 'S  #/  #/   #/   E', 'S  #/  # /   #/   E'],
  ]);
  refuses([
    ['a hole that would be the exit', '######/S    #/# # #/#    #/######', 'line 3 has 5 tiles'],
    ['a hole beside a true exit', '######/S    #/# # #/#    #/# ####', 'line 3 has 5 tiles'],
    ['a hole with both ends marked', '######/S    #/# # #/#   E#/######', 'line 3 has 5 tiles'],
    ['a hole beside the exit', '#########/S   #   #/## # # #/#     # E/#########', 'line 3 has 8'],
    ['a notch that shuts off the exit', '#######/S   ###/## #/###   E/#######', 'line 3 has 4'],
    [
      'a sheet whose walls were colours',
      ',,,,/,S,,,/,,,,/,,,E,',
      'no walls, since a CSV file keeps no colours',
    ],
    ['a name under the maze', `${BEND}/by Ann`, 'Line 5 has words'],
    ['lines that end first', BEND, 'first and last line', 'lines=3-2'],
    ['lines past the end', BEND, 'ends before that', 'lines=9-12'],
  ]);
  test.each([
    ['{\\rtf1\\ansi', 'rich text'],
    ['%PDF-1.7', 'PDF'],
    ['\x89PNG\r\n', 'picture'],
    ['\xff\xd8\xff\xe0', 'picture'],
    ['PK\x03\x04..word/document.xml', 'Word document'],
    ['\xd0\xcf\x11\xe0', 'office document'],
  ])('%j is named', (head, type) => {
    expect(readWorded(Buffer.from(head, 'latin1')).sentence).toMatch(RegExp(`${type}.*plain text`));
  });
  test('a picture of a kind that cannot be read is told the kinds that can', () => {
    expect(readWorded(Buffer.from('<?xml version="1.0"?>\n<svg>')).sentence).toContain('PNG, JPEG');
  });
  test('a big file is told what it is, rather than its size', () => {
    expect(readWorded(Buffer.from('%PDF-1.7'.padEnd(MAX_BYTES + 1))).sentence).toContain('a PDF');
  });
  test('only a message is told to send a file', () => {
    const text = '######\nS # #\n## # E\n######';
    expect(readWorded(text).sentence).toContain('as a file');
    expect(readWorded(Buffer.from(text)).sentence).toContain('Put the missing spaces back');
  });
});

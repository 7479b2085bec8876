import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { mark } from '../../src/cli/mark.js';
import { readMazeArgument } from '../../src/cli/maze-argument.js';
import { isWall } from '../../src/engine/maze/maze.js';
import { movesOf, spellMoves } from '../../src/engine/solvers/moves.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { scratchFolder } from '../support/scratch.js';
import { run, saved } from '../support/subcommand.js';

/** Its way out is `dll`, from row 1, column 5. */
const HOOK = '#######\n#...#S#\n###E..#\n#######\n';
const OPEN = '#####\n#S..#\n#...#\n#..E#\n#####\n';

const marked = (printed, flags = {}, maze = saved(HOOK)) =>
  run(mark, maze, [saved(printed)], flags);

it.each([
  ['down left left', 'words'],
  ['Down\r\nLeft\r\nLeft\r\n', 'words'],
  ["['d', 'l', 'l']", 'letters'],
  ['["DOWN","LEFT","LEFT"]', 'words'],
  ['[Direction.DOWN, Direction.LEFT, Direction.LEFT]', 'words'],
  ['down -> left -> left', 'words'],
  ['down 1, left 2', 'words'],
  ['↓←←', 'arrows'],
  ['SWW', 'the compass'],
  ['South West West', 'the compass'],
  ['(1, 5) (2, 5) (2, 4) (2, 3)', 'tiles, row and column from 0'],
  ['[[2,6],[3,6],[3,5],[3,4]]', 'tiles, row and column from 1'],
  ['5 1\n5 2\n4 2\n3 2', 'tiles, x and y from 0'],
  ['x=6, y=2\nx=6, y=3\nx=5, y=3\nx=4, y=3', 'tiles, x and y from 1'],
  ['row 1 col 5\nrow 2 col 5\nrow 2 col 4\nrow 2 col 3', 'tiles, row and column from 0'],
  ['(2, 5) (2, 4) (2, 3)', 'tiles, row and column from 0'],
  [
    'Start: (1, 5)\nExit: (2, 3)\nPath: [(1, 5), (2, 5), (2, 4), (2, 3)]\nLength: 3',
    'tiles, row and column from 0, on line 3',
  ],
  ['(1,5) -> (2,5)\n(2,5) -> (2,4)\n(2,4) -> (2,3)', 'tiles, row and column from 0'],
  ['Path: dll', 'letters'],
  ['The path is dll', 'letters'],
  ['Start: S\nExit: E\nThe path is DLL (3 moves)\nNo moves left', 'letters, on line 3'],
  ['YES\n3\nDLL\n', 'letters, on line 3'],
  ['YES\n3\nSWW\n', 'the compass, on line 3'],
  ['3 DLL', 'letters, with their length'],
  ['DLL\n3', 'letters, with their length'],
  ['1. down\n2. left\n3. left', 'words'],
  [
    'Solving\nThe rat goes down to (2, 5)\nThe rat goes left to (2, 4)\nThe rat goes left to (2, 3)',
    'tiles, row and column from 0, from line 2 to line 4',
  ],
  [
    'Solving\nMoving down\nWall on the right\nMoving left\nBack left',
    'words, from line 2 to line 5',
  ],
  ['Go down 1 step\nGo left 2 steps', 'words'],
  [
    'At (1, 5) facing north\nAt (2, 5) facing south\nAt (2, 4) facing west\nExit found at (2, 3)',
    'tiles, row and column from 0',
  ],
  ['START → down → left → left → EXIT', 'words'],
  ['{"path": "dll", "length": 3}', 'letters'],
  ['Path from (1, 5) to (2, 3): (1, 5) (2, 5) (2, 4) (2, 3)', 'tiles, row and column from 0'],
  [
    'Seen:\n(1, 1) (2, 2) (3, 3)\nPath:\n[[ 1  5]\n [ 2  5]\n [ 2  4]\n [ 2  3]]',
    'tiles, row and column from 0, from line 4 to line 7',
  ],
  [`${HOOK}dll`, 'letters'],
  [`${HOOK}\n\u001b[32mMoves: d l l\u001b[0m`, 'letters'],
])('reads %j as %s', async (printed, form) => {
  expect(await marked(printed)).toEqual({
    passed: true,
    said: `Read as ${form}.\nThe route wins in 3 moves. The shortest is 3 moves.\n`,
  });
});

it.each([
  ['down down', 'move 2 is illegal'],
  ['2 l', 'move 1 is illegal'],
  ['(1, 5) (2, 5) (3, 5)', 'move 2 is illegal'],
  ['(1, 5) (2, 5) (2, 3)', 'no move leads to (2, 3)'],
  ['(2, 3) (2, 4) (2, 5) (1, 5)', 'List the tiles from the start to the exit'],
  ['Path: dll\nRoute: dlr', 'Lines 1 and 2 begin different routes'],
  ['No moves left', 'is not a move'],
  ['#####\n#S E#\n#####', 'not this one of 7 × 4 tiles'],
  [HOOK, 'marks no route'],
  ['#######\n#...#S#\n###E.*#\n#######', 'after 1 move it stops at row 3, column 6'],
  ['#######\n#..**S#\n###E..#\n#######', 'move 1 is illegal'],
  ['#######\n#___#S#\n###E__#\n#######', 'marks no route'],
  ["[ 'd', 'l', 'l',\n... 50 more items ]", 'cut short'],
  ['%PDF-1.4 dll', 'not plain text'],
  ['PK\u0003\u0004\0\0', 'not plain text'],
])('does not pass %j', async (printed, words) => {
  expect(await marked(printed)).toEqual({ passed: false, said: expect.stringContaining(words) });
});

it('stops at a program that prints for ever', { tags: 'slow' }, async () => {
  expect((await marked('Moving left\n'.repeat(300_001))).said).toContain('Does it ever stop?');
  expect((await marked('r'.repeat(2_000_001))).said).toContain('over 2,000,000 moves.');
});

it('says so when the start and the walls do not settle how tiles are counted', async () => {
  const tiles = '(1,1) (1,2) (1,3) (2,3) (3,3)';
  const doubt = expect.stringContaining('row and column from 0 or x and y from 0');
  expect(await marked(tiles, {}, saved(OPEN))).toEqual({ passed: true, said: doubt });
  expect(await marked(tiles, { as: 'left-hand' }, saved(OPEN))).toEqual({
    passed: false,
    said: doubt,
  });
});

/** Each is a student's program: what it writes on the tile that it leaves, and that it enters. */
const STYLES = {
  'a star that moves': (grid, from, to) => Object.assign(grid, { [from]: '.', [to]: '*' }),
  'a star with a trail': (grid, from, to) => Object.assign(grid, { [from]: '-', [to]: '*' }),
  'an x on every tile': (grid, _from, to) => Object.assign(grid, { [to]: 'x' }),
  'stars, and dashes where it backs out': (grid, from, to) =>
    Object.assign(grid, { [from]: grid[to] === '.' ? '*' : '-', [to]: '*' }),
};

async function printedWalk(name, rat, style, gap) {
  const { maze } = await readMazeArgument(name, {});
  const walk = walkOf(maze, rat);
  const grid = Array.from(maze.kinds, (_, tile) => (isWall(maze, tile) ? '#' : '.'));
  const print = () =>
    grid.map((symbol, tile) => symbol + ((tile + 1) % maze.width ? gap : '\n')).join('');
  const prints = Array.from(walk.tiles, (tile, step) => {
    STYLES[style](grid, walk.tiles[step - 1] ?? tile, tile);
    return `Step ${step}\n${print()}`;
  });
  return { prints, moves: spellMoves(movesOf(maze, walk)) };
}

describe.each(Object.keys(STYLES))('the maze printed at each step, with %s', (style) => {
  it.each([
    ['deitel', ' '],
    ['maze', ''],
    ['wilson-15x11+20-brie', ''],
    ['island', ' '],
    ['no-exit', ''],
  ])('is the walk of its rat in %s', async (name, gap) => {
    const { prints, moves } = await printedWalk(name, 'right-hand', style, gap);
    const { said } = await marked(prints.join('\n'), { as: 'right-hand', json: true }, name);
    expect(JSON.parse(said)).toMatchObject({ passed: true, form: 'steps', length: moves.length });
  });

  it("wins with no rat set, and is not another rat's", async () => {
    const { prints, moves } = await printedWalk('deitel', 'right-hand', style, ' ');
    expect((await marked(prints.join(''), {}, 'deitel')).said).toContain(
      `wins in ${moves.length} moves`,
    );
    expect((await marked(prints.join(''), { as: 'left-hand' }, 'deitel')).passed).toBe(false);
    expect((await marked(prints.slice(0, -1).join(''), {}, 'deitel')).passed).toBe(false);
  });
});

it.each([
  ['walls of 1 and a floor of 0', (print) => print.replaceAll('#', '1').replaceAll('.', '0')],
  ['a blank line after each row', (print) => print.replaceAll('\n', '\n\n')],
  ['a question before it', (print) => print.replace(/Step.*\n/, 'Press Enter...')],
])('reads the maze printed with %s', async (_, restyle) => {
  const { prints } = await printedWalk('deitel', 'right-hand', 'a star that moves', ' ');
  const printed = prints.map(restyle).join('');
  expect((await marked(printed, { as: 'right-hand' }, 'deitel')).said).toMatch(/for step.\n$/);
});

it('qualifies a pass that the print does not bear out', async () => {
  const { prints } = await printedWalk('deitel', 'right-hand', 'an x on every tile', ' ');
  const caveatOf = async (printed, as) =>
    JSON.parse((await marked(printed.join(''), { as, json: true }, 'deitel')).said).caveat;
  expect(await caveatOf(prints, 'right-hand')).toBeUndefined();
  expect(await caveatOf(prints.toSpliced(4, 0, prints[4], prints[4]), 'right-hand')).toContain(
    '2 prints more',
  );
  expect(await caveatOf(prints.slice(-1))).toContain('may show a search');
  expect((await run(mark, 'deitel', [saved(prints.at(-1)), saved('r')], {})).said).toContain(
    'pass?',
  );
});

it('judges one last picture by its tiles, after a bare maze too', async () => {
  const { prints } = await printedWalk('deitel', 'right-hand', 'an x on every tile', ' ');
  for (const printed of [prints.at(-1), prints[0] + prints.at(-1)]) {
    expect(await marked(printed, { as: 'right-hand' }, 'deitel')).toEqual({
      passed: true,
      said: expect.stringMatching(/judged by the tiles that it marks.*the tiles of right-hand/s),
    });
  }
  expect(await marked(prints.at(-1), { as: 'left-hand' }, 'deitel')).toEqual({
    passed: false,
    said: expect.stringContaining('It differs from left-hand'),
  });
});

it.each(['island', 'no-exit'])('passes only the whole walk of a rat lost in %s', async (name) => {
  const { moves } = await printedWalk(name, 'right-hand', 'a star that moves', '');
  const passes = async (route, flags) => (await marked(route, flags, name)).passed;
  expect(await passes(moves, { as: 'right-hand' })).toBe(true);
  expect(await passes(moves.slice(0, -1), { as: 'right-hand' })).toBe(false);
  expect(await passes(moves, {})).toBe(false);
});

describe('a class', () => {
  function classFolder() {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'team'));
    const files = { '=1+1.txt': 'SWW', '10.txt': 'd', '9, "b".txt': '?', '.DS_Store': '' };
    for (const [name, text] of Object.entries({ ...files, 'team/é.txt': 'dll', maze: HOOK })) {
      writeFileSync(join(folder, name), text);
    }
    return folder;
  }

  it('is one table, with a row for each file', async () => {
    const folder = classFolder();
    const { said, passed } = await run(mark, join(folder, 'maze'), [folder], {});
    const rows = said.replaceAll(`${folder}/`, '').split('\n');
    expect(rows.map((row) => row.split(/ {2,}/).slice(0, 2))).toEqual([
      ['File', 'Result'],
      ['=1+1.txt', 'pass'],
      ['9, "b".txt', 'unreadable'],
      ['10.txt', 'fail'],
      ['team/é.txt', 'pass'],
      ['2 of 4 passed.'],
      [''],
    ]);
    expect(passed).toBe(false);
  });

  it("leaves out an earlier table, and writes over no student's file", async () => {
    const folder = classFolder();
    const markTo = (name) => run(mark, join(folder, 'maze'), [folder], { csv: join(folder, name) });
    const first = await markTo('monday.csv');
    expect([await markTo('monday.csv'), await markTo('friday.csv')]).toEqual([first, first]);
    expect((await markTo('10.txt')).said).toContain('Give --csv another name');
    expect(readFileSync(join(folder, '10.txt'), 'utf8')).toBe('d');
  });

  it('has names that stay text in a spreadsheet', async () => {
    const csv = join(scratchFolder(), 'marks.csv');
    await run(mark, saved(HOOK), ['=1+1.txt', '@a,"b"', 'ann.txt'], { csv });
    const rows = readFileSync(csv, 'utf8').split('\r\n');
    expect(rows.map((row) => row.split(',unreadable,')[0])).toEqual([
      '\ufeffFile,Result,Moves,Form,Note',
      "'=1+1.txt",
      `"'@a,""b"""`,
      'ann.txt',
      '',
    ]);
  });

  it('is an array in JSON, where a refusal is an object too', async () => {
    const [good, bad] = [saved('dll'), saved('?')];
    const json = async (maze, ...files) =>
      JSON.parse((await run(mark, maze, files, { json: true })).said);
    const refused = { passed: false, refusal: expect.any(String) };
    expect(await json(saved(HOOK), good, bad)).toMatchObject([
      { file: good, passed: true, form: 'letters' },
      { file: bad, ...refused },
    ]);
    expect(await json(saved(HOOK), bad)).toEqual(refused);
    expect(await json('no-such-maze', good)).toEqual(refused);
  });
});

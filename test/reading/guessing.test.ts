import { describe, expect, test } from 'vitest';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestSteps } from '../../src/engine/maze/routes.js';
import { guessesOf, guessMaze, mazeTextsIn, readMaze } from '../../src/reading/index.js';
import { readWorded } from './worded.js';

/** In these tests a slash ends a line. */
const lines = (text) => text.replaceAll('/', '\n');
const shown = ({ maze, sentence }) => sentence ?? makePlainText(maze).replaceAll('\n', '/');

const BEND = '#####/S  ##/##  E/#####';
const ARRAY = 'maze = [/[1,1,1,1,1],/[1,0,0,0,1],/[1,1,1,0,1],/[1,0,0,0,1],/[1,1,1,1,1]/]';
const PROSE =
  'Here is a maze that I made for my class yesterday./It takes five minutes./Good luck!';
const SHAFT = '# ###/#   #/### #';

describe('the first guess', () => {
  test.each([
    ['ones as the floor', '1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1', 'wall=0 start=1,1 exit=4,4', 6],
    ['a route drawn in', '#######/S+#  +E/#+# #+#/#+++++#/#######', 'wall=#', 10],
    ['a route in the other case', 'XXXXXXX/SxxxX X/XXXxX X/X  xxxE/XXXXXXX', 'wall=X', 8],
    ['a start in the other case', 'xxxxxxx/xX    x/xxxxx x/x     E/x xxxxx', 'wall=x start=X', 7],
    ['uneven posts', '+-----+---+/|S    |  E|/+--+  |   |/|         |/+---------+', 'wall=-+|', 12],
    ['a route among digits', '1111111/S*100*E/1*101*1/1*****1/1111111', 'wall=1', 10],
    ['a hero and a treasure', '#####/#$ ##/## @#/#####', 'wall=# start=@ exit=$', 3],
    ['words above and below', `Start/${SHAFT}/End`, 'lines=2-4', 4],
    ['words that run upwards', `End/${SHAFT}/Start`, 'lines=2-4 wall=# start=3,4 exit=1,2', 4],
    ['a title that names the exit', `Exit/${SHAFT}`, 'wall=# start=3,4 exit=1,2', 4],
    ['words with arrows', `Start/ v/${SHAFT}/   ^/End`, 'lines=3-5', 4],
    ['a signature', `${SHAFT}/by/Lowly Worm`, 'lines=1-3', 4],
    ['a name after a blank line', `${BEND}//by Ann`, 'lines=1-4', 5],
    ['an array and its start', `${ARRAY}/start = (1,1)`, 'lines=1-7 wall=1 start=2,2 exit=4,4', 4],
    [
      'an array and both ends',
      `${ARRAY}/start = (1,1)/end = (3,1)`,
      'lines=1-7 wall=1 start=2,2 exit=4,2',
      6,
    ],
    ['a note after a row', '#####/S  ## <- start/##  E/#####', 'lines=1-4', 5],
    ['a note after the top row', '#S### <- start/#   #/###E#', 'lines=1-3', 4],
    [
      'notes that run upwards',
      '# ### <- exit/#   #/### # ← start',
      'lines=1-3 wall=# start=3,4 exit=1,2',
      4,
    ],
    ['more words than maze', `${PROSE}/${BEND}/${PROSE}`, 'lines=4-7', 5],
    [
      'a ruled title and a key',
      `My maze/by Ann/-------/${BEND}/S = start/# = wall`,
      'lines=4-7',
      5,
    ],
    ['a mark that may hide an underscore', ' _ _ _/|S    |/| |_| |/|E _ _|', 'under=start', 12],
    ['a fresh board', '#####/*  ##/##  E/#####', 'wall=# start=*', 5],
    ['a board with a trail', '#######/...#  #/## #. #/## .* E/#######', 'wall=# start=2,1', 8],
    ['a trail among bars', '|||||||/..*   |/| ||| |/|     E/|||||||', 'wall=| start=2,1', 8],
    [
      'a board in its message',
      '**Maze** 0 moves/```/#####/*  ##/##  E/#####/```/You are `*`',
      'lines=3-6 wall=# start=*',
      5,
    ],
    [
      'two kinds of wall',
      '4444444/4210114/4010104/4111114/4100034/4444444',
      'wall=40 start=2 exit=3',
      7,
    ],
    ['rooms with no marks', ' _____/|_  | |/|_____|', 'start=2,2 exit=4,6', 6],
    ['dots in rooms with no posts', ' - - /|S .|/ -   /|E .|/ - - ', 'wall=+-|', 6],
    ['a joined emoji', '####/👩‍🚀  E/####', 'wall=# start=👩‍🚀', 3],
    ['a toned emoji', '🧱🧱🧱🧱/🏃🏽⬜⬜🧀/🧱🧱🧱🧱', 'wall=🧱 start=🏃🏽 exit=🧀', 3],
  ])('for %s', (_, text, legend, steps) => {
    const guesses = guessMaze(lines(text));
    expect([guesses[0]?.legend, shortestSteps(guesses[0].reading.maze)]).toEqual([legend, steps]);
    expect(readWorded(lines(text)).sentence).toContain(`may fit is \`${legend}\`.`);
    expect(guessesOf(readMaze(lines(text)))).toEqual(guesses);
    for (const guess of guesses)
      expect(readWorded(lines(text), guess.legend)).toEqual(guess.reading);
  });
});

test('guesses differ, and are three at most', () => {
  const mazes = guessMaze(lines('#######/#@ ? %#/# ### #/#######')).map(({ reading }) =>
    shown(reading),
  );
  expect([mazes.length, new Set(mazes).size]).toEqual([3, 3]);
});

test('ends that only words gave are offered both ways round', () => {
  const [, second] = guessMaze(lines(`Start/${SHAFT}/End`));
  expect(second.legend).toBe('lines=2-4 wall=# start=3,4 exit=1,2');
});

test('a mark in place of an underscore is offered both ways, unless the route is the same', () => {
  const routes = (text) =>
    guessMaze(lines(text)).map(({ legend, reading }) => [legend, shortestSteps(reading.maze)]);
  expect(routes(' _ _ _/|S    |/| |_| |/|E _ _|')).toEqual([
    ['under=start', 12],
    ['under=none', 4],
  ]);
  expect(routes(' _ _ _/|S   E|/| |_| |/|_ _ _|')).toEqual([['', 4]]);
});

test('a guess keeps what the legend gave', () => {
  const [guess] = guessMaze(lines('#####/#$ ##/## @#/#####'), { legend: 'start=$' });
  expect(guess.legend).toBe('wall=# start=$ exit=@');
});

test('a plain text has its one reading', () => {
  expect(guessMaze(lines(BEND))).toEqual([{ legend: '', reading: readMaze(lines(BEND)) }]);
});

test.each([
  'Dear Ann,/how are you?/Love, Bo',
  'hello there/hello again',
  '',
  '#####/S..#/##..E/#####',
])('nothing is guessed for %j', (text) => {
  expect(guessMaze(lines(text))).toEqual([]);
  expect(readWorded(lines(text)).sentence).not.toContain('legend');
});

describe('the maze in a message', () => {
  test.each([
    ['bare', BEND],
    ['among chat', `can anyone do this?/it took me ages/${BEND}/gg`],
    ['in a second block', `\`\`\`js/let a;/\`\`\` and \`\`\`/${BEND}/\`\`\``],
    ['under a line of emoji', `🎉🎉🎉🎉🎉🎉🎉🎉/${BEND}`],
    ['in single backticks', `try \`${BEND}\` now`],
    ['with each row in backticks', `\`${BEND.replaceAll('/', '`/`')}\``],
    ['under a mention', `<@1586484052112703491>/${BEND}`],
    ['as an array', '[[1,1,1,1,1],[0,0,0,1,1],[1,1,0,0,0],[1,1,1,1,1]]'],
  ])('%s', (_, content) => {
    const readings = mazeTextsIn(lines(content)).map((text) => readWorded(text));
    expect(shown(readings.find(({ maze }) => maze))).toBe(BEND);
  });
  test.each([`Exit/\`\`\`/${SHAFT}/\`\`\`/Start`, `try this/Exit/${SHAFT}/Start/good luck`])(
    'is guessed to run upwards in %j',
    (content) => {
      const [text, ...more] = mazeTextsIn(lines(content));
      expect([guessesOf(readMaze(text))[0].legend, more]).toEqual([
        expect.stringContaining('start=3,4 exit=1,2'),
        [],
      ]);
    },
  );
  test.each(['', 'hello', 'good morning/how are you all?'])('is not in %j', (content) => {
    expect(mazeTextsIn(lines(content))).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestSteps } from '../../src/engine/maze/routes.js';
import {
  describeReading,
  guessesOf,
  guessMaze,
  mazeTextsIn,
  readMaze,
} from '../../src/reading/index.js';
import { english } from '../../src/words/languages.js';
import { readWorded } from './worded.js';

/** In these tests a slash ends a line. */
const lines = (text) => text.replaceAll('/', '\n');
const shown = ({ maze, sentence }) => sentence ?? makePlainText(maze).replaceAll('\n', '/');

const BEND = '#####/S  ##/##  E/#####';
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

describe('a puzzle', () => {
  const CHEESE = lines('#######/#o S E#/#######');
  test('has its pieces, and tells par', () => {
    const reading = readMaze(CHEESE, { kind: 'cheese' });
    expect(reading.maze.puzzle).toEqual({ kind: 'cheese', pieces: [8], par: 6 });
    expect(english(describeReading(reading))).toMatch(/; par 6 moves\.$/);
  });
  test('has no pieces without a kind', () => {
    expect(readWorded(CHEESE).sentence).toContain('what `o` at line 2, column 2 means');
  });
  test('is guessed as a puzzle', () => {
    const [{ legend, reading }] = guessMaze(CHEESE.replace('S', '@'), { kind: 'cheese' });
    expect([legend, reading.maze.puzzle.par]).toEqual(['wall=# start=@', 6]);
  });
});

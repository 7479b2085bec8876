import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundled, wayOut } from '../support/boards.js';
import { mazeRat, spawnMazeRat } from '../support/cli.js';
import { bundledText } from '../support/mazes.js';
import { scratchFolder } from '../support/scratch.js';

const PROMPT = 'Next move (u=Up, d=Down, r=Right, l=Left, q=Quit)? \n';

function folderWith(name, content) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return folder;
}

function mazeWithPlayer(name, row, column) {
  const rows = bundledText(name).trimEnd().split('\n');
  return `${rows.with(row, [...rows[row]].with(column, '*').join('')).join('\n')}\n`;
}

describe('play', () => {
  test('asks for a file, prints the maze before each prompt, and takes the end of input as q', async () => {
    const { stdout, status } = await spawnMazeRat(['play'], {
      input: 'maze.txt\r\nu\r\nwhat\r\n\r\n R\r\n',
    });
    const atStart = mazeWithPlayer('maze', 1, 0) + PROMPT;
    const illegal = 'That move is illegal -- try again\n';
    const notMoves =
      'Nothing moved: `w` is not a move. Type the letters u, d, l and r, as in `rrrrdd`, or with counts, as in `4r 2d`.\n';
    expect(stdout).toBe(
      `Maze Filename? \n${atStart}${illegal}${atStart}${notMoves}${atStart.repeat(2)}${mazeWithPlayer('maze', 1, 1)}${PROMPT}Sorry, you lost\n`,
    );
    expect(status).toBe(0);
  });

  test('prints the maze once more before the win', async () => {
    const input = wayOut(bundled('deitel'))
      .map((way) => `${way[0]}\n`)
      .join('');
    const { stdout } = await mazeRat(['play', 'deitel'], { input });
    expect(stdout.split(PROMPT)).toHaveLength(36);
    expect(stdout.split(PROMPT).at(-1)).toBe(
      `${mazeWithPlayer('deitel', 4, 11)}Congratulations! You won!\n`,
    );
  });

  test('takes a code, or a file with a legend', async () => {
    expect((await mazeRat(['play', 'SMALL-rat'], { input: 'Q\n' })).stdout).toMatch(
      /^#{15}\n\*.*E\n.*you lost/s,
    );
    const folder = folderWith('m', '1111\n2003\n1111');
    const { stdout } = await mazeRat(['play', 'm', '--legend', 'wall=1 start=2 exit=3'], {
      folder,
      input: 'r\nr\nr\n',
    });
    expect(stdout).toContain('You won');
  });
});

test('solve prints the whole maze at the start and after every step, then the result', async () => {
  const { stdout } = await mazeRat(['solve', 'maze.txt']);
  expect(stdout.match(/^\|{20}\n(.{20}\n){8}\|{20}\nStep \d+/gm)).toHaveLength(41);
  expect(stdout).toMatch(/in 40 steps\. The shortest route is 36 steps\.\n$/);
});

test('solve and compare save pictures', async () => {
  const folder = scratchFolder();
  const solved = await mazeRat(['solve', 'island', '--algorithm', 'bfs', '--gif', 'out.gif'], {
    folder,
  });
  expect(solved.stdout).toContain('The search reached the exit in 59 steps');
  const compared = await mazeRat(['compare', 'deitel', '--png', 'out.png'], { folder });
  expect(compared.stdout).toMatch(
    /right-hand yes +81 +35\nleft-hand .*\ntremaux .*\nbfs .*\nastar .*\ndfs .*\npledge .*\ndead-ends .*\n$/,
  );
  expect(readFileSync(join(folder, 'out.gif'), 'latin1')).toMatch(/^GIF89a/);
  expect(readFileSync(join(folder, 'out.png'), 'latin1')).toMatch(/^.PNG/);
});

test('generate prints a file that check reads, and its code on stderr', async () => {
  const { stdout, stderr } = await mazeRat(['generate', 'small']);
  expect(stderr).toMatch(/^small-[a-z]{6}\n$/);
  expect((await mazeRat(['generate', stderr.trim()])).stdout).toBe(stdout);
  const checked = await mazeRat(['check', 'm', '--json'], { folder: folderWith('m', stdout) });
  const grid = stdout.trimEnd().replace(/[ SE]/g, '.').split('\n');
  expect(JSON.parse(checked.stdout)).toEqual({
    grid,
    start: [1, 0],
    exits: [[7, 14]],
    shortest: expect.any(Number),
  });
});

test('check says how a file was read', async () => {
  expect((await mazeRat(['check', 'maze'])).stdout).toMatch(
    /^Read as 20 × 10, walls `\|`.*36 steps\.\n$/,
  );
  expect(JSON.parse((await mazeRat(['check', 'no-exit', '--json'])).stdout).shortest).toBeNull();
});

test.each([
  [['play', 'missing.txt'], 'no such file'],
  [['solve', '.'], "can't be read"],
  [['check', 'prose.txt'], 'prose.txt'],
  [['check', 'maze', '--legend', 'wall=|'], '--legend'],
  [['solve', 'maze', '--gif', 'no/folder.gif'], "can't be written"],
  [['solve', 'maze', '--algorithm', 'luck'], 'right-hand'],
  [['generate', 'tiny-rat'], 'neither a code'],
  [['copy-db', 'mysql://a', 'file:b'], 'FROM must be'],
])('%j gets one clear line and exit status 1', async (args, cause) => {
  const { stdout, stderr, status } = await mazeRat(args, {
    folder: folderWith('prose.txt', 'Dear reader,\nthis is no maze.'),
  });
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([
    1,
    '',
    [expect.stringContaining(cause)],
  ]);
});

test('a file past the limits is refused under a 96 MB heap', async () => {
  const folder = folderWith('big', Buffer.alloc(1_000_000, '#'));
  truncateSync(join(folder, 'big'), 120_000_000);
  const { stderr, status } = await spawnMazeRat(['check', 'big'], {
    folder,
    nodeFlags: ['--max-old-space-size=96'],
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('512 KiB')]);
});

test('the terminal loads neither discord.js nor a database', async () => {
  const listLoaded = "process.on('exit', () => console.error(Object.keys(require.cache).join()))";
  const folder = folderWith('spy.cjs', listLoaded);
  const { stderr } = await spawnMazeRat(['play', 'maze'], {
    folder,
    nodeFlags: ['--require', './spy.cjs'],
  });
  expect(stderr).toContain('commander');
  expect(stderr).not.toMatch(/node_modules.(discord|@photostructure|pg)/);
});

test('--help and --version work', async () => {
  expect((await mazeRat(['--help'])).stdout).toMatch(
    /start.*doctor.*play.*solve.*compare.*generate.*check.*copy-db/s,
  );
  expect((await mazeRat(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { find, gridOf, labelsOf, lookOf, stepsOf, typed } from '../support/boards.js';
import { rowsOf } from '../support/scratch.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const lineOf = (name) => bestLine(generate(parseCode(name)));
const codeOf = ({ content }) => /(cat|cheese|ice)-(easy|medium|hard)-\w+/.exec(content)?.[0];
const starsOn = ({ content }) => content.split('⭐').length - 1;

/** The wall holds the cat until the player steps down. */
const CAT = '#########\n###C#S  E\n###   ###\n#########';
const CHEESE = '#########\n#o S E o#\n#########';
const upload = (person, kind, text) =>
  person.command('puzzle', { kind, file: person.upload(text) });

test('a bare /puzzle starts an easy cat or brings it back, and plain commands pass it over', async () => {
  const { starter, other } = await startWorld();
  const first = await starter.command('puzzle');
  const code = codeOf(first);
  expect([code, lookOf(first)]).toEqual([expect.stringMatching(/^cat-easy-/), 'emoji']);
  expect(first.content).toMatch(/0 moves · par \d+.*🐱.*takes two steps/s);
  expect(codeOf(await other.command('puzzle'))).toBe(code);
  expectPrivate(await other.command('puzzle', { kind: 'ice' }), 'a private board');

  expect((await other.command('solve', { speed: 'paused' })).content).toContain('deitel');
  expect((await other.command('compare')).content).toContain('deitel');
  expect((await starter.command('maze')).content).toMatch(/medium-\w+.*0 steps/);
  expect(codeOf(await starter.command('puzzle', { kind: 'ice' }))).toMatch(/^ice-easy-/);
  expectPrivate(await other.command('puzzle', { level: 'medium', private: true }), 'cat-medium-');
});

test('Undo and Restart refund moves, also after a catch and a restart of the bot', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('puzzle', {
    kind: 'cat',
    file: starter.upload(CAT),
    look: 'text',
  });
  const atStart = gridOf(board);
  await other.press(board, 'Undo', 'Wait', 'down', 'Wait');
  expect([stepsOf(board), board.content.includes('The cat caught you')]).toEqual([3, true]);
  expect(labelsOf(board)).toEqual(['Undo', 'Restart', 'Hint', 'Look', 'Quit']);
  await starter.press(board, 'Hint', 'Yes, hint');
  expect([stepsOf(board), board.content.includes('Undo 2 presses')]).toEqual([3, true]);

  await world.startBot();
  await other.press(board, 'Undo', 'Undo');
  expect([stepsOf(board), gridOf(board)]).toEqual([1, atStart]);
  await other.type(board, 'rwr');
  await other.press(board, 'Undo', 'right');
  expect([stepsOf(board), find(board, '*')]).toEqual([2, [1, 6]]);
  await starter.press(board, 'Restart');
  expect([stepsOf(board), find(board, '*')]).toEqual([0, [1, 5]]);

  await starter.press(board, 'Undo');
  expect([stepsOf(board), find(board, '*')]).toEqual([2, [1, 6]]);
  await starter.press(board, 'Restart');

  await starter.type(board, '3r');
  expect([starsOn(board), board.content.includes('A hint helped')]).toEqual([2, true]);
  expect(await rowsOf(world.settings.DATABASE_URL, 'stars')).toEqual([]);
});

test("another person's arrow, Wait or Undo does nothing so soon after a move", async () => {
  const { starter, other } = await startWorld();
  const board = await upload(starter, 'cat', CAT);
  await starter.press(board, 'right');
  await other.press(board, 'right', 'left', 'Wait', 'Undo');
  expect(stepsOf(board)).toBe(1);
});

test("a shared puzzle's stars go to all who moved in it and are not forgotten", async () => {
  const world = await startWorld();
  const name = 'ice-easy-brie';
  const board = await world.starter.command('puzzle', { name });
  const movers = [world.person(), world.person(), world.person(), world.person()];
  for (const [index, move] of lineOf(name).entries()) {
    world.now += 5000;
    if (index === 2) await movers[0].forget();
    await movers[Math.min(index, 3)].press(board, move);
  }
  expect(starsOn(board)).toBe(3);
  const rows = await rowsOf(world.settings.DATABASE_URL, 'stars');
  expect(rows.map(({ person_id, stars }) => [person_id, stars]).sort()).toEqual(
    movers.slice(1).map(({ id }) => [id, 3]),
  );
});

test('a hint helps the next try, for ten minutes, and a question about one does not', async () => {
  const world = await startWorld();
  const { starter } = world;
  const name = 'ice-easy-brie';
  const tryAgainAfter = async (waitMs, ...presses) => {
    const board = await starter.command('puzzle', { name, private: true });
    await starter.press(board, ...presses, 'Quit');
    world.now += waitMs;
    const again = await starter.open(board, 'Play again');
    await starter.type(again, typed(lineOf(name)));
    return [starsOn(again), again.content.split('\n').findLast((line) => !line.startsWith('-#'))];
  };
  expect(await tryAgainAfter(0, 'Hint', 'No')).toEqual([3, 'Not one step wasted!']);
  expect(await tryAgainAfter(0, 'Hint', 'Yes, hint')).toEqual([2, 'A hint helped.']);
  expect(await tryAgainAfter(11 * MINUTE, 'Hint', 'Yes, hint')).toEqual([
    3,
    'Not one step wasted!',
  ]);
});

test('Next and Play again bring back the game that they opened, while it is in play', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const tap = (person, board, face) => {
    world.now += 5000;
    return person.open(board, face);
  };
  const old = await starter.command('puzzle', { name: 'ice-easy-brie' });
  await starter.press(old, 'Quit');
  const slip = await tap(starter, old, 'Play again');
  const next = codeOf(await tap(starter, old, 'Next'));
  await sees(slip, 'replaced');
  expect(codeOf(await tap(other, old, 'Next'))).toBe(next);
  await other.type(await other.command('puzzle'), lineOf(next)[0][0]);

  await world.startBot();
  let back;
  for (const face of ['Next', 'Play again']) {
    back = await tap(starter, old, face);
    expect([codeOf(back), stepsOf(back)]).toEqual([next, 1]);
  }
  await starter.press(back, 'Quit');
  expect(codeOf(await tap(starter, old, 'Play again'))).toBe('ice-easy-brie');
});

test('following Hint wins at par, with two stars', async () => {
  const { starter } = await startWorld();
  for (const name of ['cat-easy-brie', 'cheese-easy-brie', 'ice-easy-brie']) {
    const board = await starter.command('puzzle', { name });
    const par = lineOf(name).length;
    await starter.press(board, 'Hint');
    expect(board.content).toMatch(/costs the third star/);
    await starter.press(board, 'Yes, hint');
    while (stepsOf(board) < par) {
      await starter.press(board, 'Hint');
      await starter.press(board, /Hint: go (\w+)/.exec(board.content)?.[1] ?? 'Wait');
    }
    expect([stepsOf(board), starsOn(board)]).toEqual([par, 2]);
  }
});

test("a mover keeps a code's best stars, and Next goes up a level after three", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const name = 'cheese-easy-brie';
  const line = lineOf(name);
  const back = { up: 'd', down: 'u', left: 'r', right: 'l' }[line[0]];
  const results = [];
  for (const detours of [line.length, 0, 1]) {
    const board = await starter.command('puzzle', { name });
    await other.type(board, `${line[0][0]}${back}`.repeat(detours) + typed(line));
    const [kept, ...others] = await rowsOf(world.settings.DATABASE_URL, 'stars');
    expect([kept.person_id, kept.code, others]).toEqual([other.id, name, []]);
    const next = codeOf(await starter.open(board, 'Next'));
    expect(next).not.toBe(name);
    results.push([starsOn(board), kept.stars, next.replace(/-\w+$/, '')]);
  }
  expect(results).toEqual([
    [1, 1, 'cheese-easy'],
    [3, 3, 'cheese-medium'],
    [2, 3, 'cheese-easy'],
  ]);
});

test('Watch the rat plays a best line and ends with a GIF, which helps the next try', async () => {
  const world = await startWorld();
  const { starter } = world;
  const name = 'cat-easy-brie';
  const line = lineOf(name);
  const board = await starter.command('maze', { name });
  await starter.press(board, 'Quit');
  const run = await starter.open(board, 'Watch the rat');
  await expect.poll(() => run.attachments[0]?.filename).toMatch(/\.gif$/);
  expect([stepsOf(run), labelsOf(run)]).toEqual([
    line.length,
    ['Replay', 'Back', 'Play this maze'],
  ]);

  const again = await starter.open(board, 'Play again');
  await starter.type(again, typed(line));
  expect([codeOf(again), starsOn(again)]).toEqual([name, 2]);
  world.now += 11 * MINUTE;
  const later = await starter.open(run, 'Play this maze');
  await starter.type(later, typed(line));
  expect(starsOn(later)).toBe(3);

  const paused = await starter.command('solve', { name, speed: 'paused' });
  await starter.press(paused, 'Step', 'Step', 'Back');
  expect(stepsOf(paused)).toBe(1);
  await starter.press(paused, 'Skip');
  await sees(paused, `${line.length} moves`);
});

test('a file can be a puzzle, and what makes no sense gets a sentence', async () => {
  const { starter } = await startWorld();
  const board = await upload(starter, 'cheese', CHEESE);
  expect(board.content).toMatch(/par 10.*Read as/s);
  await starter.press(board, 'right', 'right');
  expect(board.content).not.toContain('You won');
  const wide = `${'#'.repeat(14)}\n#S${' '.repeat(10)}E#\n${'#'.repeat(14)}`;
  expect(lookOf(await upload(starter, 'ice', wide))).toBe('text');

  const name = 'ice-easy-brie';
  const file = starter.upload(CHEESE);
  for (const [command, options, sentence] of [
    ['puzzle', { file, kind: 'ice' }, "doesn't belong"],
    ['puzzle', { file: starter.upload('#####\nS C E\n#####'), kind: 'cat' }, "can't be solved"],
    ['puzzle', { name: 'maze' }, 'plain maze'],
    ['puzzle', { name: 'brie' }, 'cat-hard-brie'],
    ['puzzle', { name, kind: 'cat' }, '`name` and `kind`'],
    ['maze', { name, fog: true }, 'no `fog`'],
    ['solve', { name, algorithm: 'right-hand' }, 'puzzle'],
    ['compare', { name }, 'puzzle'],
  ]) {
    expectPrivate(await starter.command(command, options), sentence);
  }
});

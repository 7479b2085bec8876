import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { gridOf, labelsOf, stepsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { expectPrivate, MINUTE, sees, startWorld, worldWithoutBot } from '../support/world.js';

const upTo = (last) => [...Array(last + 1).keys()];
const pictureOn = (board) => expect.poll(() => board.attachments.length).toBe(1);
/** The step of each frame. A last frame is drawn again if its picture comes late. */
const framesOf = (world, board) => [...new Set(world.versionsOf(board).map(stepsOf))];

test('/solve walks the rat through deitel.txt, one step a frame, and attaches the run', async () => {
  const world = await startWorld();
  const board = await world.starter.command('solve');
  await pictureOn(board);

  expect(framesOf(world, board)).toEqual(upTo(81));
  const [first, second] = world.versionsOf(board);
  expect(gridOf(first)[2]).toBe('>.#.#.####.#');
  expect(second.content).toContain('Wall on its right, so it goes straight ahead.');
  expect(labelsOf(second)).toEqual([
    'Next junction',
    'Skip',
    'Back',
    'Pause',
    'Step',
    'Look',
    'Quit',
  ]);
  expect(gridOf(board).slice(3, 6)).toEqual(['###*#****#*#', '#--**###*#*>', '####*#.#*#-#']);
  expect(board.content).toMatch(/▰{10} Step 81.*in 81 steps. The shortest route is 35 steps/s);
  expect(labelsOf(board)).toEqual(['Replay', 'Back', 'Play this maze']);
  const [gif] = board.attachments;
  expect(Buffer.from(gif.bytes).toString('ascii', 0, 6)).toBe('GIF89a');
  expect(gif.description).toContain('81');
});

test("/solve takes the maze in play, with private the caller's own first, and leaves the game", async () => {
  const { starter } = await startWorld();
  const game = await starter.command('maze', { name: 'maze' });
  expectPrivate(await starter.command('solve', { private: true }), 'maze.txt');
  const own = await starter.command('maze', { name: 'island', private: true });
  expectPrivate(await starter.command('solve', { private: true }), 'island.txt');
  await starter.press(own, 'Quit');
  expectPrivate(await starter.command('solve', { private: true }), 'maze.txt');
  await sees(await starter.command('solve'), 'reached the exit in 40 steps');
  await starter.press(game, 'right');
  expect(stepsOf(game)).toBe(1);
});

test('the last frame tells no exit from circling, and only then offers Trémaux', async () => {
  const { starter, other } = await startWorld();
  const sealed = await starter.command('solve', { name: 'no-exit' });
  await sees(sealed, 'no exit');
  expect(labelsOf(sealed)).toEqual(['Replay', 'Back', 'Play this maze']);

  const island = await starter.command('solve', { name: 'island', algorithm: 'left-hand' });
  await sees(island, 'circling');
  await sees(await other.open(island, 'Try Trémaux'), /tremaux.*reached the exit/s);
});

test('Replay runs it again, and Play this maze starts a game on it', async () => {
  const world = await startWorld();
  const board = await world.starter.command('solve', { name: 'maze', algorithm: 'bfs' });
  await pictureOn(board);
  const replay = await world.other.open(board, 'Replay');
  await pictureOn(replay);
  expect([replay.content, framesOf(world, replay)]).toEqual([
    board.content,
    framesOf(world, board),
  ]);
  expect((await world.other.open(board, 'Play this maze')).content).toMatch(/maze\.txt.*0 steps/);
});

test.each(['bfs', 'astar'])(
  '%s explores a tile a step, and ends on a shortest route',
  async (algorithm) => {
    const world = await startWorld();
    const board = await world.starter.command('solve', { algorithm });
    await pictureOn(board);
    const countOf = (glyph, frame) => gridOf(frame).join('').split(glyph).length - 1;
    for (const frame of world.versionsOf(board).slice(0, 40)) {
      expect(['-', '@', '*'].map((glyph) => countOf(glyph, frame))).toEqual([stepsOf(frame), 1, 0]);
    }
    expect(countOf('*', board)).toBe(35);
  },
);

test.each([
  ['normal', 301, 'spread evenly over 300 frames'],
  ['fast', 15, 'spread evenly over 14 frames'],
  ['slow', 415, 'Step 0 of 414'],
])('at %s speed, a walk of 414 steps has %i frames', async (speed, frames, notice) => {
  const world = await startWorld();
  const board = await world.starter.command('solve', { name: 'lure', algorithm: 'tremaux', speed });
  await pictureOn(board);
  const steps = framesOf(world, board);
  const strides = steps.slice(1).map((step, index) => step - steps[index]);
  expect(steps).toHaveLength(frames);
  expect(Math.max(...strides) - Math.min(...strides)).toBeLessThanOrEqual(1);
  expect(world.versionsOf(board)[0].content).toContain(notice);
});

test('the controls go exactly where they say', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('solve', { speed: 'paused' });
  const after = async (face) => stepsOf((await starter.press(board, face)).original);
  expect([
    await after('Back'),
    await after('Step'),
    await after('Step'),
    await after('Back'),
  ]).toEqual([0, 1, 2, 1]);
  expect(await after('Next junction')).toBe(7);
  expect(labelsOf(board)).toContain('Resume');
  expect(await after('Skip')).toBe(81);
  await pictureOn(board);
});

test('Step on a moving rat pauses it one step on, and Resume goes on with no step lost', async () => {
  const world = await startWorld({ FRAME_MS: '40' });
  const board = await world.starter.command('solve', { name: 'maze' });
  await expect.poll(() => stepsOf(board)).toBeGreaterThan(2);
  await world.starter.press(board, 'Step');
  await sees(board, 'Paused');
  const drawn = world.versionsOf(board).length;
  await sleep(200);
  expect(world.versionsOf(board)).toHaveLength(drawn);

  await world.starter.press(board, 'Resume');
  await pictureOn(board);
  expect(framesOf(world, board)).toEqual(upTo(40));
});

test('a run pauses itself before its token dies, and Resume brings a new one', async () => {
  const world = await startWorld({ FRAME_MS: '20' });
  const board = await world.starter.command('solve');
  await expect.poll(() => stepsOf(board)).toBeGreaterThan(0);
  world.now += 14 * MINUTE;
  await sees(board, /Paused.*15 minutes/);
  world.now += 60 * MINUTE;
  await world.starter.press(board, 'Resume');
  await pictureOn(board);
  expect(framesOf(world, board)).toEqual(upTo(81));
  expect(world.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
});

test('after kill -9, the controls work from at most ten frames back', {
  tags: 'slow',
}, async () => {
  const world = await worldWithoutBot({ FRAME_MS: '30' });
  const bot = await world.spawn().ready();
  const board = await world.starter.command('solve', { name: 'deitel' });
  await expect.poll(() => stepsOf(board)).toBeGreaterThan(25);
  await bot.kill();
  await world.addBot({ FRAME_MS: '1' });

  const shown = stepsOf(board);
  await world.starter.press(board, 'Pause');
  expect(shown - stepsOf(board)).toBeLessThanOrEqual(10);
  await world.starter.press(board, 'Resume');
  await sees(board, 'reached the exit');
});

test('a rat that is walled in is finished at once', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('solve', {
    file: starter.upload('#####\n#S#E#\n### #\n#####'),
  });
  await pictureOn(board);
  expect(board.content).toContain('walled off');
});

test('every frame says how an upload was read', async () => {
  const world = await startWorld();
  const file = world.starter.upload('#####\nS   E\n#####');
  const board = await world.starter.command('solve', { file, speed: 'paused' });
  await world.startBot();
  await world.starter.press(board, 'Resume');
  await pictureOn(board);
  expect(framesOf(world, board)).toEqual(upTo(4));
  for (const frame of world.versionsOf(board)) expect(frame.content).toContain('Read as');
});

test("a person's sixth running rat pauses their oldest, and nobody else's", async () => {
  const world = await startWorld({ FRAME_MS: '60000' });
  const start = (person) => person.in(newChannel()).command('solve');
  const others = await start(world.other);
  const runs = [];
  while (runs.length < 6) runs.push(await start(world.starter));
  const paused = () =>
    [others, ...runs].filter(({ content }) => content.includes('only five rats running'));
  await expect.poll(paused).toEqual([runs[0]]);
  await world.starter.press(runs[0], 'Resume');
  await expect.poll(paused).toEqual([runs[1]]);
});

test('/compare gives a table that fits a phone, and one picture', async () => {
  const { starter } = await startWorld();
  const answer = await starter.command('compare', { name: 'island' });
  expect(gridOf(answer)).toEqual([
    'solver     out  steps route',
    'right-hand no      38     -',
    'left-hand  no      38     -',
    'tremaux    yes     90    28',
    'bfs        yes     59    28',
    'astar      yes     56    28',
    'dfs        yes     38    38',
    'pledge     no      38     -',
    'dead-ends  yes     59    28',
  ]);
  expect(answer.content).toContain('tiles');
  expect(answer.attachments).toMatchObject([
    { filename: 'compare.png', description: expect.stringContaining('astar') },
  ]);
  expectPrivate(await starter.command('compare', { private: true }), 'deitel');
});

test("where files can't be attached, the text still arrives", async () => {
  const { starter, channel } = await startWorld();
  channel.forbidsFiles = true;
  const run = await starter.command('solve', { speed: 'fast' });
  await sees(run, 'reached the exit');
  const table = await starter.command('compare');
  expect(gridOf(table).join()).toContain('astar');
  expect([table.attachments, run.attachments]).toEqual([[], []]);
});

test('Back takes up a run that is over, for whoever may control it and spoil its maze', async () => {
  const { starter, other } = await startWorld();
  const run = await starter.command('solve', { name: 'maze', speed: 'paused' });
  await starter.press(run, 'Skip');
  await expect.poll(() => run.attachments.length).toBe(1);
  const last = stepsOf(run);
  expectPrivate(await other.open(run, 'Back'), "someone else's run");
  await starter.press(run, 'Back');
  expect([stepsOf(run), run.attachments]).toEqual([last - 1, []]);

  const newer = await starter.command('solve', { name: 'island', speed: 'paused' });
  await sees(run, 'replaced');
  await starter.press(run, 'Back');
  await sees(newer, 'replaced');
  await starter.press(run, 'Quit', 'Back', 'Back');
  expect([stepsOf(run), labelsOf(run).includes('Resume')]).toEqual([last - 4, true]);

  await other.command('maze', { name: 'island' });
  expectPrivate(await starter.open(newer, 'Back'), 'spoil a game');
});

test('Undo takes a skipped run back to where it was, even after a restart', async () => {
  const world = await startWorld();
  const { starter } = world;
  const run = await starter.command('solve', { name: 'maze', speed: 'paused' });
  await starter.press(run, 'Step', 'Step', 'Skip');
  await world.startBot();
  await starter.press(run, 'Undo');
  expect(run.content).toMatch(/Step 2 of.*Paused/s);
  await starter.press(run, 'Resume');
  await sees(run, 'reached the exit');
  expect(labelsOf(run)).not.toContain('Undo');
});

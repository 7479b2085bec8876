import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { movesOfPress, newGame, play } from '../../src/engine/game/game.js';
import { labelsOf, stepsOf, wayOut } from '../support/boards.js';
import { newMessageOf } from '../support/person.js';
import { expectPrivate, startWorld } from '../support/world.js';

/** It has junctions at 2, 4, 6 and 8 steps. */
const COMB = '###########\nS         E\n## # # # ##\n###########';

test('two people who agree on every dash take the shortest route', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const maze = generate(parseCode('medium-cheese'));
  const way = wayOut(maze);
  const board = await starter.command('maze', { name: 'medium-cheese' });
  for (let game = newGame(maze, { stride: 'dash' }); game.status === 'playing'; ) {
    const presses = [starter, other].map((person) => person.tap(board, way[game.steps]).answered);
    expect(await Promise.all(presses)).not.toContain(null);
    game = play(game, movesOfPress(game, way[game.steps])).game;
    world.now += 5000;
  }
  await expect.poll(() => board.content).toContain('Not one step wasted!');
});

test("on dash, another person's move does nothing until a second after the last is drawn", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const board = await starter.command('maze', { file: starter.upload(COMB) });
  // The wall above stops the last press, which is answered only once the one before is drawn.
  const after = async (person, ...faces) => {
    await person.press(board, ...faces, 'up');
    return stepsOf(board);
  };
  expect([await after(starter, 'right'), await after(other, 'right')]).toEqual([1, 2]);
  expect(await after(other, 'Stride: step', 'left', 'right', 'right')).toBe(8);
  world.now += 999;
  expect(await after(starter, 'right', 'left')).toBe(8);
  world.now += 1;
  expect(await after(starter, 'right')).toBe(10);

  // Discord takes two seconds over this one.
  world.discord.network.trouble = () => {
    world.discord.network.trouble = () => undefined;
    world.now += 2000;
  };
  expect(await after(starter, 'left')).toBe(12);
  world.now += 999;
  expect(await after(other, 'left')).toBe(12);
  world.now += 1;
  expect(await after(other, 'left')).toBe(14);
});

test('on a solo board only the starter moves, and others are offered their own', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const board = await starter.command('maze', { name: 'maze', solo: true });
  const before = board.content;
  expect([board.isPrivate, before.includes(`Only <@${starter.id}> moves`)]).toEqual([false, true]);
  for (const face of ['right', 'Type', 'Stride: step', 'Look']) {
    expectPrivate(await world.person().open(board, face), `Only <@${starter.id}> moves`);
  }
  const { answer, cause } = await starter.press(board, 'Type');
  const borrowed = world.discord.submit({ answer, cause: { ...cause, actor: other.actor } }, ['r']);
  expectPrivate(await newMessageOf(borrowed), 'Only');
  const offer = await moderator.open(board, 'right');
  expectPrivate(await moderator.open(offer, 'Play in private'), 'maze.txt');
  expect(board.content).toBe(before);

  await world.startBot();
  const again = await other.command('maze', { look: 'emoji' });
  expect(again.content).toBe(before);
  expectPrivate(await other.open(again, 'right'), 'Only');
  await starter.press(again, 'right');
  await moderator.press(again, 'Quit');
  expect([stepsOf(again), labelsOf(again).includes('Play again')]).toEqual([1, true]);

  const puzzle = await starter.command('maze', { name: 'ice-easy-brie', solo: true });
  for (const face of ['Undo', 'Restart', 'Hint']) {
    expectPrivate(await world.person({ isModerator: true }).open(puzzle, face), 'Only');
  }
});

test("a solo board is anyone's once its starter is forgotten", async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'maze', solo: true });
  await starter.forget();
  await other.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
});

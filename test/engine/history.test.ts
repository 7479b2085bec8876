import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seenAlong } from '../../src/engine/game/fog.js';
import { newGame, play } from '../../src/engine/game/game.js';
import { entriesOf, retrace } from '../../src/engine/game/history.js';
import { restart, undo } from '../../src/engine/game/take-back.js';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { isWall } from '../../src/engine/maze/maze.js';
import { TileSet } from '../../src/engine/maze/tile-set.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';
import { anyPuzzle } from '../support/puzzles.js';

const anyPress = fc.oneof(
  { weight: 6, arbitrary: fc.array(fc.constantFrom(...DIRECTIONS, 'wait'), { maxLength: 3 }) },
  { weight: 3, arbitrary: fc.constant('undo') },
  fc.constant('restart'),
);
const anyPresses = fc.array(anyPress, { maxLength: 40, size: 'max' });

function press(game, action, options = {}) {
  if (action === 'undo') return undo(game, options);
  return action === 'restart' ? restart(game, options) : play(game, action, options.at);
}

const corridor = drawn('S'.padEnd(8));
const pace = (length) => Array.from({ length }, (_, move) => (move % 6 < 3 ? 'right' : 'left'));

test('undo and restart bring back the position and the count of an earlier press', () => {
  const property = fc.property(anyPuzzle, anyPresses, (maze, actions) => {
    let game = newGame(maze);
    let stack = [game];
    for (const action of actions) {
      const turn = press(game, action);
      if (game.status === 'won') {
        expect(turn.game).toBe(game);
        continue;
      }
      game = turn.game;
      if (action === 'undo') stack = stack.slice(0, Math.max(1, stack.length - 1));
      else if (turn.hasMoved) stack.push(game);
      if (action === 'restart') expect([game.state, game.steps]).toEqual([stack[0].state, 0]);
      expect([game.state, game.steps]).toEqual([stack.at(-1).state, stack.at(-1).steps]);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('without refunds, taking back adds no move and returns none, and clears no spoiler', () => {
  const property = fc.property(anyPuzzle, anyPresses, (maze, actions) => {
    let game = { ...newGame(maze), spoilers: ['hint'] };
    for (const action of actions) game = press(game, action, { refunds: false }).game;
    const made = entriesOf(game.history).flatMap(({ action }) =>
      Array.isArray(action) ? action : [],
    );
    expect([game.steps, game.spoilers]).toEqual([made.length, ['hint']]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('a restart that changes nothing is no move', () => {
  const options = { refunds: false };
  const restarted = restart(play(newGame(corridor), ['right']).game, options);
  expect([restarted.hasMoved, restart(restarted.game, options).hasMoved]).toEqual([true, false]);
});

test('each press keeps its time, to the millisecond', () => {
  const presses = [
    [['right', 'right'], 0.4],
    ['undo', 1500],
    [['right'], 86_400_000],
    ['restart', -5],
  ];
  const game = presses.reduce(
    (now, [action, at]) => press(now, action, { at }).game,
    newGame(corridor),
  );
  expect(entriesOf(game.history)).toEqual([
    { action: ['right', 'right'], at: 0 },
    { action: 'undo', at: 1500 },
    { action: ['right'], at: 86_400_000 },
    { action: 'restart', at: 0, refunded: 1 },
  ]);
});

test('a long game keeps a bounded tail, which can all be undone', () => {
  const games = [newGame(corridor)];
  for (const move of pace(400)) games.push(play(games.at(-1), [move], games.length * 60_000).game);
  expect(Math.max(...games.map(({ history }) => history.log.length))).toBeLessThanOrEqual(2000);

  let game = games.at(-1);
  for (let turn = undo(game); turn.hasMoved; turn = undo(game)) {
    game = turn.game;
    expect(game.state).toEqual(games[game.steps].state);
  }
  expect(game.steps).toBeGreaterThan(0);
  expect(game.steps).toBeLessThan(300);
  expect(restart(game).game).toMatchObject({ steps: 0, state: games[0].state });
  expect(undo(restart(game).game).game).toMatchObject({ steps: game.steps, state: game.state });
});

test('a stored restart that does not say what it refunded stays, so that no move goes uncounted', () => {
  const game = newGame(corridor);
  expect(undo({ ...game, history: { ...game.history, log: '0:rr 1:! ' } }).hasMoved).toBe(false);
});

test('the longest typed line can be undone, even from a full history', () => {
  const before = play(newGame(corridor), pace(996)).game;
  const game = play(before, pace(1000), 60_000).game;
  expect(retrace(corridor, game.history).line.at(-1).to).toEqual(game.state);
  expect(undo(game).game).toMatchObject({ steps: 996, state: before.state });
});

test('a path sees exactly what its tiles see, one by one', () => {
  const property = fc.property(anyMaze, fc.array(fc.nat(143)), (maze, tiles) => {
    const path = tiles
      .map((tile) => tile % maze.kinds.length)
      .filter((tile) => !isWall(maze, tile));
    const nothing = TileSet.empty(maze);
    const oneByOne = path.reduce((seen, tile) => seenAlong(maze, seen, [tile]), nothing);
    expect(seenAlong(maze, nothing, path)).toEqual(oneByOne);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

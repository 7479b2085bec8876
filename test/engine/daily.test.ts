import { expect, test } from 'vitest';
import { dateOf, dayOf } from '../../src/domain/day.js';
import { fogDailyMaze } from '../../src/engine/generators/fog-daily.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { isWall, openNeighbours } from '../../src/engine/maze/maze.js';
import { parOf, ratStepsOf } from '../../src/engine/par.js';

test('a day runs from midnight to midnight, UTC', () => {
  const midnight = Date.parse('2026-03-11T00:00:00Z');
  expect([dateOf(dayOf(midnight - 1)), dateOf(dayOf(midnight))]).toEqual([
    '2026-03-10',
    '2026-03-11',
  ]);
});

const FIRST_WEDNESDAY = dayOf(Date.parse('2026-03-11T00:00:00Z'));
const wednesdays = Array.from({ length: 16 }, (_, week) =>
  fogDailyMaze('a secret', FIRST_WEDNESDAY + 7 * week),
);

test('a fogged daily has 20 loops, and choosing well beats following a wall', () => {
  for (const maze of wednesdays) {
    const floor = [...maze.kinds.keys()].filter((tile) => !isWall(maze, tile));
    const joins = floor.flatMap((tile) => openNeighbours(maze, tile)).length / 2;
    expect([maze.width, maze.height, joins - floor.length + 1]).toEqual([27, 25, 20]);
    expect(ratStepsOf(maze)).toBeGreaterThanOrEqual(1.5 * parOf(maze));
    expect(parOf(maze)).toBeGreaterThanOrEqual(64);
  }
});

test('no length of route comes on more than one day in five', () => {
  const lengths = wednesdays.map(parOf);
  const counts = lengths.map((length) => lengths.filter((other) => other === length).length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(lengths.length / 5);
});

test('the maze follows from the secret and the day', () => {
  const [again, other] = ['a secret', 'another'].map((secret) =>
    fingerprintOf(fogDailyMaze(secret, FIRST_WEDNESDAY)),
  );
  expect(again).toBe(fingerprintOf(wednesdays[0]));
  expect(other).not.toBe(again);
});

import { expect, test } from 'vitest';
import { dateOf, dayOf } from '../../src/domain/day.js';
import { dailyMaze } from '../../src/engine/generators/fog-daily.js';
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

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'day %i has 20 loops, and choosing well beats following a wall',
  (day) => {
    const maze = dailyMaze('a secret', day);
    const floor = [...maze.kinds.keys()].filter((tile) => !isWall(maze, tile));
    const joins = floor.flatMap((tile) => openNeighbours(maze, tile)).length / 2;
    expect([maze.width, maze.height, joins - floor.length + 1]).toEqual([27, 25, 20]);
    expect(ratStepsOf(maze)).toBeGreaterThanOrEqual(1.5 * parOf(maze));
    expect(parOf(maze)).toBeGreaterThanOrEqual(72);
  },
);

test("an upgrade in the middle of a day doesn't change its maze", () => {
  expect(fingerprintOf(dailyMaze('a secret', 20_000))).toMatchInlineSnapshot(
    `"JTYV8RFBgRMPC4TbWvKeg-"`,
  );
});

import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { makeLevelCode, PLACES } from '../../src/engine/journey/worlds.js';
import { PART_NAMES } from '../../src/engine/parts/index.js';
import { puzzleOfRows } from '../../src/engine/puzzles/as-puzzle.js';
import { easeOf } from '../../src/engine/puzzles/ease.js';
import { partsOf } from '../../src/engine/puzzles/pieces.js';
import { partsThatDontMatter, walledOffFloor } from '../../src/engine/puzzles/quality.js';
import { shapeOf } from '../../src/engine/puzzles/shape.js';
import { generate, solve } from '../../src/library/index.js';
import { levelAt, readLevelFile } from '../../src/reading/journey/levels.js';
import { spawnMazeRat } from '../support/cli.js';
import { startWorld } from '../support/world.js';

/** What each of the first seven worlds brings in. */
const BROUGHT_IN = ['cheese', 'ice', 'crate', 'key', 'cat', 'trap', 'hole'];

const worlds = [...new Set(PLACES.map(({ world }) => world))].map((number) =>
  PLACES.filter(({ world }) => world === number).map(levelAt),
);
const parsOf = (levels) => levels.map(({ puzzle }) => puzzle.par);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const isRising = (numbers) => numbers.every((each, at) => each >= (numbers[at - 1] ?? each));

test.for(PLACES.map((place) => [makeLevelCode(place), place]))(
  '%s has its recorded par, and nothing idle or walled off',
  ([, place]) => {
    const level = levelAt(place);
    expect(puzzleOfRows(readLevelFile(place).trim().split('\n'))).toEqual(level);
    expect(Math.max(level.width, level.height)).toBeLessThanOrEqual(11);
    expect([...partsThatDontMatter(level), ...walledOffFloor(level)]).toEqual([]);
  },
);

describe.each(worlds.map((levels, before) => [before + 1, levels]))(
  'world %i',
  (number, levels) => {
    test('gets harder, and is harder than the world before', () => {
      expect(parsOf(levels)).toSatisfy(isRising);
      expect(sum(parsOf(levels))).toBeGreaterThan(sum(parsOf(worlds[number - 2] ?? [])));
    });

    test.runIf(number < 10)('begins with two short levels', () => {
      expect(Math.max(...parsOf(levels.slice(0, 2)))).toBeLessThanOrEqual(10);
    });

    test.runIf(number > 1)('ends with five that haste fails', () => {
      expect(sum(levels.slice(5).map((level) => easeOf(level))) / 5).toBeLessThanOrEqual(0.1);
    });

    test('has the parts that it should', () => {
      const parts = [...new Set(levels.flatMap(partsOf))];
      if (number > BROUGHT_IN.length) return expect(parts.sort()).toEqual(PART_NAMES.toSorted());
      expect(BROUGHT_IN.slice(0, number)).toEqual(expect.arrayContaining(parts));
      const lacking = levels.filter((level) => !partsOf(level).includes(BROUGHT_IN[number - 1]));
      return expect(lacking).toEqual(number === 1 ? [levels[0]] : []);
    });
  },
);

test('the last world is long, with three parts or more in each level', () => {
  const levels = worlds.at(-1);
  expect(Math.min(...parsOf(levels))).toBeGreaterThanOrEqual(30);
  expect(Math.min(...levels.map((level) => partsOf(level).length))).toBeGreaterThanOrEqual(3);
});

test('no two levels are the same, turned or mirrored', () => {
  expect(new Set(worlds.flat().map(shapeOf)).size).toBe(100);
});

test('no level changes once it is released', () => {
  const files = PLACES.map(readLevelFile).join('');
  expect(createHash('sha256').update(files).digest('hex').slice(0, 16)).toBe('56d10cd2d1b7e318');
});

test("a level's code works wherever a code does", async () => {
  const { par } = levelAt({ world: 3, level: 7 }).puzzle;
  expect(solve(generate('journey-3-7')).moves).toHaveLength(par);
  const { stdout } = await spawnMazeRat(['solve', 'Journey-3-7', '--json']);
  expect(JSON.parse(stdout).shortest).toBe(par);

  const { starter, other } = await startWorld();
  const board = await starter.command('puzzle', { name: 'journey-3-7' });
  expect(board.content).toMatch(new RegExp(`journey-3-7.*[Pp]ar ${par}`));
  expect((await other.command('puzzle', { name: 'journey-11-1' })).content).toContain('1 to 10');
});

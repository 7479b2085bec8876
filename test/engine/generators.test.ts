import { describe, expect, test } from 'vitest';
import { explainBadCode } from '../../src/engine/codes/bad-code.js';
import { generate, makeCode, parseCode } from '../../src/engine/codes/code.js';
import { recipeFor } from '../../src/engine/codes/recipe-for.js';
import { seriesFrom } from '../../src/engine/codes/series.js';
import { GENERATOR_NAMES, GENERATORS } from '../../src/engine/generators/index.js';
import { carve } from '../../src/engine/generators/site.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { isWall, openNeighbours } from '../../src/engine/maze/maze.js';
import { distancesFrom } from '../../src/engine/maze/routes.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { english } from '../../src/words/languages.js';

const mazeOf = (code) => generate(parseCode(code));
const floorOf = (maze) => [...maze.kinds.keys()].filter((tile) => !isWall(maze, tile));

/** A spanning tree of the rooms reaches them all, leaves no floor out, and has no loop. */
function shapeOf(maze) {
  const floor = floorOf(maze);
  const reached = distancesFrom([maze.start], (tile) => openNeighbours(maze, tile));
  const joins = floor.flatMap((tile) => openNeighbours(maze, tile)).length / 2;
  const isRoom = (tile) => (tile % maze.width) % 2 && Math.floor(tile / maze.width) % 2;
  return {
    rooms: floor.filter(isRoom).length,
    floor: floor.length,
    reached: reached.size,
    loops: joins - floor.length + 1,
  };
}

describe.each(GENERATOR_NAMES)('%s', (name) => {
  test.each([
    [5, 5],
    [5, 21],
    [21, 5],
    [21, 15],
  ])('spans %i × %i, with just the loops that were asked for', (width, height) => {
    const [across, down] = [(width - 1) / 2, (height - 1) / 2];
    const rooms = across * down;
    const most = (across - 1) * (down - 1);
    for (const [word, loops] of [0, 0, 0, 0, 0, 0, 0, 0, 1, most].entries()) {
      const maze = mazeOf(`${name}-${width}x${height}+${loops}-${word}`);
      const floor = rooms + (rooms - 1) + loops + 2;
      expect(shapeOf(maze)).toEqual({ rooms, floor, reached: floor, loops });
      expect([maze.start, ...maze.exits]).toEqual([width, width * (height - 1) - 1]);
    }
  });
});

test.each([
  ['wilson', true],
  ['aldous-broder', true],
  ['kruskal', false],
])('%s gives the 192 trees of 3 × 3 rooms evenly: %s', (name, isEven) => {
  const EACH = 40;
  const below = seededRandom('even');
  const counts = new Map();
  for (let drawn = 0; drawn < 192 * EACH; drawn++) {
    const tree = String(carve(GENERATORS[name], { width: 7, height: 7 }, below).walls());
    counts.set(tree, (counts.get(tree) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - EACH) ** 2 / EACH, 0);
  expect(counts.size).toBe(192);
  // An even draw stays under this 99 times in 100.
  expect(chiSquared < 239).toBe(isEven);
});

test('a code gives one maze in every release', () => {
  const codes = GENERATOR_NAMES.flatMap((name) => [`${name}-21x15-brie`, `${name}-9x41+10-0`]);
  const prints = codes.map((code) => `${code} ${fingerprintOf(mazeOf(code))}`);
  expect(prints).toMatchInlineSnapshot(`
    [
      "backtracker-21x15-brie -ci9pvFQGPjvl4Lxw5tExG",
      "backtracker-9x41+10-0 DqRCaQeO4DfyS1XSB2ns-Y",
      "prim-21x15-brie T4jA8vYc0zFPiA-89xDW_e",
      "prim-9x41+10-0 YffUz7TYZ2eqaxb2tV6wM3",
      "kruskal-21x15-brie rUVlYbzkLuTG6GDZ1SfrGR",
      "kruskal-9x41+10-0 RntShLlkIfyMzaMU-L5Ya6",
      "wilson-21x15-brie gyUejHaE0lJSa-Li9jyNvn",
      "wilson-9x41+10-0 douCrL0NE2ZHZ1QCYL7qYf",
      "aldous-broder-21x15-brie 39YN3v5ftFwyC9_gsGR7Gc",
      "aldous-broder-9x41+10-0 N45NOyMSCvCYbDU-1WxUaw",
      "eller-21x15-brie W9iWhoP8uaBBbP9YOpQyOO",
      "eller-9x41+10-0 LglBVE1OkD_HxlbCptrHOC",
      "hunt-and-kill-21x15-brie bPNjbfapIbFo6phsowRT5V",
      "hunt-and-kill-9x41+10-0 GIenl8fb93tMAZpDtdYJ0T",
      "sidewinder-21x15-brie RA7Adc5D5JPtUOMkQttBB-",
      "sidewinder-9x41+10-0 fZTyo9yXk3Ta3kVK07MUus",
      "binary-tree-21x15-brie Jf4b8XWq9F1pXBMYCnQ43B",
      "binary-tree-9x41+10-0 SReccbG5n9tvXsHNIs6rYF",
      "division-21x15-brie PT1nnf9W4qLD9F25hVY8gd",
      "division-9x41+10-0 WwGct9I0iZfJphsMGlJ4pO",
      "growing-tree-21x15-brie uAoAzfFe-VzOlSR4UHzL0R",
      "growing-tree-9x41+10-0 nyMsl65bSkHUTPrjZwXmgm",
    ]
  `);
});

test('more loops open more doors in the same maze', () => {
  const [none, few, more] = ['', '+3', '+10'].map((n) => floorOf(mazeOf(`prim-21x15${n}-brie`)));
  expect(few).toEqual(expect.arrayContaining(none));
  expect(more).toEqual(expect.arrayContaining(few));
});

test('a code has one spelling', () => {
  expect(makeCode(parseCode('Hunt-And-Kill-021X255+0-Brie'))).toBe('hunt-and-kill-21x255-brie');
});

test.each([
  ['wilson-20x15-brie', '20 is even. Try 19 or 21.'],
  ['wilson-21x16', '16 is even'],
  ['wilson-301x5-a', 'from 5 to 255 tiles, and 301 is not'],
  ['wilson-5x3-a', 'and 3 is not'],
  ['wilson-5x5+2-a', 'room for 1 loop, not 2'],
  ['wilsen-21x15-brie', 'no generator named `wilsen`'],
  ['binary-tree-brie', 'as in `binary-tree-21x15-brie`'],
  ['wilson-21x15+-brie', '`wilson-21x15+10-brie` for ten loops'],
  ['wilson-21x15-a-b', 'letters a–z or digits, as in `wilson-21x15-brie`'],
  ['medium-é', 'as in `medium-brie`'],
])('%s is no code, and the cause is named', (text, cause) => {
  expect(parseCode(text)).toBeUndefined();
  expect(english(explainBadCode(text))).toContain(cause);
});

test('codes, recipes, files and other names are no near misses', () => {
  const texts = ['wilson-21x15-brie', 'wilson-21x15', 'medium', 'small-maze.txt', 'spiral', ''];
  expect(texts.filter(explainBadCode)).toEqual([]);
});

test.each([
  [{}, 'medium'],
  [{ size: 'huge', loops: 0 }, 'huge'],
  [{ generator: 'eller' }, 'eller-27x13'],
  [{ size: 'small', loops: 18 }, 'growing-tree-15x9+18'],
])('the options %j are the recipe %s', (options, name) => {
  expect(recipeFor(options).name).toBe(name);
});

test.each([
  [19, 'room for 18 loops'],
  [-1, 'from 0 to 18'],
  [1.5, 'whole number'],
])('a small maze can’t have %d loops', (loops, cause) => {
  expect(english(recipeFor({ size: 'small', loops }))).toContain(cause);
});

test('a title tells only the size', () => {
  expect(english(parseCode('binary-tree-21x15+2-a').recipe.title)).toBe('A maze of 21 × 15 tiles');
});

test('a series begins with its code, and is the same in every release', () => {
  expect(seriesFrom(parseCode('wilson-21x15-brie'), 3).map(makeCode)).toMatchInlineSnapshot(`
    [
      "wilson-21x15-brie",
      "wilson-21x15-penipu",
      "wilson-21x15-fuzeni",
    ]
  `);
});

import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { drawsOf, generate, parseCode } from '../../src/engine/codes/code.js';
import { isWall, positionOf } from '../../src/engine/maze/maze.js';
import { shortestRoute } from '../../src/engine/maze/routes.js';
import { drawingOf } from '../../src/looks/paper/maze-drawing.js';
import { planPages } from '../../src/looks/paper/page-plan.js';
import { drawPng } from '../../src/looks/paper/png.js';
import { drawCarving } from '../../src/looks/picture/carving-gif.js';
import { drawn } from '../support/mazes.js';

test.each([false, true])('paper shows every wall, and the route if asked: %s', (solution) => {
  // So many loops that some posts stand alone.
  const maze = generate(parseCode('wilson-11x9+8-brie'));
  const drawing = drawingOf(maze, { solution });
  const { width, data } = decode(drawPng(drawing));
  const scale = width / drawing.width;
  const route = solution ? shortestRoute(maze) : [];
  for (const tile of maze.kinds.keys()) {
    const { row, column } = positionOf(maze, tile);
    const at = 3 * scale * ((row + 1) * width + column + 2);
    const floor = route.includes(tile) ? [230, 70, 60] : [255, 255, 255];
    expect([...data.subarray(at, at + 3)]).toEqual(isWall(maze, tile) ? [0, 0, 0] : floor);
  }
});

test('a maze that is not rooms has solid walls, and marks for its ends', () => {
  const drawing = drawingOf(drawn('####', '#E.#', '#.S#', '####'));
  const { width, data } = decode(drawPng(drawing));
  const scale = width / drawing.width;
  const colourAt = (x, y) =>
    [...data.subarray(3 * Math.round(scale * (y * width + x))).slice(0, 3)].join();
  expect([colourAt(2.4, 1.4), colourAt(3, 2), colourAt(4, 2), colourAt(4, 3)]).toEqual([
    '0,0,0',
    '220,30,30',
    '255,255,255',
    '0,170,70',
  ]);
});

test.each(['small-brie', 'kruskal-13x11+5-brie', 'division-11x9-brie'])(
  'the carving of %s ends as its maze',
  (text) => {
    const code = parseCode(text);
    const maze = generate(code);
    const gif = new GifReader(drawCarving(code.recipe.carve(drawsOf(code))));
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    const redOf = (tile) => {
      const { row, column } = positionOf(maze, tile);
      return pixels[4 * (gif.width / maze.width) * (row * gif.width + column)];
    };
    const tiles = [...maze.kinds.keys()];
    expect(gif.numFrames()).toBeGreaterThan(5);
    expect(tiles.map(redOf)).toEqual(
      tiles.map((tile) => redOf(isWall(maze, tile) ? 0 : maze.start)),
    );
    expect(redOf(0)).not.toBe(redOf(maze.start));
  },
);

test.each([
  [{ width: 24, height: 16 }, 1, [1, 1]],
  [{ width: 24, height: 16 }, 6, [2, 3]],
  [{ width: 258, height: 256 }, 6, [1, 1]],
])('a page of %j × %i is shared out as %j', (maze, count, shape) => {
  const { columns, rows } = planPages({ width: 500, height: 700 }, maze, count, 8);
  expect([columns, rows]).toEqual(shape);
});

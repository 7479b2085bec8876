import fc from 'fast-check';
import { convertIndexedToRgb, decode } from 'fast-png';
import { GifReader } from 'omggif';
import { describe, expect, it, onTestFinished } from 'vitest';
import { growTree } from '../../src/engine/generators/growing-tree.js';
import { makeMaze, positionOf } from '../../src/engine/maze/maze.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { SOLVER_NAMES, SOLVERS } from '../../src/engine/solvers/index.js';
import { finalTrace, Trace } from '../../src/engine/solvers/trace.js';
import { Canvas } from '../../src/looks/picture/canvas.js';
import { drawComparison } from '../../src/looks/picture/comparison-png.js';
import { OVERHANG } from '../../src/looks/picture/figures.js';
import { drawText } from '../../src/looks/picture/font.js';
import { MazePainter } from '../../src/looks/picture/maze-painter.js';
import { INK, PALETTE } from '../../src/looks/picture/palette.js';
import { drawRun } from '../../src/looks/picture/run-gif.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';

const TWO_MEGABYTES = 2_000_000;
const LARGEST = { width: 255, height: 255 };

const fork = drawn('#######', 'S.....E', '#.###.#', '#.#...#', '#######');
const island = drawn('S..', '.E.', '...');
const walledIn = drawn('S#E');
const tree = growTree(LARGEST, seededRandom('picture'));
const room = makeMaze({ ...LARGEST, isWall: () => false, start: 32_512, exits: [] });

function canvasOf({ width, height }, rgba) {
  const canvas = new Canvas(width, height);
  for (let pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
    const colour = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
    canvas.pixels[pixel] = rgba[at + 3] === 0 ? INK.clear : PALETTE.indexOf(colour);
  }
  return canvas;
}

function decodeGif({ bytes }) {
  const reader = new GifReader(bytes);
  const frames = Array.from({ length: reader.numFrames() }, (_, at) => reader.frameInfo(at));
  const shownAfter = (frameCount) => {
    const rgba = new Uint8Array(reader.width * reader.height * 4);
    for (let at = 0; at < frameCount; at++) reader.decodeAndBlitFrameRGBA(at, rgba);
    return canvasOf(reader, rgba);
  };
  return { reader, frames, shownAfter };
}

function decodePng({ bytes }) {
  const png = decode(bytes);
  return canvasOf(png, convertIndexedToRgb(png));
}

/** True if the part stands, pixel for pixel, somewhere in the whole. */
function contains(whole, part) {
  const middle = Math.floor(part.height / 2);
  const pixels = Buffer.from(whole.pixels);
  const find = (from) => pixels.indexOf(part.row(middle), from);
  const rows = [...Array(part.height).keys()];
  for (let at = find(middle * whole.width); at >= 0; at = find(at + 1)) {
    const rowAt = (y) => pixels.subarray(at + (y - middle) * whole.width).subarray(0, part.width);
    if (rows.every((y) => rowAt(y).equals(part.row(y)))) return true;
  }
  return false;
}

function lettering(text, scale, ink) {
  const canvas = new Canvas(6 * scale * text.length, 9 * scale, INK.card);
  drawText(canvas, text, { x: 0, y: 0 }, { scale, ink });
  return canvas;
}

const finalState = (maze, solver, pixels) =>
  new MazePainter(maze, pixels).paint(finalTrace(maze, SOLVERS[solver](maze)));

describe('a painted maze', () => {
  const TILE = 40;

  it('shows walls, floor, route and spent tiles where they are', () => {
    const trace = new Trace(fork, SOLVERS['right-hand'](fork)).advanceTo(8);
    const canvas = new MazePainter(fork, TILE * fork.width).paint(trace);
    const glyphs = { [INK.wall]: '#', [INK.floor]: '.', [INK.route]: '*', [INK.spent]: '-' };
    const middles = Array.from(fork.kinds, (_, tile) => {
      const { row, column } = positionOf(fork, tile);
      const ink = canvas.row(OVERHANG + (row + 0.5) * TILE)[OVERHANG + (column + 0.5) * TILE];
      return { ...glyphs, [INK.white]: 'R' }[ink] ?? '?';
    });
    const rows = middles.join('').match(/.{7}/g);
    expect(rows.map((row) => row.slice(1, -1))).toEqual([
      '#####',
      '***R.',
      '-###.',
      '-#...',
      '#####',
    ]);
  });

  it('shows which way the rat faces', () => {
    const painter = new MazePainter(island, TILE * island.width);
    const facing = (heading) => {
      const walk = { steps: [{ tile: 0, heading, reason: '' }], outcome: 'no-exit' };
      return painter.paint(new Trace(island, walk)).pixels.join();
    };
    expect(new Set(['up', 'right', 'down', 'left'].map(facing)).size).toBe(4);
  });

  it('tells floor, wall, spent and route apart by lightness alone', () => {
    const lightness = (colour) =>
      0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff);
    const greys = [INK.floor, INK.wall, INK.spent, INK.route].map((ink) => lightness(PALETTE[ink]));
    const gaps = greys.slice(1).map((grey, darker) => grey - greys[darker]);
    expect(Math.min(...gaps)).toBeGreaterThan(40);
  });
});

it('has a letter of its own for all that a label may hold', () => {
  const characters = [...'abcdefghijklmnopqrstuvwxyz0123456789-, ', '?'];
  const shapes = characters.map((character) => lettering(character, 1, INK.white).pixels.join());
  expect(new Set(shapes).size).toBe(characters.length);
});

function expectWholeRun(maze, solver) {
  const picture = drawRun(maze, solver);
  const { reader, frames, shownAfter } = decodeGif(picture);
  const delays = frames.map((frame) => frame.delay);
  expect(delays.reduce((sum, delay) => sum + delay)).toBe(1000);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
  expect(delays.at(-1)).toBeGreaterThanOrEqual(100);
  expect(reader.loopCount()).toBe(0);
  expect(picture.bytes.at(-1)).toBe(';'.charCodeAt(0));
  expect(picture.bytes.length).toBeLessThan(TWO_MEGABYTES);
  expect(contains(shownAfter(frames.length), finalState(maze, solver, 765))).toBe(true);
}

describe('the GIF of a run', () => {
  it.each([
    ['no steps', walledIn, 'right-hand'],
    ['one step', drawn('SE'), 'astar'],
    ['a single column', drawn('S', '.', '.', '.', '.', 'E'), 'left-hand'],
    ['a rat in the largest maze', tree, 'right-hand'],
    ['a flood in the largest maze', tree, 'bfs'],
    ['130,048 steps', room, 'tremaux'],
  ])('loops in ten seconds and holds the final state, for %s', (_, maze, solver) => {
    expectWholeRun(maze, solver);
  });

  it('does so for any maze and solver', () => {
    const property = fc.property(anyMaze, fc.constantFrom(...SOLVER_NAMES), expectWholeRun);
    fc.assert(property, { ...SEEDED, numRuns: 10 });
  });

  it('gives each step of a short walk a frame, from the start on', () => {
    const walk = SOLVERS.tremaux(fork);
    const { frames, shownAfter } = decodeGif(drawRun(fork, 'tremaux'));
    const painter = new MazePainter(fork, 765);
    expect(frames).toHaveLength(walk.steps.length);
    for (const step of [0, 1, 5]) {
      const state = painter.paint(new Trace(fork, walk).advanceTo(step));
      expect(contains(shownAfter(step + 1), state)).toBe(true);
    }
  });

  it('writes only the tiles that a step changes', () => {
    const [whole, ...later] = decodeGif(drawRun(fork, 'right-hand')).frames;
    const tile = whole.width / fork.width;
    for (const { width, height } of later) expect(width * height).toBeLessThan(2 * tile ** 2);
  });

  it.each([
    [fork, '7 by 5 tiles: right-hand gets out in 18 steps, by a route of 6.'],
    [island, 'right-hand is circling an island after 8 steps.'],
    [walledIn, 'right-hand stops after 0 steps, with no exit to reach.'],
  ])('gives the result in its alt text (%#)', (maze, words) => {
    const picture = drawRun(maze, 'right-hand');
    expect(picture).toMatchObject({ name: 'run.gif', alt: expect.stringContaining(words) });
  });
});

describe('the PNG of a comparison', () => {
  it.each([
    ['a tiny maze', drawn('S.', '#E')],
    ['a maze with an island', island],
    ['the largest maze', tree],
    ['the largest room', room],
  ])('names every solver and shows its final state, for %s', (_, maze) => {
    const picture = drawComparison(maze);
    const canvas = decodePng(picture);
    for (const solver of SOLVER_NAMES) {
      expect(contains(canvas, finalState(maze, solver, 510))).toBe(true);
      expect(contains(canvas, lettering(solver, 4, INK.white))).toBe(true);
      expect(picture.alt).toContain(solver);
    }
    expect(picture.name).toBe('compare.png');
    expect(picture.alt.length).toBeLessThanOrEqual(1000);
    expect(picture.bytes.length).toBeLessThan(TWO_MEGABYTES);
  });

  it('labels the results, and has a key', () => {
    const canvas = decodePng(drawComparison(island));
    expect(contains(canvas, lettering('8 steps, circling', 3, INK.failure))).toBe(true);
    expect(contains(canvas, lettering('4 steps, route 2', 3, INK.muted))).toBe(true);
    expect(contains(canvas, lettering('the rat', 3, INK.muted))).toBe(true);
  });

  it('makes room for another solver', () => {
    SOLVERS.newcomer = SOLVERS.bfs;
    SOLVER_NAMES.push('newcomer');
    onTestFinished(() => {
      delete SOLVERS[SOLVER_NAMES.pop()];
    });
    const canvas = decodePng(drawComparison(fork));
    expect(contains(canvas, lettering('newcomer', 4, INK.white))).toBe(true);
    expect(contains(canvas, lettering('the rat', 3, INK.muted))).toBe(true);
  });
});

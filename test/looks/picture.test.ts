import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { newGame } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { makeMaze } from '../../src/engine/maze/maze.js';
import { wholeOf } from '../../src/engine/maze/window.js';
import { puzzleOfRows } from '../../src/engine/puzzles/as-puzzle.js';
import { traceScene } from '../../src/engine/run/run-scene.js';
import { SOLVER_NAMES } from '../../src/engine/solvers/index.js';
import { Trace } from '../../src/engine/solvers/trace.js';
import { lastStepOf } from '../../src/engine/solvers/walk.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { pictureLook } from '../../src/looks/picture/board.js';
import { centreOf } from '../../src/looks/picture/canvas.js';
import { drawComparison } from '../../src/looks/picture/comparison-png.js';
import { Layout } from '../../src/looks/picture/layout.js';
import { Painter } from '../../src/looks/picture/painter.js';
import { INK, PALETTE } from '../../src/looks/picture/palette.js';
import { drawPreview } from '../../src/looks/picture/preview.js';
import { drawRun } from '../../src/looks/picture/run-gif.js';
import { english } from '../../src/words/languages.js';
import { makeSay } from '../../src/words/say.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';
import { amountOf, contains, decodeGif, decodePng, lettering } from './pixels.js';

const TWO_MEGABYTES = 2_000_000;

const fork = drawn('#######', 'S.....E', '#.###.#', '#.#...#', '#######');
const room = drawn('S..', '.E.', '...');
const walledIn = drawn('S#E');
const largest = generate(parseCode('backtracker-255x255-picture'));
const long = generate(parseCode('large-brie'));
const cat = generate(parseCode('cat-easy-brie'));

function painted(maze, solver, step = Number.POSITIVE_INFINITY, pixels?) {
  const scene = traceScene(
    maze,
    new Trace(maze, walkOf(maze, solver)).advanceTo(step),
    wholeOf(maze),
  );
  return new Painter(scene, scene.window, pixels).paint(scene);
}

const secondsOf = (frames) => frames.reduce((sum, { delay }) => sum + delay, 0) / 100;

describe('a painted maze', () => {
  it('shows walls, floor, route and spent tiles where they are', () => {
    const canvas = painted(fork, 'right-hand', 8);
    const layout = new Layout(fork, wholeOf(fork));
    const glyphs = {
      [INK.wall]: '#',
      [INK.floor]: '.',
      [INK.route]: '*',
      [INK.spent]: '-',
      [INK.white]: 'R',
    };
    const middles = Array.from(fork.kinds, (_, tile) => {
      const { x, y } = centreOf(layout.placeOf(tile));
      return glyphs[canvas.row(y)[x]] ?? '?';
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

  it('tells floor, wall, spent and route apart by lightness alone', () => {
    const lightness = (colour) =>
      0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff);
    const greys = [INK.floor, INK.wall, INK.spent, INK.route].map((ink) => lightness(PALETTE[ink]));
    const gaps = greys.slice(1).map((grey, darker) => grey - greys[darker]);
    expect(Math.min(...gaps)).toBeGreaterThan(40);
  });
});

it('has a letter of its own for all that a label may hold', () => {
  const characters = [...'abcdefghijklmnopqrstuvwxyz0123456789-,: ', '?'];
  const shapes = characters.map((character) => lettering(character, 1, INK.white).pixels.join());
  expect(new Set(shapes).size).toBe(characters.length);
});

function expectWholeRun(maze, solver) {
  const picture = drawRun(maze, solver, english);
  const { reader, frames, shownAfter } = decodeGif(picture);
  expect(secondsOf(frames)).toBe(10);
  expect(Math.min(...frames.map(({ delay }) => delay))).toBeGreaterThanOrEqual(2);
  expect(frames.at(-1).delay).toBeGreaterThanOrEqual(100);
  expect(reader.loopCount()).toBe(0);
  expect(picture.bytes.length).toBeLessThan(TWO_MEGABYTES);
  expect(contains(shownAfter(frames.length), painted(maze, solver))).toBe(true);
}

describe('the GIF of a run', () => {
  it.each([
    ['no steps', walledIn, 'right-hand'],
    ['one step', drawn('SE'), 'astar'],
    ['a single column', drawn('S', '.', '.', '.', '.', 'E'), 'left-hand'],
    ['a walk too long for a frame a step', long, 'right-hand'],
  ])('loops in ten seconds and holds the final state, for %s', (_, maze, solver) => {
    expectWholeRun(maze, solver);
  });

  it('does so for any maze and solver', () => {
    const property = fc.property(anyMaze, fc.constantFrom(...SOLVER_NAMES), expectWholeRun);
    fc.assert(property, { ...SEEDED, numRuns: 5 });
  });

  it.each([
    [fork, 'tremaux'],
    [cat, 'best-line'],
  ])('gives each step of a short walk a frame, from the start on (%#)', (maze, solver) => {
    const { frames, shownAfter } = decodeGif(drawRun(maze, solver, english));
    expect(frames).toHaveLength(lastStepOf(walkOf(maze, solver)) + 1);
    for (const step of [0, 5]) {
      expect(contains(shownAfter(step + 1), painted(maze, solver, step))).toBe(true);
    }
  });

  it('writes only the tiles that a step changes', () => {
    const [whole, ...later] = decodeGif(drawRun(fork, 'right-hand', english)).frames;
    const tile = whole.width / fork.width;
    for (const { width, height } of later) expect(width * height).toBeLessThan(2 * tile ** 2);
  });

  it.each([
    [fork, '7 by 5 tiles: right-hand gets out in 18 steps, by a route of 6.'],
    [room, 'right-hand is still on the outer wall after 8 steps.'],
    [walledIn, 'right-hand stops after 0 steps: the exit is walled off.'],
    [makeMaze({ ...walledIn, isWall: (tile) => tile > 0, exits: [] }), 'with no exit to reach.'],
  ])('gives the result in its alt text (%#)', (maze, words) => {
    const picture = drawRun(maze, 'right-hand', english);
    expect(picture).toMatchObject({ name: 'run.gif', alt: expect.stringContaining(words) });
  });
});

describe('the PNG of a comparison', () => {
  it.each([
    ['a tiny maze', drawn('S.', '#E')],
    ['a large maze', long],
  ])('names every solver and shows its final state, for %s', (_, maze) => {
    const picture = drawComparison(maze, english);
    const canvas = decodePng(picture);
    for (const solver of SOLVER_NAMES) {
      expect(contains(canvas, painted(maze, solver, undefined, 510))).toBe(true);
      expect(contains(canvas, lettering(solver, 8, INK.white))).toBe(true);
      expect(picture.alt).toContain(solver);
    }
    expect(picture.alt).toMatch(/bfs explores \d+ tiles/);
    const digitHeightOnPhone = (7 * 8 * 300) / canvas.width;
    expect(digitHeightOnPhone).toBeGreaterThan(7);
    expect(canvas.height / canvas.width).toBeLessThan(1.15);
  });

  it('explains its icons, but only in words that the font can draw', () => {
    const key = lettering('tiles explored', 6, INK.muted);
    const russian = makeSay('ru', 'label-steps = шаги', english);
    expect(contains(decodePng(drawComparison(room, english)), key)).toBe(true);
    expect(contains(decodePng(drawComparison(room, russian)), key)).toBe(false);
  });
});

it.each([
  ['the largest maze', largest],
  ['a puzzle', cat],
])('previews %s with its ends and pieces, and no route', (_, maze) => {
  const canvas = decodePng(drawPreview(maze, english));
  const layout = new Layout(maze, wholeOf(maze));
  expect(canvas).toMatchObject({ width: layout.width, height: layout.height });
  expect(amountOf(INK.white, canvas, layout.placeOf(maze.start))).toBeGreaterThan(0);
  expect(canvas.pixels.includes(INK.exit)).toBe(true);
  expect(canvas.pixels.includes(INK.ginger)).toBe(maze === cat);
  expect(canvas.pixels.includes(INK.route)).toBe(false);
});

it('makes a tall puzzle’s board square, so that a phone shows its title too', () => {
  const tall = puzzleOfRows(['###', '#S#', '#o#', '#.#', '#E#', '###']);
  const { width, height } = decodePng(pictureLook(gameScene(newGame(tall)), english).picture);
  expect(width).toBe(height);
});

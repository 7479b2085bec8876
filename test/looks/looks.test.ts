import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { isCaught, newGame, play } from '../../src/engine/game/game.js';
import { gameScene, reviewScene } from '../../src/engine/game/game-scene.js';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { isWall, makeMaze } from '../../src/engine/maze/maze.js';
import { runScene } from '../../src/engine/run/run-scene.js';
import { bestLine } from '../../src/engine/search.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { isInView } from '../../src/looks/framing.js';
import { LOOK_NAMES, LOOKS } from '../../src/looks/index.js';
import { Layout } from '../../src/looks/picture/layout.js';
import { INK } from '../../src/looks/picture/palette.js';
import { english } from '../../src/words/languages.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';
import { amountOf, decodePng } from './pixels.js';

const coded = (code) => generate(parseCode(code));
const after = (maze, count, options?) =>
  play(newGame(maze, options), bestLine(maze).slice(0, count)).game;

const fork = drawn('#######', 'S.....E', '#.###.#', '#.#...#', '#######');
const [medium, huge, vast] = ['medium-brie', 'huge-brie', 'prim-101x101-brie'].map(coded);
const [cat, cheese, ice] = ['cat-easy-brie', 'cheese-easy-brie', 'ice-easy-brie'].map(coded);
const corridorCat = makeMaze({
  width: 4,
  height: 1,
  isWall: () => false,
  start: 0,
  exits: [3],
  puzzle: { kind: 'cat', pieces: [{ kind: 'cat', tile: 2 }] },
});

/** The scenes of one game or run, from its first to its last. */
const STORIES = {
  'a game in fog': [0, 9, 999].map((count) => gameScene(after(medium, count, { fog: true }))),
  'a vast game': [0, 40, 80, 999].map((count) => gameScene(after(vast, count))),
  'a cat': [0, 3, 99].map((count) => gameScene(after(cat, count))),
  'a cheese': [0, 9, 99].map((count) => gameScene(after(cheese, count))),
  'some ice': [0, 2, 99].map((count) => gameScene(after(ice, count))),
  'a rat': [0, 30].map((step) => runScene(medium, walkOf(medium, 'right-hand'), step)),
  'a flood': [0, 30].map((step) => runScene(medium, walkOf(medium, 'bfs'), step)),
  'a best line': [0, 5].map((step) => runScene(cheese, walkOf(cheese, 'best-line'), step)),
  'a review': [reviewScene(medium, after(medium, 9).walked)],
};

describe.each(LOOK_NAMES)('the %s look', (name) => {
  const draw = (scene) => LOOKS[name](scene, english);

  it.each(Object.entries(STORIES))('keeps its key and its focus through %s', (_, scenes) => {
    const drawings = scenes.map(draw);
    expect(new Set(drawings.map(({ key }) => key)).size).toBe(1);
    expect(
      scenes.filter((scene, at) => !isInView(scene, drawings[at].window, scene.focus)),
    ).toEqual([]);
  });

  it('names no exit where there is none', () => {
    const endless = makeMaze({ ...fork, isWall: (tile) => isWall(fork, tile), exits: [] });
    const told = (scene) => draw(scene).key || draw(scene).grid;
    expect(told(gameScene(newGame(fork)))).toContain('exit');
    expect(told(gameScene(newGame(endless)))).not.toContain('exit');
    expect(told(runScene(endless, walkOf(endless, 'bfs'), 2))).not.toContain('exit');
  });

  it('draws alike two mazes that differ only under fog', () => {
    const game = newGame(medium, { fog: true });
    const isFlipped = (tile) => !game.seen.has(tile);
    const other = makeMaze({
      ...medium,
      isWall: (tile) => isWall(medium, tile) !== isFlipped(tile),
    });
    const shown = (maze) => JSON.stringify(draw(gameScene({ ...game, maze })));
    expect(shown(other) === shown(medium)).toBe(true);
  });
});

it("keeps the words of a text game's key, and explains a run's dashes", () => {
  const keyOf = (story) => LOOKS.text(STORIES[story][0], english).key;
  expect(keyOf('a game in fog')).toMatch(/^You are `\*`, the exit is `E`, fog is `~`/);
  expect(keyOf('a rat')).toContain('where it backed out is `-`');
  expect(keyOf('a flood')).toContain('explored is `-`');
});

describe('an emoji board', () => {
  const gridOf = (game) => LOOKS.emoji(gameScene(game), english).grid;
  const emojiIn = (text) => text.match(/\p{Extended_Pictographic}/gu).length;

  it('shows the rat, its trail and the exit', () => {
    expect(gridOf(after(fork, 2)).split('\n').slice(0, 3)).toEqual([
      '🟫🟫🟫🟫🟫🟫🟫',
      '🔹🔹🐀⬛⬛⬛🏁',
      '🟫⬛🟫🟫🟫⬛🟫',
    ]);
  });

  it('is at most 13 by 13, and with its key holds under 190 emoji', () => {
    for (const scene of Object.values(STORIES).flat()) {
      const { grid, key, window } = LOOKS.emoji(scene, english);
      expect(grid.split('\n').map(emojiIn)).toEqual(Array(window.height).fill(window.width));
      expect(Math.max(window.width, window.height)).toBeLessThanOrEqual(13);
      expect(emojiIn(grid + key)).toBeLessThan(190);
    }
  });

  it('keeps the rat in the middle of a big maze', () => {
    expect([...gridOf(after(vast, 80)).split('\n')[6]][5]).toBe('🐀');
    expect(emojiIn(gridOf(newGame(vast)).split('\n')[0])).toBe(11);
  });

  it('locks the exit until the cheese is eaten', () => {
    expect(gridOf(newGame(cheese))).toMatch(/^(?=.*🔒)(?=.*🧀)(?!.*🏁)/su);
    expect(gridOf(after(cheese, bestLine(cheese).length - 1))).toMatch(/^(?=.*🏁)(?!.*🧀)/su);
  });

  it('shows a cat that has eaten', () => {
    const { game } = play(newGame(corridorCat), ['wait']);
    expect(isCaught(game)).toBe(true);
    expect(gridOf(newGame(corridorCat))).toBe('🐀⬛🐱🏁');
    expect(gridOf(game)).toBe('😼⬛⬛🏁');
  });
});

describe('a picture board', () => {
  const draw = (game) => LOOKS.picture(gameScene(game), english);

  it('shows a huge maze whole, and a window on a bigger one', () => {
    expect(draw(newGame(huge)).window).toEqual({ top: 0, left: 0, width: 61, height: 41 });
    expect(draw(newGame(vast)).window.width).toBeLessThan(61);
  });

  it("has the rat on the player's tile, wherever they go", () => {
    const moves = fc.array(fc.constantFrom(...DIRECTIONS));
    const property = fc.property(anyMaze, moves, (maze, ways) => {
      const game = ways.reduce((so, way) => play(so, [way]).game, newGame(maze));
      const { picture, window } = draw(game);
      const place = new Layout(maze, window).placeOf(game.state.player);
      expect(amountOf(INK.white, decodePng(picture), place)).toBeGreaterThan(place.width ** 2 / 8);
    });
    fc.assert(property, { ...SEEDED, numRuns: 5 });
  });

  it('has alt text that one could play by', () => {
    expect(draw(after(fork, 1)).picture.alt).toBe(
      'A maze of 7 by 5 tiles. You are at row 2, column 2. The exit is at row 2, column 7. Open ways: right, down and left.',
    );
    expect(draw(newGame(corridorCat)).picture.alt).toContain('Cat: row 1, column 3.');
  });
});

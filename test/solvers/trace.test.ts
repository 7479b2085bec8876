import { describe, expect, it } from 'vitest';
import { isWall } from '../../src/engine/maze/maze.js';
import { phrase } from '../../src/engine/phrase.js';
import { finalTrace, Trace } from '../../src/engine/solvers/trace.js';
import { pack } from '../../src/engine/solvers/walk.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { drawn } from '../support/mazes.js';

const GLYPHS = { untouched: '.', route: '*', spent: '-' };

function marksOf(maze, trace) {
  const glyphOf = (_, tile) => (isWall(maze, tile) ? '#' : GLYPHS[trace.markAt(tile)]);
  return Array.from(maze.kinds, glyphOf)
    .join('')
    .match(new RegExp(`.{${maze.width}}`, 'g'));
}

const ratThrough = (maze, ...tiles) =>
  pack(maze, {
    steps: tiles.map((tile) => ({ tile, heading: 'up', reason: phrase('reason-walks-up') })),
    outcome: 'no-exit',
  });

const fork = drawn('S..E', '#.##', '#.##');

describe("a rat's trace", () => {
  it('begins with only the start on the route', () => {
    expect(marksOf(fork, new Trace(fork, walkOf(fork, 'right-hand')))).toEqual([
      '*...',
      '#.##',
      '#.##',
    ]);
  });

  it('keeps a junction that it returns to on the route', () => {
    const trace = new Trace(fork, walkOf(fork, 'right-hand'));
    expect(marksOf(fork, trace.advanceTo(3))).toEqual(['**..', '#*##', '#*##']);
    expect(marksOf(fork, trace.advanceTo(5))).toEqual(['**..', '#-##', '#-##']);
    expect(trace.route).toEqual([0, 1]);
  });

  it('spends a whole loop on closing it', () => {
    const room = drawn('S..', '...');
    expect(marksOf(room, finalTrace(room, ratThrough(room, 0, 1, 2, 5, 4, 1)))).toEqual([
      '**-',
      '.--',
    ]);
  });

  it('makes a spent tile route again on entering it', () => {
    const corridor = drawn('S...');
    const trace = new Trace(corridor, ratThrough(corridor, 0, 1, 2, 1, 0, 1));
    expect(marksOf(corridor, trace.advanceTo(4))).toEqual(['*--.']);
    expect(marksOf(corridor, trace.advanceTo(5))).toEqual(['**-.']);
  });

  it('goes neither past the last step nor back', () => {
    const walk = walkOf(fork, 'right-hand');
    expect(new Trace(fork, walk).advanceTo(99).advanceTo(1).step.tile).toBe(fork.exits[0]);
  });
});

describe("a flood's trace", () => {
  it('shows the route only at the last step', () => {
    const trace = new Trace(fork, walkOf(fork, 'bfs'));
    expect(marksOf(fork, trace.advanceTo(3))).toEqual(['---.', '#-##', '#.##']);
    expect(trace.route).toEqual([]);
    expect(marksOf(fork, trace.advanceTo(4))).toEqual(['****', '#-##', '#.##']);
  });

  it('has no route where no exit can be reached', () => {
    const shut = drawn('S.#E');
    expect(marksOf(shut, finalTrace(shut, walkOf(shut, 'bfs')))).toEqual(['--#.']);
  });
});

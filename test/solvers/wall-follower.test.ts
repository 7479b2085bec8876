import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isWall, makeMaze, openWays, positionOf } from '../../src/engine/maze/maze.js';
import { shortestRoute } from '../../src/engine/maze/routes.js';
import { leftHand, rightHand } from '../../src/engine/solvers/wall-follower.js';
import { english } from '../../src/words/languages.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';

const movesOf = (walk) => walk.steps.slice(1).map((step) => step.heading);

describe('the first heading', () => {
  it.each([
    ['up', ['...', '.S#', '...']],
    ['right', ['...', '.S.', '.#.']],
    ['down', ['...', '#S.', '...']],
    ['left', ['.#.', '.S.', '...']],
  ])('is %s when that puts the only wall on its right', (heading, rows) => {
    expect(rightHand(drawn(...rows)).steps[0].heading).toBe(heading);
  });

  it.each([
    ['up', ['.#.', '#S#', '.#.']],
    ['right', ['.#.', '#S.', '.#.']],
    ['down', ['.#.', '#S.', '...']],
  ])('is %s when that is the first of several that would do', (heading, rows) => {
    expect(rightHand(drawn(...rows)).steps[0].heading).toBe(heading);
  });

  it('counts the outside of the grid as wall', () => {
    expect(rightHand(drawn('..', 'S.', '..')).steps[0].heading).toBe('down');
  });
});

describe('a step', () => {
  it.each([
    ['down', /turns right/, ['##.#', '#S..', '##.#']],
    ['right', /straight ahead/, ['##.#', '#S..', '####']],
    ['up', /turns left/, ['##.#', '#S.#', '####']],
    ['left', /turns back/, ['####', '#S.#', '####']],
  ])('after one to the right goes %s when that is the first way open', (heading, reason, rows) => {
    const step = rightHand(drawn(...rows)).steps[2];
    expect([step.heading, english(step.reason)]).toEqual([heading, expect.stringMatching(reason)]);
  });
});

describe('with no wall beside it', () => {
  it('walks upward until a wall is ahead, then turns away from its hand', () => {
    const room = drawn('E...E', '.....', '..S..', '.....');
    expect(movesOf(rightHand(room))).toEqual(['up', 'up', 'left', 'left']);
    expect(movesOf(leftHand(room))).toEqual(['up', 'up', 'right', 'right']);
  });

  it('stops on an exit on the way up', () => {
    const walk = rightHand(drawn('...', '.E.', '.S.', '...'));
    expect([movesOf(walk), walk.outcome]).toEqual([['up'], 'escaped']);
  });

  it('stops after one lap, though it never sees the start again', () => {
    const walk = rightHand(drawn('...', '.S.', '...'));
    expect([movesOf(walk).length, walk.outcome]).toEqual([1 + 8, 'no-exit']);
  });
});

describe('the end', () => {
  it('does not come from merely passing the start', () => {
    const walk = rightHand(drawn('E.S..'));
    expect(movesOf(walk)).toEqual(['right', 'right', 'left', 'left', 'left', 'left']);
    expect(walk.outcome).toBe('escaped');
  });

  it('comes just before the first move would repeat', () => {
    const walk = rightHand(drawn('.S.#E'));
    expect(movesOf(walk)).toEqual(['right', 'left', 'left', 'right']);
    expect(walk.outcome).toBe('no-exit');
  });

  it('comes at once for a rat that is walled in', () => {
    expect(rightHand(drawn('S#E'))).toMatchObject({ steps: [{ tile: 0 }], outcome: 'no-exit' });
  });

  it('is circling when the exit is away from the wall that it holds', () => {
    expect(rightHand(drawn('S..', '.E.', '...')).outcome).toBe('circling');
  });
});

/** `anyMaze`'s walls inside a closed border, with a gap for the start and one for the exit. */
const borderedMaze = anyMaze.chain((inner) => {
  const grid = { width: inner.width + 2, height: inner.height + 2 };
  const edgesAt = (tile) => {
    const { row, column } = positionOf(grid, tile);
    return Number(row % (grid.height - 1) === 0) + Number(column % (grid.width - 1) === 0);
  };
  const isWallAt = (tile) => {
    const { row, column } = positionOf(grid, tile);
    return edgesAt(tile) > 0 || isWall(inner, (row - 1) * inner.width + column - 1);
  };
  const sides = [...Array(grid.width * grid.height).keys()].filter((tile) => edgesAt(tile) === 1);
  return fc
    .shuffledSubarray(sides, { minLength: 2, maxLength: 2 })
    .map(([start, exit]) => makeMaze({ ...grid, isWall: isWallAt, start, exits: [exit] }));
});

describe('in any maze', () => {
  it.each([
    ['right', rightHand],
    ['left', leftHand],
  ])('the %s hand gets out if start and exit are joined gaps in the border', (_, solver) => {
    const getsOut = (maze) => {
      fc.pre(shortestRoute(maze) !== null);
      expect(solver(maze).outcome).toBe('escaped');
    };
    fc.assert(fc.property(borderedMaze, getsOut), SEEDED);
  });

  it('the left hand mirrors the right, from a start with one way out', () => {
    const mirrors = (maze) => {
      fc.pre(openWays(maze, maze.start).length === 1);
      const flip = (tile) => tile + maze.width - 1 - 2 * (tile % maze.width);
      const mirrored = makeMaze({
        ...maze,
        isWall: (tile) => isWall(maze, flip(tile)),
        start: flip(maze.start),
        exits: maze.exits.map(flip),
      });
      const [left, right] = [leftHand(maze), rightHand(mirrored)];
      expect(left.steps.map(({ tile }) => tile)).toEqual(right.steps.map(({ tile }) => flip(tile)));
      expect(left.outcome).toBe(right.outcome);
    };
    fc.assert(fc.property(anyMaze, mirrors), SEEDED);
  });
});

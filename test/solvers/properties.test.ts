import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { beside, isExit, openNeighbours, stepFrom } from '../../src/engine/maze/maze.js';
import { distancesFrom } from '../../src/engine/maze/routes.js';
import { SOLVER_NAMES, SOLVERS } from '../../src/engine/solvers/index.js';
import { finalTrace } from '../../src/engine/solvers/trace.js';
import { pack } from '../../src/engine/solvers/walk.js';
import { english } from '../../src/words/languages.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';

function forAnyWalk(solver, check) {
  const property = fc.property(anyMaze, (maze) => check(SOLVERS[solver](maze), maze));
  fc.assert(property, { ...SEEDED, numRuns: 100 });
}

const reachable = (maze) => distancesFrom([maze.start], (tile) => openNeighbours(maze, tile));
const stepsToExit = (maze) =>
  Math.min(...maze.exits.map((exit) => reachable(maze).get(exit) ?? Infinity));
const canGetOut = (maze) => stepsToExit(maze) < Infinity;
const tilesOf = (walk) => walk.steps.map((step) => step.tile);

describe.each(SOLVER_NAMES)('%s', (solver) => {
  it('begins at the start and stops within four steps a tile', () => {
    forAnyWalk(solver, (walk, maze) => {
      expect(walk.steps[0].tile).toBe(maze.start);
      expect(walk.steps.length).toBeLessThanOrEqual(4 * maze.kinds.length);
    });
  });

  it('gives a sentence for every step', () => {
    forAnyWalk(solver, (walk) => {
      expect(walk.steps.filter(({ reason }) => !/^[A-Z].+\.$/.test(english(reason)))).toEqual([]);
    });
  });

  it('stops on the first exit that it meets, and names its outcome truly', () => {
    forAnyWalk(solver, (walk, maze) => {
      const metAt = tilesOf(walk).findIndex((tile) => isExit(maze, tile));
      if (walk.outcome === 'escaped') expect(metAt).toBe(walk.steps.length - 1);
      else expect([metAt, walk.outcome]).toEqual([-1, canGetOut(maze) ? 'circling' : 'no-exit']);
    });
  });

  it('leaves a route that is a simple path from the start to where it ends', () => {
    forAnyWalk(solver, (walk, maze) => {
      const trace = finalTrace(maze, pack(maze, walk));
      const { route } = trace;
      const marked = [...maze.kinds.keys()].filter((tile) => trace.markAt(tile) === 'route');
      expect(route.toSorted((a, b) => a - b)).toEqual(marked);
      if (walk.route?.length === 0) return;
      expect([route[0], route.at(-1)]).toEqual([maze.start, trace.step.tile]);
      const follows = (tile, before) => openNeighbours(maze, route[before]).includes(tile);
      expect(route.slice(1).every(follows)).toBe(true);
    });
  });
});

describe.each(['right-hand', 'left-hand', 'tremaux', 'dfs', 'pledge'])('the %s rat', (solver) => {
  it('moves one tile the way that it then faces, and never into a wall', () => {
    forAnyWalk(solver, ({ steps }, maze) => {
      const moves = steps.slice(1);
      const legal = moves.map(({ heading }, before) => stepFrom(maze, steps[before].tile, heading));
      expect(moves.map((move) => move.tile)).toEqual(legal);
    });
  });
});

describe.each(['tremaux', 'dfs', 'bfs', 'astar', 'dead-ends'])(
  'the complete solver %s',
  (solver) => {
    it('finds an exit exactly when one can be reached', () => {
      forAnyWalk(solver, (walk, maze) => {
        expect(walk.outcome).toBe(canGetOut(maze) ? 'escaped' : 'no-exit');
      });
    });

    it('gives up only after seeing every tile that it can reach', () => {
      forAnyWalk(solver, (walk, maze) => {
        if (!canGetOut(maze))
          expect(new Set(tilesOf(walk))).toEqual(new Set(reachable(maze).keys()));
      });
    });
  },
);

it('dfs walks as the recursive function of the textbooks does', () => {
  forAnyWalk('dfs', (walk, maze) => {
    const tiles = [maze.start];
    const search = (tile) =>
      isExit(maze, tile) ||
      openNeighbours(maze, tile).some((next) => {
        if (tiles.includes(next)) return false;
        tiles.push(next);
        if (search(next)) return true;
        tiles.push(tile);
        return false;
      });
    search(maze.start);
    expect(tilesOf(walk)).toEqual(tiles);
  });
});

it('pledge finds any exit on the edge of the grid, from anywhere', () => {
  forAnyWalk('pledge', (walk, maze) => {
    const isOnEdge = (tile) => DIRECTIONS.some((way) => beside(maze, tile, way) === undefined);
    if (maze.exits.some((exit) => isOnEdge(exit) && reachable(maze).has(exit))) {
      expect(walk.outcome).toBe('escaped');
    }
  });
});

it('pledge lets go of a wall only when its turns are undone, not whenever it faces up', () => {
  const hook = drawn(
    '.......E',
    '.#####..',
    '.#...#..',
    '.#.S.#..',
    '.#.###..',
    '.#......',
    '.###....',
    '........',
  );
  const { steps, outcome } = SOLVERS.pledge(hook);
  expect([outcome, SOLVERS['right-hand'](hook).outcome]).toEqual(['escaped', 'circling']);
  expect(english(steps[2].reason)).toMatch(/^It meets a wall.* Left turns to undo: 1\.$/);
});

it('dead-ends fills all of a maze with no loops but its route', () => {
  const maze = generate(parseCode('wilson-21x15-brie'));
  const walk = SOLVERS['dead-ends'](maze);
  const filled = tilesOf(walk).slice(1, -1);
  expect([...filled, ...walk.route].sort()).toEqual([...reachable(maze).keys()].sort());
});

it.each(['tremaux', 'dfs'])('%s ends at the start when there is no way out', (solver) => {
  forAnyWalk(solver, (walk, maze) => {
    if (!canGetOut(maze)) expect(tilesOf(walk).at(-1)).toBe(maze.start);
  });
});

describe.each(['bfs', 'astar', 'dead-ends'])('the %s flood', (solver) => {
  it('gives a shortest route', () => {
    forAnyWalk(solver, (walk, maze) => {
      if (canGetOut(maze)) expect(walk.route.length - 1).toBe(stepsToExit(maze));
    });
  });

  it('explores no tile twice', () => {
    forAnyWalk(solver, (walk) => {
      expect(new Set(tilesOf(walk)).size).toBe(walk.steps.length);
    });
  });
});

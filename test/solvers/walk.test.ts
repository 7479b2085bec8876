import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { isJunction, makeMaze } from '../../src/engine/maze/maze.js';
import { follow, wholeOf, windowOn } from '../../src/engine/maze/window.js';
import { control, newRun } from '../../src/engine/run/run.js';
import { runScene, traceScene } from '../../src/engine/run/run-scene.js';
import { SOLVER_NAMES, SOLVERS } from '../../src/engine/solvers/index.js';
import { describeOutcome } from '../../src/engine/solvers/outcome.js';
import { Trace } from '../../src/engine/solvers/trace.js';
import { bytesOf, lastStepOf, stepAt } from '../../src/engine/solvers/walk.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { isInView } from '../../src/looks/framing.js';
import { english } from '../../src/words/languages.js';
import { anyMaze, drawn, SEEDED } from '../support/mazes.js';

const FEW = { ...SEEDED, numRuns: 30 };
const huge = generate(parseCode('huge-brie'));

describe('a packed walk', () => {
  it.each(SOLVER_NAMES)('gives back the steps of %s, after a trip from a worker', (solver) => {
    const keeps = (maze) => {
      const walk = structuredClone(walkOf(maze, solver));
      const steps = Array.from(walk.tiles, (_, number) => stepAt(walk, number));
      const told = ({ tile, heading, reason }) => [tile, heading, english(reason)];
      expect(steps.map(told)).toEqual(SOLVERS[solver](maze).steps.map(told));
    };
    fc.assert(fc.property(anyMaze, keeps), FEW);
  });

  it("knows a rat's marks and route at any step, as a replay would", () => {
    const agrees = (maze, solver) => {
      const walk = walkOf(maze, solver);
      const marks = Array.from(maze.kinds, () => 'untouched');
      const route = [];
      for (const [number, tile] of walk.tiles.entries()) {
        if (!route.includes(tile)) route.push(tile);
        for (const left of route.splice(route.indexOf(tile) + 1)) marks[left] = 'spent';
        marks[tile] = 'route';
        const trace = new Trace(maze, walk).advanceTo(number);
        const shown = marks.map((_, at) => trace.markAt(at));
        expect(`${trace.route} ${shown}`).toBe(`${route} ${marks}`);
      }
    };
    fc.assert(fc.property(anyMaze, fc.constantFrom('left-hand', 'dfs', 'pledge'), agrees), FEW);
  });

  it('holds A* over the whole of the largest room in under a megabyte', () => {
    const room = makeMaze({ width: 255, height: 255, start: 0, exits: [], isWall: () => false });
    const walk = walkOf(room, 'astar');
    expect(lastStepOf(walk)).toBe(255 * 255 - 1);
    expect(bytesOf(walk)).toBeGreaterThan(walk.tiles.byteLength);
    expect(bytesOf(walk)).toBeLessThan(2 ** 20);
  });

  it('goes from each junction to the next', () => {
    const walk = walkOf(huge, 'right-hand');
    const stops = [];
    for (let run = newRun(huge, 'right-hand', walk, 'paused'); run.status === 'paused'; ) {
      run = control(run, 'junction');
      stops.push(run.step);
    }
    const junctions = [...walk.tiles.keys()].filter((step) => isJunction(huge, walk.tiles[step]));
    expect(stops).toEqual([...junctions, lastStepOf(walk)]);
  });
});

describe('on a board', () => {
  it('the window follows a rat', () => {
    const walk = walkOf(huge, 'tremaux');
    let window = windowOn(huge, huge.start);
    for (const [step, tile] of walk.tiles.entries()) {
      window = follow(window, huge, tile);
      expect(runScene(huge, walk, step)).toMatchObject({ window, focus: tile });
    }
  });

  it.each(['bfs', 'astar', 'dead-ends'])('%s keeps its tile in view, and ends there', (solver) => {
    const walk = walkOf(huge, solver);
    const isSeen = (tile, step) => {
      const { window, focus } = runScene(huge, walk, step);
      return focus === tile && isInView(huge, window, tile);
    };
    expect(walk.tiles.every(isSeen)).toBe(true);
    expect(stepAt(walk, walk.tiles.length).reason.code).toMatch(/flood-arrives|only-route-left/);
  });

  it("a flood's tile is marked, though not in the terminal", () => {
    const walk = walkOf(huge, 'bfs');
    expect(runScene(huge, walk, 9).pieces).toEqual([{ kind: 'probe', tile: stepAt(walk, 9).tile }]);
    expect(traceScene(huge, new Trace(huge, walk).advanceTo(9), wholeOf(huge)).pieces).toEqual([]);
  });
});

it.each([
  ['no exit to reach', 'right-hand', ['S..']],
  ['the exit is walled off', 'right-hand', ['S.#E']],
  ['The search gave up after 1 step: the exit is walled off', 'bfs', ['S.#E']],
  ['round the outer wall', 'right-hand', ['S....', '.....', '..E..', '.....', '.....']],
  ['round the outer wall', 'pledge', ['#####', '#S..#', '#.E.#', '#...#', '#####']],
  ['round the outer wall', 'left-hand', ['S.......', '.E....#.', '........']],
  ['circling an island', 'right-hand', ['S....', '..#..', '..E..', '.....', '.....']],
  ['circling an island', 'right-hand', ['....E', '.....', '.S#..', '.....', '.....']],
])('the ending says "%s" of %s in %j', (words, solver, rows) => {
  const maze = drawn(...rows);
  expect(english(describeOutcome(maze, walkOf(maze, solver)))).toContain(words);
});

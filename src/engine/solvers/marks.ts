import type { Maze, Tile } from '../maze/maze.js';
import { type Column, columnOf } from './column.js';
import type { Journal } from './solver.js';

/** `spent` is what a rat backed out of, or what a flood explored. */
export type Mark = 'untouched' | 'route' | 'spent';

/** Each tile's history, so that its mark at any step is known without a replay. */
export interface Marks {
  /** For each tile, its last change. Changes are numbered from 1, and 0 is none. */
  readonly latest: Column;
  /** For each change, the one before it on the same tile. */
  readonly earlier: Column;
  /** For each change, twice its step, plus one if it put the tile on the route. */
  readonly changes: Column;
  /** For each step of a rat, the step that entered the tile behind it on its route. */
  readonly behind: Column;
}

type SetMark = (step: number, tile: Tile, mark: 'route' | 'spent') => void;

export function packMarks(maze: Maze, { steps, route, line }: Journal): Marks {
  const latest = new Array<number>(maze.kinds.length).fill(0);
  const [earlier, changes] = [[0], [0]];
  const setMark: SetMark = (step, tile, mark) => {
    earlier.push(latest[tile] ?? 0);
    latest[tile] = changes.push(2 * step + Number(mark === 'route')) - 1;
  };

  let behind: number[] = [];
  if (line) {
    for (const [step, { path }] of line.entries()) {
      for (const tile of path) setMark(step, tile, 'route');
    }
  } else if (route) {
    for (const [step, { tile }] of steps.entries()) setMark(step, tile, 'spent');
    for (const tile of route) setMark(steps.length - 1, tile, 'route');
  } else behind = markRat(steps, setMark);

  return {
    latest: columnOf(latest),
    earlier: columnOf(earlier),
    changes: columnOf(changes),
    behind: columnOf(behind),
  };
}

/** Coming back to a tile of its route spends all of the route beyond that tile. */
function markRat(steps: Journal['steps'], setMark: SetMark): number[] {
  const route: { tile: Tile; step: number }[] = [];
  const onRoute = new Map<Tile, number>();
  return steps.map(({ tile }, step) => {
    const place = onRoute.get(tile);
    if (place === undefined) {
      onRoute.set(tile, route.push({ tile, step }) - 1);
      setMark(step, tile, 'route');
    } else {
      for (const backedOutOf of route.splice(place + 1)) {
        onRoute.delete(backedOutOf.tile);
        setMark(step, backedOutOf.tile, 'spent');
      }
    }
    return route.at(-2)?.step ?? 0;
  });
}

export function markAt({ latest, earlier, changes }: Marks, tile: Tile, step: number): Mark {
  for (let change = latest[tile]; change; change = earlier[change]) {
    const made = changes[change] ?? 0;
    if (made >> 1 <= step) return made & 1 ? 'route' : 'spent';
  }
  return 'untouched';
}

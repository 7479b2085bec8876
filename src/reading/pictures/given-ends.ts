import { type Tile, tileAt } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import { makePointer, type Pointer, parseLegend } from '../legend.js';
import type { LikelyEnds, Pair } from './ends.js';
import type { Plan } from './votes.js';

/** The ends that a legend names. */
interface Given {
  readonly start?: Tile;
  readonly exit?: Tile;
}

export function givenEnds(plan: Plan, text: string): Given | Problem {
  const legend = parseLegend(text);
  if (legend instanceof Problem) return legend;
  const { start: from, exit: to, ...rest } = legend;
  if (Object.values(rest).some(Boolean)) return new Problem('picture-legend');
  const start = from === undefined ? from : tilePointedAt(plan, from, 'start');
  if (start instanceof Problem) return start;
  const exit = to === undefined ? to : tilePointedAt(plan, to, 'exit');
  if (exit instanceof Problem) return exit;
  return start !== undefined && start === exit ? new Problem('picture-same-tile') : { start, exit };
}

function tilePointedAt(plan: Plan, pointer: Pointer, end: keyof Given): Tile | Problem {
  if (typeof pointer === 'string') return new Problem('picture-legend');
  const [{ width, height }, position] = [plan, makePointer(pointer)];
  const tile = tileAt(plan, pointer.row, pointer.column);
  if (tile === undefined) return new Problem(`legend-outside-${end}`, { position, width, height });
  return plan.walls[tile] ? new Problem('picture-end-on-wall', { position }) : tile;
}

/** An end that the legend gives takes the place of the one that was found. */
export function withGiven({ pairs, areClear }: LikelyEnds, { start, exit }: Given): LikelyEnds {
  if (start !== undefined && exit !== undefined) return { pairs: [[start, exit]], areClear: true };
  const replaced = pairs.map(([first, second]): Pair => {
    if (start !== undefined) return [start, second === start ? first : second];
    return exit === undefined ? [first, second] : [first === exit ? second : first, exit];
  });
  return { pairs: replaced, areClear };
}

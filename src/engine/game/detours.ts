import { rulesOf } from '../rules/index.js';
import type { State } from '../rules/rules.js';
import type { Game } from './game.js';
import { retrace } from './history.js';

/**
 * For each move in a game's history, whether it was part of a detour: the player later came back
 * to where it began, on foot or by taking it back. It owes nothing to the solution.
 */
export function detoursOf({ maze, history }: Pick<Game, 'maze' | 'history'>): boolean[] {
  const rules = rulesOf(maze);
  const isDetour: boolean[] = [];
  /** The positions so far with every detour cut out, each with how many moves had been made. */
  const way = [{ key: rules.key(maze, history.from), moves: 0 }];
  const reach = (state: State) => {
    const key = rules.key(maze, state);
    const earlier = way.findLast((each) => each.key === key);
    if (!earlier) return void way.push({ key, moves: isDetour.length });
    way.length = way.indexOf(earlier) + 1;
    isDetour.fill(true, earlier.moves);
  };

  const { presses } = retrace(maze, history);
  const undone = new Set(presses.map((press) => press.undone));
  for (const press of presses) {
    const { action, moved, to } = press;
    // The moves before a restart that was undone still stand.
    if (action === 'restart' && undone.has(press))
      way.push({ key: rules.key(maze, to), moves: isDetour.length });
    else if (moved.length === 0) reach(to);
    for (const { state } of moved) {
      isDetour.push(false);
      reach(state);
    }
  }
  return isDetour;
}

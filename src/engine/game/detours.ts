import { rulesOf } from '../rules/index.js';
import type { State } from '../rules/rules.js';
import type { Game } from './game.js';
import { entriesOf, replay } from './history.js';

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
    const earlier = way.find((each) => each.key === key);
    if (!earlier) return void way.push({ key, moves: isDetour.length });
    way.length = way.indexOf(earlier) + 1;
    isDetour.fill(true, earlier.moves);
  };

  let afterPresses = [history.from];
  const position = () => afterPresses.at(-1) ?? history.from;
  for (const { at, action } of entriesOf(history)) {
    if (typeof action === 'string') {
      afterPresses = action === 'undo' ? afterPresses.slice(0, -1) : [rules.start(maze)];
      reach(position());
      continue;
    }
    const presses = action.map((move) => ({ at, action: [move] }));
    const states = replay(maze, { from: position(), presses }).map(({ state }) => state);
    for (const state of states) {
      isDetour.push(false);
      reach(state);
    }
    afterPresses.push(...states.slice(-1));
  }
  return isDetour;
}

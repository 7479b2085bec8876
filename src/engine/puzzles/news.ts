import type { Game } from '../game/game.js';
import { lastEventsOf } from '../game/history.js';
import type { Maze } from '../maze/maze.js';
import { NEWS, PIECES } from '../parts/index.js';
import { type Phrase, phrase } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import { partsOf } from './pieces.js';

/** One short sentence for each of a puzzle's parts. */
export function describeRules(maze: Maze): Phrase[] {
  return partsOf(maze).map((part) => phrase(`puzzle-rule-${part}`));
}

/** What the last press caused, in order, as whole sentences. Of a repeated event, only the last. */
export function newsOf({
  maze,
  state,
  history,
}: Pick<Game, 'maze' | 'state' | 'history'>): Phrase[] {
  // This is read from the position, as undoing a restart can lead back to it with no event.
  const catcher = rulesOf(maze)
    .pieces(maze, state)
    .findLast(({ kind, tile }) => tile === state.player && PIECES[kind].catches);
  if (catcher) return [phrase(`news-caught-by-${catcher.kind}`)];
  const events = lastEventsOf(maze, history).filter(({ name }) => NEWS.includes(name));
  return events
    .filter((event) => event === events.findLast(({ name }) => name === event.name))
    .map(({ name, count }) => phrase(`news-${name}`, { count }));
}

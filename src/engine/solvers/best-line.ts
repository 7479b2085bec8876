import type { Direction } from '../maze/direction.js';
import type { Maze } from '../maze/maze.js';
import { NEWS } from '../parts/index.js';
import { type Phrase, Problem, phrase } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import type { Move, Moved } from '../rules/rules.js';
import { bestLine } from '../search.js';
import type { Solver, Step } from './solver.js';

/** The rat plays a puzzle in the fewest moves. A step is one move, however far it goes. */
export const playBestLine: Solver = (maze) => {
  const rules = rulesOf(maze);
  const moves = bestLine(maze) ?? [];
  let state = rules.start(maze);
  let heading: Direction = moves.find((move) => move !== 'wait') ?? 'up';
  const opening = phrase('reason-line-begins', { moves: moves.length });
  const steps: [Step, ...Step[]] = [{ tile: state.player, heading, reason: opening }];
  const line: Moved[] = [{ state, path: [state.player], events: [] }];

  for (const move of moves) {
    const moved = rules.move(maze, state, move);
    if (moved instanceof Problem) throw new RangeError('The best line has an illegal move.');
    if (move !== 'wait') heading = move;
    steps.push({ tile: moved.state.player, heading, reason: reasonFor(maze, move, moved) });
    line.push(moved);
    state = moved.state;
  }
  return { steps, line, outcome: moves.length > 0 ? 'escaped' : 'no-exit' };
};

/** It tells the move's latest news, else the first thing that it caused, else where it leads. */
function reasonFor(maze: Maze, move: Move, { state, path, events }: Moved): Phrase {
  const rules = rulesOf(maze);
  const way = phrase(`move-${move}`);
  if (rules.outcome(maze, state) === 'won') return phrase('reason-line-wins', { way });
  const news = events.findLast(({ name }) => NEWS.includes(name));
  if (move === 'wait') {
    if (!news) return phrase('reason-line-waits');
    return phrase('reason-line-waits-for', {
      news: phrase(`news-${news.name}`, { count: news.count }),
    });
  }
  const event = news ?? events[0];
  if (event) return phrase(`reason-${event.name}`, { way, count: event.count, tiles: path.length });
  // Only where there is nothing to dodge or to push does every step lead towards a goal.
  if (!rules.allowsDash) return phrase('reason-line-goes', { way });
  const isBarred = rules.pieces(maze, state).length > 0;
  return phrase(isBarred ? 'reason-line-to-cheese' : 'reason-line-to-exit', { way });
}

import { type History, replay, retrace } from '../../engine/game/history.js';
import type { Maze } from '../../engine/maze/maze.js';
import { rulesOf } from '../../engine/rules/index.js';
import type { Moved, State } from '../../engine/rules/rules.js';
import { bestLine } from '../../engine/search.js';

/** From `at` milliseconds into a game, this was the position. */
interface Moment {
  readonly at: number;
  readonly state: State;
}

/** Oldest first, from 0. */
export type Timeline = readonly [Moment, ...Moment[]];

/** The tiles of one press are run through just before it, at this pace if there is time. */
const MS_A_TILE = 150;

/** Every press at its time, those that were taken back too. */
export function timelineOf(maze: Maze, history: History): Timeline {
  const moments: [Moment, ...Moment[]] = [{ at: 0, state: rulesOf(maze).start(maze) }];
  let before = 0;
  for (const { at, moved, to } of retrace(maze, history).presses) {
    const states = moved.length > 0 ? statesAlong(moved) : [to];
    const pace = Math.min(MS_A_TILE, Math.max(0, at - before) / states.length);
    for (const [index, state] of states.entries()) {
      moments.push({ at: at - (states.length - 1 - index) * pace, state });
    }
    before = at;
  }
  return moments;
}

/** A best line, walked at an even pace. */
export function perfectTimeline(maze: Maze, finishedAt: number): Timeline {
  const start = rulesOf(maze).start(maze);
  const states = statesAlong(replay(maze, start, bestLine(maze) ?? []));
  const timed = (state: State, index: number) => ({
    at: ((index + 1) * finishedAt) / states.length,
    state,
  });
  return [{ at: 0, state: start }, ...states.map(timed)];
}

export function stateAt(timeline: Timeline, time: number): State {
  return (timeline.findLast(({ at }) => at <= time) ?? timeline[0]).state;
}

/** One for each tile entered, so that a slide is seen to slide, and one for a wait. */
function statesAlong(moved: readonly Moved[]): State[] {
  return moved.flatMap(({ state, path }) => [
    ...path.slice(0, -1).map((player) => ({ ...state, player })),
    state,
  ]);
}

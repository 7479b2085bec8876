import type { History } from '../../engine/game/history.js';
import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import type { Say } from '../../words/say.js';
import { perfectTimeline, timelineOf } from '../replay.js';
import { Canvas } from './canvas.js';
import { card } from './card.js';
import { encodeGif } from './gif.js';
import { drawEntry, widthOfEntry } from './icons.js';
import { MARGIN } from './layout.js';
import { Painter } from './painter.js';
import { INK, PALETTE } from './palette.js';
import type { Picture } from './picture.js';
import { bareScene } from './preview.js';
import { paintRace, type Runner } from './race-frame.js';
import { RACER_COLOURS } from './racer-colours.js';

export { RACER_COLOURS };

/** Times are in milliseconds since the race began, as in the history. */
export interface Racer {
  readonly history: History;
  readonly finishedAt?: number;
}

const LONGEST_SECONDS = 13.5;
/** Rats far apart make every frame a large one, so there are few. */
const FRAMES_A_SECOND = 8;
const CLOCK = { scale: 4, ink: INK.white };
const CLOCK_HEIGHT = 44;

/** Racer number n is drawn in `RACER_COLOURS[n]`. The film ends when the last person stops. */
export function drawRace(
  maze: Maze,
  racers: readonly Racer[],
  say: Say,
  rat?: { finishedAt: number },
): Picture {
  const runners = RACER_COLOURS.flatMap(({ colour, letter }, index): Runner[] => {
    const racer = racers[index];
    return racer
      ? [{ timeline: timelineOf(maze, racer.history), ink: PALETTE.indexOf(colour), letter }]
      : [];
  });
  const ends = [
    ...runners.map(({ timeline }) => timeline.at(-1)?.at),
    ...racers.map((racer) => racer.finishedAt),
  ];
  // With nobody moving, there is only the rat to watch.
  const lastAt = Math.max(0, ...ends.map((at) => at ?? 0)) || (rat?.finishedAt ?? 0);
  if (rat) runners.push({ timeline: perfectTimeline(maze, rat.finishedAt), ink: INK.white });

  const painter = new Painter(bareScene(maze), wholeOf(maze));
  const seconds = Math.min(LONGEST_SECONDS, lastAt / 1000);
  const lastStep = Math.ceil(seconds * FRAMES_A_SECOND);
  const bytes = encodeGif({
    frameAt(step) {
      const time = step === 0 ? 0 : (step * lastAt) / lastStep;
      return card([underClock(paintRace(painter, maze, runners, time), time)], 1);
    },
    lastStep,
    seconds: Math.max(1, seconds),
    tiles: maze.kinds.length,
  });
  const finishers = racers.filter(({ finishedAt }) => finishedAt !== undefined).length;
  const args = { width: maze.width, height: maze.height, racers: racers.length, finishers };
  return { name: 'race.gif', bytes, alt: say('alt-race', args) };
}

function underClock(painted: Canvas, time: number): Canvas {
  const seconds = Math.floor(time / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const width = Math.max(painted.width, MARGIN + widthOfEntry('000:00') * CLOCK.scale);
  const panel = new Canvas(width, CLOCK_HEIGHT + painted.height, INK.card);
  drawEntry(panel, 'clock', text, { x: MARGIN, y: 10 }, CLOCK);
  panel.paste(painted, { x: 0, y: CLOCK_HEIGHT });
  return panel;
}

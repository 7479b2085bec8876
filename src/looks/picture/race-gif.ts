import type { History } from '../../engine/game/history.js';
import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { bareScene } from '../../engine/scene.js';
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
import { paintRace, type Runner } from './race-frame.js';
import { RACER_COLOURS } from './racer-colours.js';

/** Times are in milliseconds since the race began, as in the history. */
export interface Racer {
  /** Its place in `RACER_COLOURS`. */
  readonly seat: number;
  readonly history: History;
  readonly finishedAt?: number;
}

/** The race may end before the rat finishes. */
export interface Rat {
  readonly finishedAt: number;
  readonly raceEndedAt: number;
}

const LONGEST_SECONDS = 13.5;
/** Rats far apart make every frame a large one, so there are few. */
const FRAMES_A_SECOND = 8;
const CLOCK = { scale: 4, ink: INK.white };
const CLOCK_HEIGHT = 44;

/** The film ends when the last rat stops. */
export function drawRace(maze: Maze, racers: readonly Racer[], say: Say, rat?: Rat): Picture {
  const runners = racers.flatMap(({ seat, history }): Runner[] => {
    const worn = RACER_COLOURS[seat];
    if (!worn) return [];
    const { colour, letter } = worn;
    return [{ timeline: timelineOf(maze, history), ink: PALETTE.indexOf(colour), letter }];
  });
  const lastAt = Math.max(
    rat ? Math.min(rat.finishedAt, rat.raceEndedAt) : 0,
    ...runners.map(({ timeline }) => timeline.at(-1)?.at ?? 0),
  );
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

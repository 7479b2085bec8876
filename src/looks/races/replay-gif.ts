import type { History } from '../../engine/game/history.js';
import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { bareScene } from '../../engine/scene.js';
import type { Say } from '../../words/say.js';
import { Canvas } from '../picture/canvas.js';
import { card } from '../picture/card.js';
import { encodeGif } from '../picture/gif.js';
import { drawEntry, widthOfEntry } from '../picture/icons.js';
import { MARGIN } from '../picture/layout.js';
import { Painter } from '../picture/painter.js';
import { INK } from '../picture/palette.js';
import type { Picture } from '../picture/picture.js';
import { coatOf } from './coats.js';
import { paintRace } from './replay-frame.js';
import { perfectTimeline, timelineOf } from './timeline.js';

/** A person's presses, or the time that the bot's own rat takes. */
export type Replayed = { readonly tag?: string } & (
  | { readonly isRat?: false; readonly history: History }
  | { readonly isRat: true; readonly timeMs: number }
);

/** Times are in milliseconds since the race began, as in a history. */
export interface Replay {
  readonly maze: Maze;
  /** In order of standing. */
  readonly shown: readonly Replayed[];
  readonly endedAt: number;
  /** How many people raced, and how many of them finished. */
  readonly racers: number;
  readonly finishers: number;
}

const LONGEST_SECONDS = 13.5;
/** Rats far apart make every frame a large one, so there are few. */
const FRAMES_A_SECOND = 8;
const CLOCK = { scale: 4, ink: INK.white };
const CLOCK_HEIGHT = 44;

/** The film ends when the last rat stops, or with the race. */
export function drawReplay({ maze, shown, endedAt, racers, finishers }: Replay, say: Say): Picture {
  const runners = shown.map((each, index) => ({
    timeline: each.isRat ? perfectTimeline(maze, each.timeMs) : timelineOf(maze, each.history),
    ink: coatOf(each, index),
    tag: each.tag,
  }));
  const stops = runners.map(({ timeline }) => timeline.at(-1)?.at ?? 0);
  const lastAt = Math.min(endedAt, Math.max(0, ...stops));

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
  const args = { width: maze.width, height: maze.height, racers, finishers };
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

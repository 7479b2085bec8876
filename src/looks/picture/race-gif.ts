import type { History } from '../../engine/game/history.js';
import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { rulesOf } from '../../engine/rules/index.js';
import type { Say } from '../../words/say.js';
import { perfectTimeline, stateAt, type Timeline, timelineOf } from '../replay.js';
import { Canvas, centreOf, type Rectangle } from './canvas.js';
import { card } from './card.js';
import { CAT, FED_CAT, FIGURE_INKS, PLAYER } from './figures.js';
import { drawText, widthOfText } from './font.js';
import { encodeGif } from './gif.js';
import { drawEntry, widthOfEntry } from './icons.js';
import { MARGIN } from './layout.js';
import { Painter } from './painter.js';
import { INK, type Ink, PALETTE } from './palette.js';
import type { Picture } from './picture.js';
import { bareScene } from './preview.js';
import { RACER_COLOURS } from './racer-colours.js';

export { RACER_COLOURS };

/** Times are in milliseconds since the race began, as in the history. */
export interface Racer {
  readonly history: History;
  readonly finishedAt?: number;
}

interface Runner {
  readonly timeline: Timeline;
  readonly ink: Ink;
  readonly letter?: string;
}

const LONGEST_SECONDS = 13.5;
const MS_A_STEP = 100;
const CLOCK = { scale: 4, ink: INK.white };
const CLOCK_HEIGHT = 44;

/** Where in a tile each rat keeps, in sixths of it, so that those who share one all show. */
const LANES = [
  [0, 0],
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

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
  const bytes = encodeGif({
    frameAt(step) {
      const time = step * MS_A_STEP;
      return card([underClock(paintRace(painter, maze, runners, time), time)], 1);
    },
    lastStep: Math.ceil(lastAt / MS_A_STEP),
    seconds: Math.min(LONGEST_SECONDS, Math.max(1, lastAt / 1000)),
    tiles: maze.kinds.length,
  });
  const finishers = racers.filter(({ finishedAt }) => finishedAt !== undefined).length;
  const args = { width: maze.width, height: maze.height, racers: racers.length, finishers };
  return { name: 'race.gif', bytes, alt: say('alt-race', args) };
}

/** Each racer has a cat of their own, and a cheese stays until all have eaten it. */
function paintRace(painter: Painter, maze: Maze, runners: readonly Runner[], time: number): Canvas {
  const positions = runners.map((runner, index) => {
    const state = stateAt(runner.timeline, time);
    const [across, down] = LANES[index % LANES.length] ?? LANES[0];
    const sixth = Math.ceil(painter.layout.tileSize / 6);
    const placeOf = (tile: number) => {
      const place = painter.layout.placeOf(tile);
      return { ...place, x: place.x + across * sixth, y: place.y + down * sixth };
    };
    return { ...runner, placeOf, player: state.player, pieces: rulesOf(maze).pieces(maze, state) };
  });
  const cheeses = positions.flatMap(({ pieces }) => pieces.filter(({ kind }) => kind === 'cheese'));
  const pieces = [...new Map(cheeses.map((cheese) => [cheese.tile, cheese])).values()];
  const canvas = painter.paint({ ...bareScene(maze), pieces });

  for (const { timeline, ink, placeOf } of positions) {
    const size = Math.ceil(painter.layout.tileSize / 6);
    for (const { state } of maze.puzzle ? [] : timeline.filter(({ at }) => at <= time)) {
      const { x, y } = centreOf(placeOf(state.player));
      canvas.fill({ x: x - (size >> 1), y: y - (size >> 1), width: size, height: size }, ink);
    }
  }
  for (const { ink, letter, placeOf, player, pieces } of positions.toReversed()) {
    const inks = { ...FIGURE_INKS, W: ink, c: ink, d: INK.fog };
    const cat = pieces.find(({ kind }) => kind === 'cat');
    if (cat?.tile !== player) painter.draw(canvas, PLAYER, placeOf(player), inks);
    if (cat) painter.draw(canvas, cat.tile === player ? FED_CAT : CAT, placeOf(cat.tile), inks);
    if (letter) drawTag(canvas, letter, placeOf(player), ink);
  }
  return canvas;
}

function drawTag(canvas: Canvas, letter: string, place: Rectangle, ink: Ink): void {
  const size = { width: 2 * widthOfText(letter) + 2, height: 18 };
  const x = Math.min(place.x + place.width - 4, canvas.width - size.width);
  const y = Math.max(0, place.y - 10);
  canvas.fill({ x, y, ...size }, ink);
  drawText(canvas, letter, { x: x + 2, y: y + 2 }, { scale: 2, ink: INK.floor });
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

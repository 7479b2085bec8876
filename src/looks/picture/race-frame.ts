import type { Maze } from '../../engine/maze/maze.js';
import { rulesOf } from '../../engine/rules/index.js';
import { bareScene } from '../../engine/scene.js';
import { stateAt, type Timeline } from '../replay.js';
import { type Canvas, centreOf, type Rectangle } from './canvas.js';
import { CAT, FED_CAT, FIGURE_INKS, PLAYER } from './figures.js';
import { drawLetters, widthOfText } from './font.js';
import type { Painter } from './painter.js';
import { INK, type Ink } from './palette.js';

export interface Runner {
  readonly timeline: Timeline;
  readonly ink: Ink;
  readonly letter?: string;
}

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

/** Each racer has a cat of their own, and a cheese stays until all have eaten it. */
export function paintRace(
  painter: Painter,
  maze: Maze,
  runners: readonly Runner[],
  time: number,
): Canvas {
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
    const past = maze.puzzle ? [] : timeline.filter(({ at }) => at <= time);
    for (const tile of new Set(past.map(({ state }) => state.player))) {
      const { x, y } = centreOf(placeOf(tile));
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
  drawLetters(canvas, letter, { x: x + 2, y: y + 2 }, { scale: 2, ink: INK.floor });
}

import type { Maze } from '../../engine/maze/maze.js';
import { rulesOf } from '../../engine/rules/index.js';
import { bareScene } from '../../engine/scene.js';
import { type Canvas, centreOf } from '../picture/canvas.js';
import { CAT, FED_CAT, FIGURE_INKS, PLAYER } from '../picture/figures.js';
import type { Painter } from '../picture/painter.js';
import { INK, type Ink } from '../picture/palette.js';
import { drawTags } from './tags.js';
import { stateAt, type Timeline } from './timeline.js';

export interface Runner {
  readonly timeline: Timeline;
  readonly ink: Ink;
  /** One character, which follows the rat about. */
  readonly tag?: string;
}

/** Where in a tile each rat keeps, in sixths of it, so that those who share one all show. */
const LANES = [
  [0, 0],
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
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
  for (const { ink, placeOf, player, pieces } of positions.toReversed()) {
    const inks = { ...FIGURE_INKS, W: ink, c: ink, d: INK.fog };
    const cat = pieces.find(({ kind }) => kind === 'cat');
    if (cat?.tile !== player) painter.draw(canvas, PLAYER, placeOf(player), inks);
    if (cat) painter.draw(canvas, cat.tile === player ? FED_CAT : CAT, placeOf(cat.tile), inks);
  }
  const tags = positions.flatMap(({ tag, ink, player }) =>
    tag ? [{ text: tag, ink, over: painter.layout.placeOf(player) }] : [],
  );
  drawTags(canvas, tags);
  return canvas;
}

import type { Maze, Piece } from '../../engine/maze/maze.js';
import { PIECES } from '../../engine/parts/index.js';
import { rulesOf } from '../../engine/rules/index.js';
import { bareScene } from '../../engine/scene.js';
import { likenessOf } from '../artwork.js';
import { type Canvas, centreOf } from '../picture/canvas.js';
import { FIGURE_INKS, PLAYER } from '../picture/figures.js';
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

const isChaser = ({ kind }: Piece) => PIECES[kind].afterMove !== undefined;

/** Each racer has cats of their own. Any other piece shows wherever it stands for one of them. */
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
  const pieces = positions.flatMap((each) => each.pieces).filter((piece) => !isChaser(piece));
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
    const chasers = pieces.filter(isChaser);
    const isCaught = chasers.some(({ tile }) => tile === player);
    if (!isCaught) painter.draw(canvas, PLAYER, placeOf(player), inks);
    for (const { kind, tile } of chasers) {
      painter.draw(canvas, likenessOf(kind, tile === player).sprite, placeOf(tile), inks);
    }
  }
  const tags = positions.flatMap(({ tag, ink, player }) =>
    tag ? [{ text: tag, ink, over: painter.layout.placeOf(player) }] : [],
  );
  drawTags(canvas, tags);
  return canvas;
}

import { Canvas, type Rectangle } from './canvas.js';
import { drawFigure, EXIT, OVERHANG, RAT, START } from './figures.js';
import { drawText } from './font.js';
import { drawRouteLink, drawSpent } from './marks.js';
import { INK } from './palette.js';

export const KEY_IN_WORDS =
  'A ring is the start, a green square an exit, a bright line the route, ' +
  'and dots or a dim fill are tiles explored and left.';

const TILE = 51;
const ROW_HEIGHT = 60;
const WIDTH = 440;
const TOP = 20;

type DrawSample = (canvas: Canvas, tile: Rectangle) => void;

const SAMPLES: Record<string, DrawSample> = {
  start: (canvas, tile) => drawFigure(canvas, START, tile),
  exit: (canvas, tile) => drawFigure(canvas, EXIT, tile),
  'the rat': (canvas, tile) => drawFigure(canvas, RAT.right, tile),
  route: (canvas, tile) => drawRouteLink(canvas, ...eitherSide(tile)),
  'explored and left': (canvas, tile) => {
    for (const side of eitherSide(tile)) drawSpent(canvas, side);
  },
};

export function keyPanel(): Canvas {
  const samples = Object.entries(SAMPLES);
  const panel = new Canvas(WIDTH, TOP + samples.length * ROW_HEIGHT, INK.card);
  for (const [row, [meaning, drawSample]] of samples.entries()) {
    const tile = { x: 2 * OVERHANG, y: TOP + row * ROW_HEIGHT, width: TILE, height: TILE };
    drawSample(panel, tile);
    drawText(
      panel,
      meaning,
      { x: tile.x + TILE + 24, y: tile.y + 12 },
      { scale: 3, ink: INK.muted },
    );
  }
  return panel;
}

function eitherSide(tile: Rectangle): [Rectangle, Rectangle] {
  return [
    { ...tile, x: tile.x - TILE / 3 },
    { ...tile, x: tile.x + TILE / 3 },
  ];
}

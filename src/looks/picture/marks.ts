import { type Canvas, type Rectangle, shrink, span } from './canvas.js';
import { INK } from './palette.js';

/** On smaller tiles, dots and thin lines blur into noise, so a mark fills its tile. */
const LEAST_DETAILED_TILE = 5;

export function drawSpent(canvas: Canvas, tile: Rectangle): void {
  canvas.fill(middleOf(tile), INK.spent);
}

/** Joins two neighbouring tiles. */
export function drawRouteLink(canvas: Canvas, from: Rectangle, to: Rectangle): void {
  canvas.fill(span(middleOf(from), middleOf(to)), INK.route);
}

function middleOf(tile: Rectangle): Rectangle {
  return tile.width < LEAST_DETAILED_TILE ? tile : shrink(tile, Math.floor(tile.width * 0.35));
}

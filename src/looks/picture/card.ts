import { Canvas, shrink } from './canvas.js';
import { INK } from './palette.js';

const CARD_MARGIN = 14;
const CARD_RADIUS = 20;
const RIM = 2;

/** Sets panels in rows on a card, which brings its own background and so suits any theme. */
export function card(panels: readonly Canvas[], columns: number): Canvas {
  const columnWidth = Math.max(...panels.map((panel) => panel.width));
  const rows = Array.from({ length: Math.ceil(panels.length / columns) }, (_, row) =>
    panels.slice(row * columns, (row + 1) * columns),
  );
  const heightOf = (row: readonly Canvas[]) => Math.max(...row.map((panel) => panel.height));
  const width = columns * columnWidth + 2 * CARD_MARGIN;
  const height = rows.reduce((sum, row) => sum + heightOf(row), 2 * CARD_MARGIN);

  const canvas = new Canvas(width, height);
  const whole = { x: 0, y: 0, width, height };
  canvas.fillRounded(whole, CARD_RADIUS, INK.rim);
  canvas.fillRounded(shrink(whole, RIM), CARD_RADIUS - RIM, INK.card);
  let y = CARD_MARGIN;
  for (const row of rows) {
    for (const [column, panel] of row.entries()) {
      canvas.paste(panel, { x: CARD_MARGIN + column * columnWidth, y });
    }
    y += heightOf(row);
  }
  return canvas;
}

import { Canvas, shrink } from './canvas.js';
import { OVERHANG } from './figures.js';
import { drawText } from './font.js';
import { INK } from './palette.js';
import { type Result, resultLabel } from './results.js';

/** Wide enough for the longest label. */
const LEAST_WIDTH = 480;
const LABEL_HEIGHT = 84;

const CARD_MARGIN = 14;
const CARD_RADIUS = 20;
const RIM = 2;

/** A painted maze under its solver's name and result. */
export function labelledPanel(painted: Canvas, result: Result): Canvas {
  const width = Math.max(LEAST_WIDTH, painted.width);
  const panel = new Canvas(width, LABEL_HEIGHT + painted.height, INK.card);
  const resultInk = result.outcome === 'escaped' ? INK.muted : INK.failure;
  drawText(panel, result.solver, { x: OVERHANG, y: 10 }, { scale: 4, ink: INK.white });
  drawText(panel, resultLabel(result), { x: OVERHANG, y: 56 }, { scale: 3, ink: resultInk });
  panel.paste(painted, { x: 0, y: LABEL_HEIGHT });
  return panel;
}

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

import { Canvas } from './canvas.js';
import { drawLetters, widthOfText } from './font.js';
import { drawEntry, widthOfEntry } from './icons.js';
import { MARGIN } from './layout.js';
import { INK } from './palette.js';
import type { Result } from './result.js';

const LINE_HEIGHT = 11;

/** A painted maze under its solver's name and figures. `scale` sizes the letters. */
export function labelledPanel(painted: Canvas, result: Result, scale: number): Canvas {
  const { solver, steps, route, counts } = result;
  const figures = widthOfEntry(String(steps)) + widthOfEntry(String(route ?? ''));
  const width = Math.max(Math.max(figures, widthOfText(solver)) * scale + MARGIN, painted.width);
  const labelHeight = 2 * LINE_HEIGHT * scale;
  const panel = new Canvas(width, labelHeight + painted.height, INK.card);
  drawLetters(panel, solver, { x: MARGIN, y: 3 * scale }, { scale, ink: INK.white });
  const style = { scale, ink: INK.muted };
  const line = { x: MARGIN, y: (3 + LINE_HEIGHT) * scale };
  const next = drawEntry(panel, counts === 'tiles' ? 'tiles' : 'steps', String(steps), line, style);
  if (route === null) drawEntry(panel, 'stuck', '', next, style);
  else if (counts !== 'moves') drawEntry(panel, 'route', String(route), next, style);
  panel.paste(painted, { x: 0, y: labelHeight });
  return panel;
}

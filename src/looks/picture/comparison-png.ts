import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { traceScene } from '../../engine/run/run-scene.js';
import { bareScene } from '../../engine/scene.js';
import { SOLVER_NAMES } from '../../engine/solvers/index.js';
import { finalTrace } from '../../engine/solvers/trace.js';
import { walkOf } from '../../engine/solvers/walks.js';
import type { Say } from '../../words/say.js';
import { fitAlt } from './alt-text.js';
import { Canvas } from './canvas.js';
import { card } from './card.js';
import { canDraw } from './font.js';
import { drawEntry, widthOfEntry } from './icons.js';
import { MARGIN } from './layout.js';
import { Painter } from './painter.js';
import { INK } from './palette.js';
import { labelledPanel } from './panel.js';
import type { Picture } from './picture.js';
import { encodePng } from './png.js';
import { describeResult, resultOf } from './result.js';

const ROOM = 510;
/** With more columns or smaller letters, a phone shrinks the labels past reading. */
const COLUMNS = 2;
const LETTER_SCALE = 6;

export function drawComparison(maze: Maze, say: Say): Picture {
  const painter = new Painter(bareScene(maze), wholeOf(maze), ROOM);
  const runs = SOLVER_NAMES.map((solver) => {
    const walk = walkOf(maze, solver);
    const result = resultOf(maze, solver, walk);
    const painted = painter.paint(traceScene(maze, finalTrace(maze, walk), wholeOf(maze)));
    return { result, panel: labelledPanel(painted, result, LETTER_SCALE) };
  });
  const panels = runs.map(({ panel }) => panel);
  return {
    name: 'compare.png',
    bytes: encodePng(card(panels, COLUMNS, keyPanel(say))),
    alt: fitAlt([
      say('alt-comparison', { width: maze.width, height: maze.height }),
      ...runs.map(({ result }) => say(describeResult(result))),
      say('alt-marks'),
    ]),
  };
}

/** What the icons mean. There is none in a language that the font can't draw. */
function keyPanel(say: Say): Canvas | undefined {
  const icons = ['steps', 'tiles', 'route', 'stuck'] as const;
  const entries = icons.map((icon) => ({ icon, text: say(`label-${icon}`) }));
  if (!entries.every(({ text }) => canDraw(text))) return undefined;
  const style = { scale: LETTER_SCALE - 1, ink: INK.muted };
  const widest = Math.max(...entries.map(({ text }) => widthOfEntry(text))) * style.scale;
  const [width, height] = [Math.max(ROOM + 2 * MARGIN, widest), 12 * style.scale];
  const panel = new Canvas(COLUMNS * width, MARGIN + (icons.length / COLUMNS) * height, INK.card);
  for (const [index, { icon, text }] of entries.entries()) {
    const at = {
      x: MARGIN + (index % COLUMNS) * width,
      y: MARGIN + Math.floor(index / COLUMNS) * height,
    };
    drawEntry(panel, icon, text, at, style);
  }
  return panel;
}

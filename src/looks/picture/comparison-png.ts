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
const LETTER_SCALE = 8;
/** A chat limits a picture's height, so one that is taller than this is shown narrow. */
const MOST_HEIGHT_BY_WIDTH = 1.1;

export function drawComparison(maze: Maze, say: Say): Picture {
  const painter = new Painter(bareScene(maze), wholeOf(maze), ROOM);
  const runs = SOLVER_NAMES.map((solver) => {
    const walk = walkOf(maze, solver);
    const result = resultOf(maze, solver, walk);
    const painted = painter.paint(traceScene(maze, finalTrace(maze, walk), wholeOf(maze)));
    return { result, panel: labelledPanel(painted, result, LETTER_SCALE) };
  });
  const panels = [...runs.map(({ panel }) => panel), ...keyPanels(say)];
  return {
    name: 'compare.png',
    bytes: encodePng(card(panels, columnsFor(panels))),
    alt: fitAlt([
      say('alt-comparison', { width: maze.width, height: maze.height }),
      ...runs.map(({ result }) => say(describeResult(result))),
      say('alt-marks'),
    ]),
  };
}

/** As few as fill a phone's width, since more make the labels smaller. */
function columnsFor(panels: readonly Canvas[]): number {
  const width = Math.max(...panels.map((panel) => panel.width));
  const height = Math.max(...panels.map((panel) => panel.height));
  const isTooTall = (columns: number) =>
    Math.ceil(panels.length / columns) * height > MOST_HEIGHT_BY_WIDTH * columns * width;
  let columns = 2;
  while (columns < panels.length && isTooTall(columns)) columns++;
  return columns;
}

/** What the icons mean. There is none in a language that the font can't draw. */
function keyPanels(say: Say): Canvas[] {
  const icons = ['steps', 'tiles', 'route', 'stuck'] as const;
  const entries = icons.map((icon) => ({ icon, text: say(`label-${icon}`) }));
  if (!entries.every(({ text }) => canDraw(text))) return [];
  const widest = Math.max(...entries.map(({ text }) => widthOfEntry(text)));
  const style = { scale: Math.floor(ROOM / widest), ink: INK.muted };
  const height = 12 * style.scale;
  const panel = new Canvas(ROOM + 2 * MARGIN, 2 * MARGIN + icons.length * height, INK.card);
  for (const [index, { icon, text }] of entries.entries()) {
    drawEntry(panel, icon, text, { x: MARGIN, y: 2 * MARGIN + index * height }, style);
  }
  return [panel];
}

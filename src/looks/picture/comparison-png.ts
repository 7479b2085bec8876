import { encode } from 'fast-png';
import type { Maze } from '../../engine/maze/maze.js';
import { SOLVER_NAMES } from '../../engine/solvers/index.js';
import { finalTrace } from '../../engine/solvers/trace.js';
import { walkOf } from '../../engine/solvers/walks.js';
import type { Canvas } from './canvas.js';
import { KEY_IN_WORDS, keyPanel } from './key.js';
import { MazePainter } from './maze-painter.js';
import { INK, PALETTE } from './palette.js';
import { card, labelledPanel } from './panel.js';
import type { Picture } from './picture.js';
import { resultOf, resultSentence } from './results.js';

const ROOM = 510;
/** With more, a phone shrinks the labels past reading. */
const COLUMNS = 2;

export function drawComparison(maze: Maze): Picture {
  const painter = new MazePainter(maze, ROOM);
  const runs = SOLVER_NAMES.map((solver) => {
    const walk = walkOf(maze, solver);
    const result = resultOf(maze, solver, walk);
    return { result, panel: labelledPanel(painter.paint(finalTrace(maze, walk)), result) };
  });
  const subject = `Where each solver ends in a maze of ${maze.width} by ${maze.height} tiles.`;
  return {
    name: 'compare.png',
    bytes: encodePng(card([...runs.map((run) => run.panel), keyPanel()], COLUMNS)),
    alt: [subject, ...runs.map((run) => resultSentence(run.result)), KEY_IN_WORDS].join(' '),
  };
}

function encodePng({ width, height, pixels }: Canvas): Uint8Array {
  const palette = PALETTE.map((colour, ink) => [
    colour >> 16,
    (colour >> 8) & 0xff,
    colour & 0xff,
    ink === INK.clear ? 0 : 0xff,
  ]);
  return encode({ width, height, data: pixels, channels: 1, palette });
}

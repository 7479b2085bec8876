import { type Grid, positionOf, type Tile } from '../engine/maze/maze.js';
import type { Window } from '../engine/maze/window.js';
import { PIECES, type PieceKind } from '../engine/parts/index.js';
import type { Figure, Scene } from '../engine/scene.js';
import { isPiece } from './artwork.js';
import { type Keyed, keyOf } from './key.js';
import type { Look } from './look.js';

const RAT_GLYPHS = { up: '^', right: '>', down: 'v', left: '<' };
export const FIGURE_GLYPHS = { player: '*', probe: '@', start: 'S', cursor: '@' };
const SIGHT_GLYPHS = { exit: 'E', fog: '~', trail: '.', route: '*', both: '+', spent: '-' };

const KEYED_GLYPHS = { ...FIGURE_GLYPHS, ...SIGHT_GLYPHS, rat: Object.values(RAT_GLYPHS).join('') };

export const textLook: Look = (scene, say, wording) => {
  const markOf = (thing: Keyed) => `\`${KEYED_GLYPHS[thing]}\``;
  const markOfPiece = (kind: PieceKind) =>
    kind === scene.ground ? undefined : `\`${PIECES[kind].glyph}\``;
  const key = keyOf(scene, { markOf, markOfPiece }, say, wording);
  return { grid: codeBlock(drawText(scene)), key, window: scene.window };
};

/** For text of our own making only. Without the first newline, a row would name a language. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

export function drawText(scene: Scene): string {
  const floor = scene.subject === 'run' || scene.subject === 'flood' ? '.' : ' ';
  const { wallGlyph, pieces, sightAt } = scene;
  // This runs for every tile of every board, so the commonest sights skip the lookup.
  const glyphOf = (tile: Tile) => {
    const sight = sightAt(tile);
    if (sight === 'wall') return wallGlyph;
    return sight === 'floor' ? floor : SIGHT_GLYPHS[sight];
  };
  return drawGrid(scene, scene.window, glyphOf, pieces);
}

/** Glyphs are ASCII, which alone lines up on every phone. */
export function drawGrid(
  grid: Grid,
  { top, left, width, height }: Window,
  glyphOf: (tile: Tile) => string,
  pieces: readonly Figure[] = [],
): string {
  const text = Buffer.allocUnsafe((width + 1) * height - 1).fill('\n');
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const tile = (top + row) * grid.width + left + column;
      text[row * (width + 1) + column] = glyphOf(tile).charCodeAt(0);
    }
  }
  for (const piece of pieces) {
    const position = positionOf(grid, piece.tile);
    const [row, column] = [position.row - top, position.column - left];
    const isInView = row >= 0 && row < height && column >= 0 && column < width;
    if (isInView) text[row * (width + 1) + column] = glyphOfPiece(piece).charCodeAt(0);
  }
  return text.toString('ascii');
}

function glyphOfPiece({ kind, heading = 'up' }: Figure): string {
  if (isPiece(kind)) return PIECES[kind].glyph;
  return kind === 'rat' ? RAT_GLYPHS[heading] : FIGURE_GLYPHS[kind];
}

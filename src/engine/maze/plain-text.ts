import { isExit, isWall, type Maze, makeMaze, type Tile } from './maze.js';

/** The maze as a file with nothing left to infer: one character a tile, and both ends marked. */
export function makePlainText(maze: Maze): string {
  const glyphOf = (tile: Tile) => {
    if (tile === maze.start) return 'S';
    if (isExit(maze, tile)) return 'E';
    return isWall(maze, tile) ? maze.wallGlyph : ' ';
  };
  const glyphs = Array.from(maze.kinds, (_, tile) => glyphOf(tile)).join('');
  const row = (index: number) => glyphs.slice(index * maze.width, (index + 1) * maze.width);
  return Array.from({ length: maze.height }, (_, index) => row(index)).join('\n');
}

/** The inverse of `makePlainText`. People's text goes through `reading/` instead. */
export function parsePlainText(text: string): Maze {
  const rows = text.split('\n');
  const glyphs = rows.join('');
  const wallGlyph = glyphs.includes('|') ? '|' : '#';
  return makeMaze({
    width: glyphs.length / rows.length,
    height: rows.length,
    isWall: (tile) => glyphs[tile] === wallGlyph,
    start: glyphs.indexOf('S'),
    exits: Array.from(glyphs.matchAll(/E/g), (match) => match.index),
    wallGlyph,
  });
}

import type { Maze } from '../engine/maze/maze.js';
import { makePlainText, parsePlainText } from '../engine/maze/plain-text.js';
import type { MazeRow } from './tables.js';

export function makeMazeRow(maze: Maze): MazeRow {
  const { kind = null, par = null } = maze.puzzle ?? {};
  return { text: makePlainText(maze), puzzle: kind, par };
}

export function parseMazeRow({ text, puzzle, par }: MazeRow): Maze {
  return parsePlainText(text, puzzle ? { kind: puzzle, par: par ?? undefined } : undefined);
}

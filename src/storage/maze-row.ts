import type { Maze, PuzzleKind } from '../engine/maze/maze.js';
import { makePlainText, parsePlainText } from '../engine/maze/plain-text.js';

/** The columns that hold a maze. */
export interface MazeRow {
  text: string;
  puzzle: PuzzleKind | null;
  par: number | null;
}

export function makeMazeRow(maze: Maze): MazeRow {
  const { kind = null, par = null } = maze.puzzle ?? {};
  return { text: makePlainText(maze), puzzle: kind, par };
}

export function parseMazeRow({ text, puzzle, par }: MazeRow): Maze {
  return parsePlainText(text, puzzle ? { kind: puzzle, par: par ?? undefined } : undefined);
}

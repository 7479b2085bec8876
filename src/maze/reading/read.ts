import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { Refusal } from '../../refusal.js';
import { type Maze, makeMaze } from '../maze.js';

export const MAX_BYTES = 512 * 1024;

export interface Reading {
  readonly maze: Maze;
  readonly wallSymbols: string;
  readonly floorGlyph: ' ' | '.';
  readonly exitMarked: boolean;
}

export function tooBig(bytes: number): Refusal {
  return new Refusal(`That file is ${Math.ceil(bytes / 1024)} KiB, and the limit is 512 KiB.`);
}

export function readMaze(bytes: Uint8Array, legend?: string): Reading | Refusal {
  if (bytes.length > MAX_BYTES) return tooBig(bytes.length);
  return readMazeText(legacyHookDecode(bytes), legend);
}

export function readMazeText(text: string, _legend?: string): Reading | Refusal {
  const rows = text.split(/\r?\n/).filter((row) => row !== '');
  const width = rows[0]?.length ?? 0;
  const symbols = rows.map((row) => row.padEnd(width).slice(0, width)).join('');
  if (!/^[#|. SE]+$/.test(symbols)) return new Refusal('That is not a maze.');
  const wallGlyph = symbols.includes('|') ? '|' : '#';
  const start = symbols.includes('S') ? symbols.indexOf('S') : width * (wallGlyph === '|' ? 1 : 2);
  const marked = Array.from(symbols.matchAll(/E/g), (match) => match.index);
  const gaps = rows
    .map((_, row) => (row + 1) * width - 1)
    .filter((at) => symbols[at] !== wallGlyph);
  const maze = makeMaze({
    width,
    height: rows.length,
    isWall: (tile) => symbols[tile] === wallGlyph,
    start,
    exits: marked.length > 0 ? marked : gaps,
    wallGlyph,
  });
  const floorGlyph = symbols.includes('.') ? '.' : ' ';
  return { maze, wallSymbols: wallGlyph, floorGlyph, exitMarked: marked.length > 0 };
}

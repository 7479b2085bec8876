import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Maze } from './maze.js';

const known = new WeakMap<Maze, string>();

/** Equal for two mazes exactly when they are the same and are drawn alike. It is a stored id. */
export function fingerprintOf(maze: Maze): string {
  const fingerprint = known.get(maze) ?? hash(maze);
  known.set(maze, fingerprint);
  return fingerprint;
}

/** Equal for two mazes that have the same tiles, ends and rules, however their walls are drawn. */
export function layoutOf(maze: Maze): string {
  return fingerprintOf(maze.wallGlyph === '#' ? maze : { ...maze, wallGlyph: '#' });
}

export function isSameMaze(a: Maze, b: Maze): boolean {
  return layoutOf(a) === layoutOf(b);
}

function hash({ width, start, wallGlyph, kinds, puzzle }: Maze): string {
  // Any kind but a mix says what its pieces are.
  const pieces = puzzle?.pieces.map(({ kind, tile }) =>
    puzzle.kind === 'mix' ? `${kind}@${tile}` : tile,
  );
  const rules = puzzle ? `${puzzle.kind} ${pieces} ` : '';
  return digestOf(`${rules}${width} ${start} ${wallGlyph}`, kinds);
}

export function digestOf(text: string, bytes: Uint8Array = new Uint8Array()): string {
  const digest = sha256.create().update(utf8ToBytes(text)).update(bytes).digest();
  const base64 = btoa(String.fromCharCode(...digest));
  return base64.slice(0, 22).replaceAll('+', '-').replaceAll('/', '_');
}

import { type Code, makeCode, type Size } from './code.js';
import { generate } from './generate.js';
import type { Maze } from './maze.js';

export interface NamedMaze {
  readonly maze: Maze;
  /** A file's name or a code. Null where the code must not be told. */
  readonly name: string | null;
  /** Set for a generated maze. */
  readonly size: Size | null;
}

export function mazeOfCode(code: Code): NamedMaze {
  return { maze: generate(code), name: makeCode(code), size: code.size };
}

/** A code would let anyone draw the maze, so fog withholds it. */
export function withoutCode({ maze, name, size }: NamedMaze): NamedMaze {
  return { maze, size, name: size ? null : name };
}

import type { Maze } from '../maze/maze.js';

export interface NamedMaze {
  readonly maze: Maze;
  /** A file's name or a code. Null where it must not be told. */
  readonly name: string | null;
  /** For a generated maze, the name of its recipe. */
  readonly recipe: string | null;
}

/** A code would let anyone draw the maze, so fog withholds it. */
export function withoutCode({ maze, name, recipe }: NamedMaze): NamedMaze {
  return { maze, recipe, name: recipe ? null : name };
}

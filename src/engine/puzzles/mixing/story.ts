import type { Maze, Piece, Tile } from '../../maze/maze.js';
import { GONE } from '../../rules/group.js';
import type { Event, Move } from '../../rules/rules.js';
import { Turn } from '../../rules/turn.js';

/** What happens along a line of moves. */
export interface Story {
  /** Where the rat or a loose piece has been. */
  readonly touched: ReadonlySet<Tile>;
  /** Loose pieces that stay where they began, and others that the rat never comes onto. */
  readonly unused: readonly Piece[];
  /** For each move, the names of its events. */
  readonly events: readonly (readonly string[])[];
  /** How many moves end on a tile that the rat has stood on before. */
  readonly returns: number;
}

export function storyOf(maze: Maze, line: readonly Move[]): Story {
  const turn = new Turn(maze);
  const path: Tile[] = [maze.start];
  const touched = new Set(turn.places);
  const stops = new Set(path);
  const used = new Set<Tile>();
  const pieces = maze.puzzle?.pieces ?? [];
  const loose = turn.groups
    .filter(({ rules }) => rules.isLoose)
    .flatMap((group) => group.tiles().map((tile) => ({ group, tile })));
  const events = line.map((move) => {
    const caused: Event[] = [];
    turn.record = { path, events: caused };
    turn.play(move);
    stops.add(turn.rat);
    for (const tile of turn.places) if (tile !== GONE) touched.add(tile);
    for (const { group, tile } of loose) if (!group.has(tile)) used.add(tile);
    return caused.map(({ name }) => name);
  });
  for (const tile of path) {
    touched.add(tile);
    used.add(tile);
  }
  const unused = pieces.filter(({ tile }) => !used.has(tile));
  return { touched, unused, events, returns: line.length + 1 - stops.size };
}

/** In how many moves the event happens. */
export function countOf(event: string, { events }: Story): number {
  return events.filter((names) => names.includes(event)).length;
}

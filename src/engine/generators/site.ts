import { type Grid, type Maze, makeMaze, type Tile } from '../maze/maze.js';
import type { RandomBelow } from '../seeded-random.js';

/** Joins all of a site's rooms, with no loop. Reordering its draws would change shared codes. */
export type Generator = (site: Site, below: RandomBelow) => void;

/** What could be a door, as the two rooms that it parts. */
export type Wall = [Tile, Tile];

/** One act of a generator. */
interface Stroke {
  readonly tiles: readonly Tile[];
  readonly become: 'floor' | 'wall';
}

/**
 * A maze being made, solid at first. Rooms lie on odd rows and columns, with a wall or a door
 * between. It keeps its strokes, so that the work can be shown.
 */
export class Site implements Grid {
  readonly width: number;
  readonly height: number;
  /** The rooms, from the top left. */
  readonly rows: readonly (readonly Tile[])[];
  readonly rooms: readonly Tile[];
  readonly firstRoom: Tile;
  readonly lastRoom: Tile;
  readonly strokes: Stroke[] = [];
  readonly #isOpen: Uint8Array;

  constructor({ width, height }: Grid) {
    this.width = width;
    this.height = height;
    this.rows = oddBelow(height).map((row) => oddBelow(width).map((at) => row * width + at));
    this.rooms = this.rows.flat();
    this.firstRoom = width + 1;
    this.lastRoom = width * (height - 1) - 2;
    this.#isOpen = new Uint8Array(width * height);
  }

  isOpen(tile: Tile): boolean {
    return this.#isOpen[tile] === 1;
  }

  /** The rooms next to this one, clockwise from above. */
  around(room: Tile): Tile[] {
    const { width, height } = this;
    const rooms: Tile[] = [];
    if (room > 2 * width) rooms.push(room - 2 * width);
    if (room % width < width - 2) rooms.push(room + 2);
    if (room < width * (height - 2)) rooms.push(room + 2 * width);
    if (room % width > 1) rooms.push(room - 2);
    return rooms;
  }

  closedAround(room: Tile): Tile[] {
    return this.around(room).filter((next) => !this.isOpen(next));
  }

  openAround(room: Tile): Tile[] {
    return this.around(room).filter((next) => this.isOpen(next));
  }

  joinedTo(room: Tile): Tile[] {
    return this.around(room).filter((next) => this.isOpen(between(room, next)));
  }

  walls(): Wall[] {
    return this.rooms.flatMap((room) =>
      this.around(room)
        .filter((next) => next > room && !this.isOpen(between(room, next)))
        .map((next): Wall => [room, next]),
    );
  }

  /** Opens two neighbouring rooms and the door between them. */
  join(room: Tile, next: Tile): void {
    this.open([room, between(room, next), next]);
  }

  open(tiles: readonly Tile[]): void {
    for (const tile of tiles) this.#isOpen[tile] = 1;
    this.strokes.push({ tiles, become: 'floor' });
  }

  wallUp(tiles: readonly Tile[]): void {
    for (const tile of tiles) this.#isOpen[tile] = 0;
    this.strokes.push({ tiles, become: 'wall' });
  }

  /** The way in is left of the first room, and the way out right of the last. */
  toMaze(): Maze {
    const { width, height } = this;
    const exits = [this.lastRoom + 1];
    return makeMaze({ width, height, isWall: (tile) => !this.isOpen(tile), start: width, exits });
  }
}

export function carve(generator: Generator, grid: Grid, below: RandomBelow): Site {
  const site = new Site(grid);
  generator(site, below);
  return site;
}

function between(room: Tile, next: Tile): Tile {
  return (room + next) / 2;
}

function oddBelow(limit: number): number[] {
  return Array.from({ length: Math.floor(limit / 2) }, (_, index) => 2 * index + 1);
}

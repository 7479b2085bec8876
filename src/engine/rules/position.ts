import { isWall, type Maze, type Tile } from '../maze/maze.js';
import { PIECE_KINDS, PIECES, type PieceKind } from '../parts/index.js';
import { GONE, Group } from './group.js';
import type { State } from './rules.js';

/** Where everything stands in a maze. It is changed in place, as a search tries millions. */
export class Position {
  /** The rat's tile, then each loose piece's: all that tells one position from another. */
  readonly places: Uint16Array;
  /** In the order of the list of parts. */
  readonly groups: Group[] = [];
  protected readonly occupants: Int32Array;
  /** The group of each place after the rat's. */
  readonly #owners: Group[] = [];

  constructor(readonly maze: Maze) {
    const pieces = tilesAtStart(maze);
    const loose = maze.puzzle?.pieces.filter(({ kind }) => PIECES[kind].isLoose) ?? [];
    this.places = new Uint16Array(1 + loose.length);
    this.places.fill(GONE)[0] = maze.start;
    this.occupants = new Int32Array(maze.kinds.length);
    for (const kind of PIECE_KINDS) {
      const tiles = pieces.get(kind);
      if (tiles) this.#addGroup(kind, tiles);
    }
  }

  get rat(): Tile {
    return this.places[0] ?? GONE;
  }

  /** How many pieces of a kind are left. */
  count(kind: PieceKind): number {
    for (const group of this.groups) if (group.kind === kind) return group.count;
    return 0;
  }

  /** Takes its `places` from a list of many, in which they begin at `offset`. */
  loadPlaces(list: Uint16Array, offset: number): void {
    const { places } = this;
    places[0] = list[offset] ?? GONE;
    for (let slot = 1; slot < places.length; slot++) {
      const was = places[slot] ?? GONE;
      const is = list[offset + slot] ?? GONE;
      if (was === is) continue;
      this.#owners[slot - 1]?.toggle(was);
      this.#owners[slot - 1]?.toggle(is);
      places[slot] = is;
    }
  }

  load({ player, pieces }: State): this {
    this.places[0] = player;
    for (const group of this.groups) {
      if (group.rules.isLoose) group.standOn(pieces?.[group.kind] ?? []);
    }
    return this;
  }

  toState(): State {
    const loose = this.groups.filter(({ rules }) => rules.isLoose);
    if (loose.length === 0) return { player: this.rat };
    const pieces = Object.fromEntries(loose.map((group) => [group.kind, group.tiles()]));
    return { player: this.rat, pieces };
  }

  #addGroup(kind: PieceKind, tiles: readonly Tile[]): void {
    const { isLoose } = PIECES[kind];
    const places = isLoose ? this.places : new Uint16Array(tiles.length).fill(GONE);
    const first = isLoose ? 1 + this.#owners.length : 0;
    const bit = 1 << this.groups.length;
    const group = new Group(kind, bit, this.occupants, places, first, first + tiles.length);
    group.standOn(tiles);
    this.groups.push(group);
    if (isLoose) this.#owners.push(...tiles.map(() => group));
  }
}

/** A puzzle of the kind `ice` lists no pieces, since all of its floor is ice. */
function tilesAtStart(maze: Maze): Map<PieceKind, Tile[]> {
  const tiles = new Map<PieceKind, Tile[]>();
  for (const { kind, tile } of maze.puzzle?.pieces ?? []) {
    const others = tiles.get(kind);
    if (others) others.push(tile);
    else tiles.set(kind, [tile]);
  }
  if (maze.puzzle?.kind !== 'ice') return tiles;
  const floor: Tile[] = [];
  for (let tile = 0; tile < maze.kinds.length; tile++) if (!isWall(maze, tile)) floor.push(tile);
  return tiles.set('ice', floor);
}

import type { Tile } from '../maze/maze.js';
import { PIECES, type PieceKind } from '../parts/index.js';
import type { PieceRules } from '../parts/part.js';

/** The place of a piece that has vanished. It is past the last tile of the largest maze. */
export const GONE = 0xffff;

/** The pieces of one kind, as they now stand. */
export class Group {
  readonly rules: PieceRules;

  /**
   * @param places Holds its tiles from `first` up to `end`. They are kept in order, so that
   * pieces which trade places make the same position.
   * @param occupants For each tile, the bits of the groups that have a piece there.
   */
  constructor(
    readonly kind: PieceKind,
    readonly bit: number,
    private readonly occupants: Int32Array,
    private readonly places: Uint16Array,
    readonly first = 0,
    readonly end = places.length,
  ) {
    this.rules = PIECES[kind];
  }

  get count(): number {
    let end = this.end;
    while (end > this.first && this.places[end - 1] === GONE) end--;
    return end - this.first;
  }

  has(tile: Tile): boolean {
    return ((this.occupants[tile] ?? 0) & this.bit) !== 0;
  }

  /** In reading order. */
  tiles(): Tile[] {
    const tiles = new Array<Tile>(this.count);
    for (let each = 0; each < tiles.length; each++) {
      tiles[each] = this.places[this.first + each] ?? GONE;
    }
    return tiles;
  }

  /** Forgets where they stood. The tiles are in reading order. */
  standOn(tiles: readonly Tile[]): void {
    for (const tile of this.tiles()) this.toggle(tile);
    this.places.fill(GONE, this.first, this.end).set(tiles, this.first);
    for (const tile of tiles) this.toggle(tile);
  }

  remove(tile: Tile): void {
    this.move(tile, GONE);
  }

  move(from: Tile, to: Tile): void {
    const { places, first, end } = this;
    let slot = first;
    while (slot < end && places[slot] !== from) slot++;
    for (; slot > first && (places[slot - 1] ?? 0) > to; slot--)
      places[slot] = places[slot - 1] ?? 0;
    for (; slot < end - 1 && (places[slot + 1] ?? 0) < to; slot++)
      places[slot] = places[slot + 1] ?? 0;
    places[slot] = to;
    this.toggle(from);
    this.toggle(to);
  }

  /** Marks a tile that a piece has come to, or unmarks one that it has left. */
  toggle(tile: Tile): void {
    if (tile !== GONE) this.occupants[tile] = (this.occupants[tile] ?? 0) ^ this.bit;
  }
}

import type { Grid, Tile } from './maze.js';

/** An immutable set of tiles, one bit each, so that a big maze is cheap to save at every press. */
export class TileSet {
  constructor(readonly bits: Uint8Array) {}

  static empty({ width, height }: Grid): TileSet {
    return new TileSet(new Uint8Array(Math.ceil((width * height) / 8)));
  }

  has(tile: Tile): boolean {
    return ((this.bits[tile >> 3] ?? 0) & (1 << (tile & 7))) !== 0;
  }

  with(tiles: Iterable<Tile>): TileSet {
    return this.withEach((add) => {
      for (const tile of tiles) add(tile);
    });
  }

  /** For more tiles than are worth listing. */
  withEach(visit: (add: (tile: Tile) => void) => void): TileSet {
    const bits = new Uint8Array(this.bits);
    visit((tile) => {
      bits[tile >> 3] = (bits[tile >> 3] ?? 0) | (1 << (tile & 7));
    });
    return new TileSet(bits);
  }
}

import { type Grid, positionOf, type Tile } from '../engine/maze/maze.js';
import { type Phrase, phrase } from '../engine/phrase.js';
import { type Scene, tilesByKind } from '../engine/scene.js';
import type { Say } from '../words/say.js';
import { isPiece } from './artwork.js';

// Where things are, for someone who can't see them. Rows and columns count from 1.

/** More would not fit in a message, or in anyone's head. */
const MOST_PLACES = 12;

export function placeOf(grid: Grid, tile: Tile): Phrase {
  const { row, column } = positionOf(grid, tile);
  return phrase('alt-place', { row: row + 1, column: column + 1 });
}

/** Where the player, the rat or the search is. */
export function describeFigures(scene: Scene, say: Say): string[] {
  return scene.pieces.flatMap(({ kind, tile }) =>
    isPiece(kind) ? [] : say(`alt-piece-${kind}`, { place: placeOf(scene, tile) }),
  );
}

export function describeExits(scene: Scene, say: Say): string[] {
  const { exits } = scene;
  return exits
    .slice(0, 1)
    .map((exit) => say('alt-exit', { place: placeOf(scene, exit), exits: exits.length }));
}

/** A sentence for each kind that the puzzle began with, so that there are always as many. */
export function describePieces(scene: Scene, say: Say): string[] {
  const standing = tilesByKind(scene.pieces);
  return scene.pieceKinds.map((kind) => {
    const name = phrase(`piece-${kind}`);
    if (kind === scene.ground) return say('alt-pieces-everywhere', { name });
    const places = stretchesOf(scene, standing.get(kind) ?? []).map((each) => say(each));
    if (places.length === 0)
      return say(scene.hasFog ? 'alt-pieces-unseen' : 'alt-pieces-gone', { name });
    const listed = places.length > MOST_PLACES ? [...places.slice(0, MOST_PLACES), '…'] : places;
    return say('alt-pieces', { name, places: listed.join('; ') });
  });
}

/** Tiles side by side in a row are one place. */
function stretchesOf(grid: Grid, tiles: readonly Tile[]): Phrase[] {
  const all = new Set(tiles);
  const goesOn = (tile: Tile) => (tile + 1) % grid.width > 0 && all.has(tile) && all.has(tile + 1);
  return tiles
    .toSorted((a, b) => a - b)
    .filter((tile) => !goesOn(tile - 1))
    .map((first) => {
      let last = first;
      while (goesOn(last)) last++;
      if (last === first) return placeOf(grid, first);
      const { row, column } = positionOf(grid, first);
      return phrase('alt-stretch', {
        row: row + 1,
        from: column + 1,
        to: column + 1 + last - first,
      });
    });
}

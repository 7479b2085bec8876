import fc from 'fast-check';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';

/** Rows as for `drawn`, with `C` or `o`. */
export const drawnPuzzle = (kind, ...rows) => parsePlainText(rows.join('\n'), { kind });

const MARKS = { cat: 'SEEC', cheese: 'SEEooo', ice: 'SEE' };

/** A scatter of walls and pieces with no border. It may have no solution. */
export const anyPuzzle = fc
  .record({
    kind: fc.constantFrom('cat', 'cheese', 'ice'),
    tiles: fc.array(fc.constantFrom(' ', ' ', ' ', '#'), { minLength: 42, maxLength: 42 }),
    places: fc.uniqueArray(fc.nat(41), { minLength: 6, maxLength: 6 }),
  })
  .map(({ kind, tiles, places }) => {
    const glyphs = tiles.map((glyph, tile) => MARKS[kind][places.indexOf(tile)] ?? glyph);
    return drawnPuzzle(kind, ...glyphs.join('').match(/.{7}/g));
  });

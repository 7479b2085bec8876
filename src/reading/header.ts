import { type Tile, tileAt } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import type { Sheet } from './sheet.js';
import type { Survey } from './survey.js';
import { Doubt } from './wording.js';

/** Up to two numbers are the size, in either order. More are coordinates. */
export function checkHeader({ sheet, legend }: Survey): Problem | undefined {
  const { header, width, height } = sheet;
  const line = header[0]?.line;
  if (!line) return undefined;
  if (header.length > 2) {
    return legend.start && legend.exit ? undefined : new Doubt('reading-coordinates', { line });
  }
  const [first = 0, second = first] = header.map(({ text }) => Number(text));
  const isSize = (a: number, b: number) =>
    (a === first && b === second) || (a === second && b === first);
  const isInRooms = sheet.form === 'drawing' && isSize((width - 1) / 2, (height - 1) / 2);
  if (isSize(width, height) || isInRooms) return undefined;
  return new Problem('reading-wrong-size', { line, first, second, width, height });
}

/** Where the last two pairs of numbers may point, counted from 0. Files differ on every order. */
export function tilesInHeader(sheet: Sheet, end: 'start' | 'exit'): Tile[] {
  const numbers = sheet.header.length < 4 ? [] : sheet.header.map(({ text }) => Number(text));
  const pairs = [numbers.slice(-4, -2), numbers.slice(-2)];
  const tiles = (end === 'start' ? pairs : pairs.reverse()).flatMap(([a = -1, b = -1]) => [
    tileAt(sheet, a, b),
    tileAt(sheet, b, a),
  ]);
  return [...new Set(tiles)].filter((tile) => tile !== undefined);
}

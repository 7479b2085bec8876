import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, type Tile } from '../engine/maze/maze.js';
import { Problem, phrase } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { makePointer } from './legend.js';
import { nameTile, placeOf, type Sheet, tilesAt } from './sheet.js';
import type { Survey } from './survey.js';
import { Doubt, nameSymbol } from './wording.js';

/** Either may be missing. */
export interface Ends {
  readonly start?: Tile;
  readonly exits: readonly Tile[];
}

type Terrain = { wallSymbols: string; floorGlyph: string; isWall(tile: Tile): boolean };

/** Refuses a legend that points at nothing. */
export function checkLegend({ sheet, legend: { start, exit, pieces } }: Survey) {
  const pointers = Object.entries({ start, exit, ...pieces });
  const [key = '', pointer] = pointers.find(([, it]) => it && !tilesAt(sheet, it).length) ?? [];
  if (!pointer) return undefined;
  const place = { position: makePointer(pointer), width: sheet.width, height: sheet.height };
  if (typeof pointer !== 'string') return new Problem(`legend-outside-${key}`, place);
  const code = `legend-absent-${pieces && key in pieces ? 'part' : key}`;
  return new Problem(code, { entry: quote(`${key}=${pointer}`), symbol: nameSymbol(pointer) });
}

/** The ends that the legend or the marks give. */
export function markedEnds({ sheet, legend, marks }: Survey): Ends | Problem {
  const tilesFor = (end: 'start' | 'exit') =>
    (legend[end] ? [legend[end]] : marks[end]).flatMap((each) => tilesAt(sheet, each));
  const letterAt = (tile = -1) => sheet.symbols[tile]?.toUpperCase();
  const both = (code: string, first = 0, second = 0) =>
    new Doubt(code, { first: nameTile(sheet, first), second: nameTile(sheet, second) });

  const [start, secondStart] = tilesFor('start');
  const exits = tilesFor('exit').filter((tile) => legend.exit || tile !== start);
  const [exit] = exits;
  const otherExit = exits.find((tile) => letterAt(tile) !== letterAt(exit));
  if (secondStart !== undefined) return both('reading-two-starts', start, secondStart);
  if (otherExit !== undefined) return both('reading-two-exits', exit, otherExit);
  if (start === undefined) return { exits };
  if (!legend.start && !legend.exit && letterAt(start) === 'A' && letterAt(exit) !== 'B') {
    return new Doubt('reading-a-without-b', { mark: nameTile(sheet, start) });
  }
  const place = placeOf(sheet, start);
  return exits.includes(start) ? new Problem('legend-same-tile', { place }) : { start, exits };
}

/** Finds in the border whichever ends have no mark. */
export function findEnds(sheet: Sheet, terrain: Terrain, marked: Ends): Required<Ends> | Problem {
  const { wallSymbols, floorGlyph, isWall } = terrain;
  const walled = [marked.start ?? [], marked.exits].flat().find(isWall);
  if (walled !== undefined) return new Problem('legend-on-wall', { place: placeOf(sheet, walled) });
  const { start, exits } = wallSymbols === '|' ? withBarEnds(sheet, terrain, marked) : marked;
  if (start !== undefined && exits.length > 0) return { start, exits };

  const known = start === undefined ? exits : [start];
  const gaps = sheet.border.filter((tile) => !isWall(tile) && !known.includes(tile));
  const missing = start !== undefined ? 'exit' : exits.length > 0 ? 'start' : 'both';
  const doubt = (code: string) => {
    const found = phrase(code, { count: gaps.length, place: placeOf(sheet, gaps[0] ?? 0) });
    return new Doubt(`reading-unmarked-${missing}`, { gaps: found });
  };
  const from = start ?? gaps.find((tile) => tile % sheet.width === 0) ?? gaps[0];
  if (from === undefined) return doubt('reading-no-gap');

  const mayLackExit = start !== undefined || (wallSymbols === '#' && floorGlyph === '.');
  const wanted = missing === 'both' ? 2 : 1;
  if (gaps.length > wanted || (gaps.length < wanted && !mayLackExit)) return doubt('reading-gaps');
  // A gap beside the other end is more likely the rest of a wide door.
  const ends = new Set<Tile | undefined>([...known, ...gaps]);
  const isWide = (gap: Tile) => DIRECTIONS.some((way) => ends.has(beside(sheet, gap, way)));
  if (gaps.some(isWide)) return doubt('reading-wide-door');
  if (gaps.length === 2 && sheet.isUpwards) return doubt('reading-gaps');
  return { start: from, exits: exits.concat(gaps.filter((tile) => tile !== from)) };
}

/** Mazes with `|` walls have customary ends, near the top left and the bottom right. */
function withBarEnds({ width, height }: Sheet, { isWall }: Terrain, marked: Ends): Ends {
  const start = marked.start ?? [width].find((at) => !isWall(at) && !marked.exits.includes(at));
  const exits = [width * (height - 1) - 1].filter((at) => !isWall(at) && at !== start);
  return { start, exits: marked.exits.length > 0 ? marked.exits : exits };
}

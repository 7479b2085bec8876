import { Problem } from '../engine/phrase.js';
import { type Layout, type Row, rowOfCharacters } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { isVisible, type Span, symbolsOf, textOf } from './text.js';

/** One way of drawing walls as lines between evenly spaced posts. */
interface Style {
  readonly walls: readonly string[];
  /** The lines, if any had to be put back in place. */
  readonly lines?: readonly Span[];
  /** How many characters there may be from one post to the next, the likeliest first. */
  readonly pitches: readonly number[];
  /** The rows of tiles that a line makes, given its text at and between the posts, in turn. */
  rowsOf(parts: readonly string[], index: number): Tiles[];
}

/** A tile is undefined where the line breaks the style. */
type Tiles = (string | undefined)[];

const LEVEL = /^[-─━┄┅┈┉╌╍═]+$/;
const UPRIGHT = /[|│┃┆┇┊┋╎╏║]/;
const REACHES_DOWN = /[│┃┆┇┊-┓├-┳┼-╋╎╏║-╗╞-╦╪-╮╷╻╽╿]/;
const EMOJI = /\p{ExtPict}/u;

/** A drawing such as `+--+--+`, in which each post, wall, door and room becomes one tile. */
export function asDrawing(lines: readonly Span[]): Layout | Problem | undefined {
  const style = postsAndWalls(lines) ?? underscores(lines) ?? boxes(lines);
  if (!style) return undefined;
  const narrow = (style.lines ?? lines).map(rowOfCharacters);
  // People count an emoji as one character, or as the two that it covers.
  const widths = EMOJI.test(textOf(lines)) ? [narrow, narrow.map(withWideEmoji)] : [narrow];
  const fits = widths.flatMap((rows) => style.pitches.flatMap((it) => fit(rows, style, it) ?? []));
  return fits.find((each) => !(each instanceof Problem)) ?? fits[0];
}

const drawnLength = ({ cells }: Row) => cells.findLastIndex(isVisible) + 1;

function withWideEmoji({ line, cells }: Row): Row {
  const widen = (cell: Span) => (EMOJI.test(cell.text) ? [cell, { ...cell, text: ' ' }] : cell);
  return { line, cells: cells.flatMap(widen) };
}

/** A problem only if most lines fit, and the rest are too short or too long. */
function fit(lines: readonly Row[], style: Style, pitch: number): Layout | Problem | undefined {
  const rooms = Math.floor((Math.max(...lines.map(drawnLength)) - 1) / pitch);
  const [width, usual] = [2 * rooms + 1, pitch * rooms + 1];
  if (width > MAX_SIDE) return undefined;
  const startOf = (tile: number) => Math.floor(tile / 2) * pitch + (tile % 2);
  const spans = Array.from({ length: width }, (_, at) => [startOf(at), startOf(at + 1)]);
  const hasRoof = style.walls.includes('_');

  const rows: Row[] = [];
  const misfits: { line: number; length: number }[] = [];
  for (const [index, { line, cells }] of lines.entries()) {
    const parts = spans.map(([from, to]) => cells.slice(from, to));
    const texts = parts.map((part, at) => textOf(part).padEnd(at % 2 ? pitch - 1 : 1));
    const drawn = style.rowsOf(texts, index);
    const length = drawnLength({ line, cells });
    // A line one short that ends in a blank or a mark has slipped, rather than been stripped.
    const isOpenEnded = !hasRoof && /[\p{L} ]/u.test(cells[usual - 2]?.text ?? '');
    const hasSlipped = cells.length === usual - 1 && isOpenEnded;
    if (length > usual || hasSlipped || drawn.some((tiles) => tiles.includes(undefined))) {
      misfits.push({ line, length: hasSlipped ? cells.length : length });
      if (length === usual || 2 * misfits.length > lines.length) return undefined;
    }
    const columnOf = (at: number) =>
      parts[at]?.find(isVisible)?.column ?? (cells[0]?.column ?? 1) + startOf(at);
    const cellOf = (text = ' ', at = 0) => ({ text, line, column: columnOf(at) });
    rows.push(...drawn.map((tiles) => ({ line, cells: tiles.map(cellOf) })));
  }
  const hidesWalls = hasRoof && pitch === 2;
  if (misfits.length === 0) return { form: 'drawing', rows, walls: style.walls, hidesWalls };
  const model = lines.find((row) => drawnLength(row) === usual)?.line;
  return model ? new Problem('reading-uneven-drawing', { ...misfits[0], model, usual }) : undefined;
}

/** Box drawing is all wall. With one or two such characters, they are symbols like any other. */
export function boxWallsIn(lines: readonly Span[]): string[] | undefined {
  const walls = [...new Set(textOf(lines).match(/[\u2500-\u257f]/g))];
  return walls.length > 2 ? walls : undefined;
}

/** `+--+` or `o---o`, or with no posts drawn at all: ` - - `. */
function postsAndWalls(lines: readonly Span[]): Style | undefined {
  const edges = [lines[0], lines.at(-1)].map((line) => line?.text.trim() ?? '');
  const isPostless = edges.every((edge) => /^-+(?: +-+)+$/.test(edge));
  const post = isPostless ? '+' : /^[+o]/m.exec(edges.join('\n'))?.[0];
  const sign = isPostless ? '|' : `${post}-`;
  if (!post || lines.length % 2 === 0 || !lines.some(({ text }) => text.includes(sign)))
    return undefined;

  const walls = [post, '-', '|'];
  const pitches = edges.map((edge) => (isPostless ? edge.indexOf(' ') + 1 : edge.indexOf(post, 1)));
  const postOf = (part: string) => (part === (isPostless ? ' ' : post) ? post : undefined);
  return {
    walls,
    pitches: [...new Set(pitches)].filter((pitch) => pitch >= 2),
    rowsOf: (parts, index) => [index % 2 ? rooms(parts, walls) : posts(parts, walls, postOf)],
  };
}

/** `|_ _|`, where a line is a row of rooms and, in its underscores, the walls below them. */
function underscores(lines: readonly Span[]): Style | undefined {
  const [roof, ...rest] = lines;
  const top = roof?.text.trimEnd() ?? '';
  const isRoof = roof && top.includes('_') && /^[_. ]*(?:[a-z][_. ]*){0,2}$/i.test(top);
  // The one row with both doors in it may have no bar at all.
  const barred = rest.filter(({ text }) => text.includes('|')).length;
  if (!isRoof || barred < Math.max(1, rest.length - 1)) return undefined;
  // A roof begins with a space for its corner, which Discord trims from a bare message.
  const width = Math.max(...rest.map(({ text }) => text.trimEnd().length));
  const isTrimmed = top.startsWith('_') && top.length === width - 2;
  const mended = isTrimmed
    ? [{ ...roof, text: ` ${top}`, column: roof.column - 1 }, ...rest]
    : lines;

  const walls = ['_', '|'];
  const rowsOf = (parts: readonly string[], index: number) => {
    const cleared = parts.map((part, at) => part.replace(at % 2 ? /_/g : /[_.]/, ' '));
    const inside = rooms(cleared, walls);
    const below = parts.map((part, at) => {
      if (at % 2 === 0) return '_';
      if (index === 0 && inside[at] !== ' ') return inside[at];
      if (part.includes('_')) return part.includes(' ') ? undefined : '_';
      // A mark takes the place of the underscore, which the bottom row is sure to have had.
      return inside[at] !== ' ' && index === rest.length ? '_' : ' ';
    });
    return index === 0 ? [below] : [inside, below];
  };
  return { walls, lines: mended, pitches: [4, 3, 2], rowsOf };
}

/** `┌──┬──┐`. A compact one has no lines for its rooms, whose walls show in the posts above. */
function boxes(lines: readonly Span[]): Style | undefined {
  const walls = boxWallsIn(lines);
  if (!walls) return undefined;
  const hasPost = (text: string) => walls.some((it) => !UPRIGHT.test(it) && text.includes(it));
  const isCompact = lines.some(({ text }, index) => index % 2 === 1 && hasPost(text));
  const postOf = (part: string) => (!isCompact || walls.includes(part) ? part : undefined);
  const rowsOf = (parts: readonly string[], index: number) => {
    const row = isCompact || index % 2 === 0 ? posts(parts, walls, postOf) : rooms(parts, walls);
    const below = parts.map((part) => (REACHES_DOWN.test(part) ? part : ' '));
    return isCompact && index < lines.length - 1 ? [row, below] : [row];
  };
  // One room across is likelier an open room drawn tile by tile.
  const width = Math.max(...lines.map(({ text }) => text.trim().length));
  return { walls, pitches: [6, 5, 4, 3, 2].filter((pitch) => width > 2 * pitch), rowsOf };
}

/** A line through posts. Half a wall, as in `+- +`, could be open or shut, so it is neither. */
function posts(parts: readonly string[], walls: string[], postOf: (part: string) => Tiles[0]) {
  const between = (part: string) => (LEVEL.test(part) ? part[0] : markIn(part, walls));
  return parts.map((part, at) => (at % 2 ? between(part) : postOf(part)));
}

/** A line through rooms. */
function rooms(parts: readonly string[], walls: string[]): Tiles {
  return parts.map((part, at) => (at % 2 === 0 && UPRIGHT.test(part) ? part : markIn(part, walls)));
}

/** The space, or the one symbol that stands in a door or a room. */
function markIn(part: string, walls: string[]): string | undefined {
  const [mark = ' ', ...rest] = symbolsOf(part.trim());
  return !walls.includes(mark) && rest.every((other) => other === mark) ? mark : undefined;
}

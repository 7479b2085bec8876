import type { Line } from './lines.js';
import { symbolsOf } from './symbols.js';

/** One way of drawing walls as lines between evenly spaced posts. */
export interface Style {
  readonly walls: string;
  /** How many characters there may be from one post to the next, the likeliest first. */
  readonly pitches: readonly number[];
  /** The rows that a line makes, given its text at and between the posts, in turn. */
  rowsOf(spans: readonly string[], index: number): Tiles[];
}

/** A tile is undefined where the line breaks the style. */
type Tiles = (string | undefined)[];

const BOX = /[\u2500-\u257f]/g;
const LEVEL = /^[-─━┄┅┈┉╌╍═]+$/;
const UPRIGHT = /[|│┃┆┇┊┋╎╏║]/;
const REACHES_DOWN = /[│┃┆┇┊-┓├-┳┼-╋╎╏║-╗╞-╦╪-╮╷╻╽╿]/;

export function styleOf(lines: readonly Line[]): Style | undefined {
  return postsAndWalls(lines) ?? underscores(lines) ?? boxes(lines);
}

/** Box drawing is all wall. With one or two such characters, they are symbols like any other. */
export function boxWallsIn(lines: readonly Line[]): string | undefined {
  const found = new Set(lines.flatMap(({ text }) => text.match(BOX) ?? []));
  return found.size > 2 ? [...found].join('') : undefined;
}

/** The space, or the one symbol that stands in a door or a room. */
function markIn(text: string, walls: string): string | undefined {
  const content = text.trim();
  if (content === '') return ' ';
  const [mark = '', ...rest] = symbolsOf(content);
  return !walls.includes(mark) && rest.every((other) => other === mark) ? mark : undefined;
}

/** A line through rooms or, given how to read a post, a line through posts. */
function tilesIn(
  spans: readonly string[],
  walls: string,
  postOf?: (span: string) => string | undefined,
): Tiles {
  return spans.map((span, at) => {
    if (at % 2 === 0 && postOf) return postOf(span);
    // Half a wall, as in `+- +`, could be open or shut, so it is neither.
    const isWall = at % 2 === 0 ? UPRIGHT.test(span) : postOf && LEVEL.test(span);
    return isWall ? span.charAt(0) : markIn(span, walls);
  });
}

/** `+--+` or `o---o`, or with no posts drawn at all: ` - - `. */
function postsAndWalls(lines: readonly Line[]): Style | undefined {
  const edges = [lines[0], lines.at(-1)].map((line) => line?.text.trim() ?? '');
  const isPostless = edges.every((edge) => /^-+(?: +-+)+$/.test(edge));
  const post = isPostless ? '+' : (/^[+o]/.exec(edges[0] ?? '')?.[0] ?? '');
  const sign = isPostless ? '|' : `${post}-`;
  if (!post || lines.length % 2 === 0 || !lines.some(({ text }) => text.includes(sign)))
    return undefined;

  const walls = `${post}-|`;
  const pitches = edges.map((edge) => (isPostless ? edge.indexOf(' ') + 1 : edge.indexOf(post, 1)));
  const postOf = (span: string) => (span === (isPostless ? ' ' : post) ? post : undefined);
  return {
    walls,
    pitches: [...new Set(pitches)].filter((pitch) => pitch >= 2),
    rowsOf: (spans, index) => [tilesIn(spans, walls, index % 2 === 0 ? postOf : undefined)],
  };
}

/** `|_ _|`, where a line is a row of rooms and, in its underscores, the walls below them. */
function underscores(lines: readonly Line[]): Style | undefined {
  const [top = '', ...rest] = lines.map(({ text }) => text);
  const hasBars = rest.every((text) => text.includes('|'));
  if (!hasBars || !top.includes('_') || !/^[_. ]*(?:[a-z][_. ]*){0,2}$/i.test(top))
    return undefined;

  const walls = '_|';
  const inside = (span: string, at: number) => {
    if (at % 2 === 1) return markIn(span.replaceAll('_', ' '), walls);
    return span === '|' ? span : markIn(span.replace(/[_.]/, ' '), walls);
  };
  const below = (span: string, at: number, index: number) => {
    if (at % 2 === 0) return span === '|' ? span : '_';
    const mark = inside(span, at);
    if (index === 0 && mark !== ' ') return mark;
    if (span.includes('_')) return span.includes(' ') ? undefined : '_';
    // A mark takes the place of the underscore, which the bottom row is sure to have had.
    return mark !== ' ' && index === rest.length ? '_' : ' ';
  };
  return {
    walls,
    pitches: [4, 3, 2],
    rowsOf: (spans, index) => {
      const posts = spans.map((span, at) => below(span, at, index));
      return index === 0 ? [posts] : [spans.map(inside), posts];
    },
  };
}

/** `┌──┬──┐`. A compact one has no lines for its rooms, whose walls show in the posts above. */
function boxes(lines: readonly Line[]): Style | undefined {
  const walls = boxWallsIn(lines);
  if (!walls) return undefined;
  const isCompact = lines.some(({ text }, index) => index % 2 === 1 && /[─━═]/.test(text));
  const postOf = (span: string) => (!isCompact || walls.includes(span) ? span : undefined);
  return {
    walls,
    // One room across is likelier an open room drawn tile by tile.
    pitches: [6, 5, 4, 3, 2].filter((pitch) =>
      lines.some(({ text }) => text.trim().length > 2 * pitch),
    ),
    rowsOf: (spans, index) => {
      const row = tilesIn(spans, walls, isCompact || index % 2 === 0 ? postOf : undefined);
      if (!isCompact || index === lines.length - 1) return [row];
      return [row, spans.map((span) => (REACHES_DOWN.test(span) ? span : ' '))];
    },
  };
}

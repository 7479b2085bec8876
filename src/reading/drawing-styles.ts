import type { Cell } from './layout.js';
import type { Line } from './lines.js';
import { symbolsOf } from './symbols.js';

/** What a line has at a post's column, or between two of them. */
export interface Span extends Cell {
  readonly isAtPost: boolean;
}

/** One way of drawing walls as lines between evenly spaced posts. */
export interface Style {
  readonly walls: string;
  /** How many characters there may be from one post to the next, the likeliest first. */
  readonly pitches: readonly number[];
  /** The rows of tiles that a line makes. A tile is undefined where the line breaks the style. */
  rowsOf(spans: readonly Span[], index: number): (string | undefined)[][];
}

const PITCHES = [4, 3, 2];
const BOX = /[\u2500-\u257f]/g;
const LEVEL = /^[─━┄┅┈┉╌╍═]+$/;
const UPRIGHT = /[│┃┆┇┊┋╎╏║]/;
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
  const tileOf = ({ symbol, isAtPost }: Span, isPostRow: boolean) => {
    if (isAtPost && isPostRow) return symbol === (isPostless ? ' ' : post) ? post : undefined;
    // Half a wall, as in `+- +`, could be open or shut, so it is neither.
    const isWall = isAtPost ? symbol === '|' : isPostRow && /^-+$/.test(symbol);
    return isWall ? symbol.charAt(0) : markIn(symbol, walls);
  };
  return {
    walls,
    pitches: [...new Set(pitches)].filter((pitch) => pitch >= 2),
    rowsOf: (spans, index) => [spans.map((span) => tileOf(span, index % 2 === 0))],
  };
}

/** `|_ _|`, where a line is a row of rooms and, in its underscores, the walls below them. */
function underscores(lines: readonly Line[]): Style | undefined {
  const [top = '', ...rest] = lines.map(({ text }) => text);
  const hasBars = rest.every((text) => text.includes('|'));
  if (!hasBars || !top.includes('_') || !/^[_. ]*(?:[a-z][_. ]*){0,2}$/i.test(top))
    return undefined;

  const walls = '_|';
  const inside = ({ symbol, isAtPost }: Span) => {
    if (symbol === '|' && isAtPost) return symbol;
    return markIn(symbol.replace(isAtPost ? /[_.]/ : /_/g, ' '), walls);
  };
  const below = (span: Span, index: number) => {
    const { symbol, isAtPost } = span;
    if (isAtPost) return symbol === '|' ? symbol : '_';
    const mark = inside(span);
    if (index === 0 && mark !== ' ') return mark;
    if (symbol.includes('_')) return symbol.includes(' ') ? undefined : '_';
    // A mark takes the place of the underscore, which the bottom row is sure to have had.
    return mark !== ' ' && index === rest.length ? '_' : ' ';
  };
  return {
    walls,
    pitches: PITCHES,
    rowsOf: (spans, index) => {
      const posts = spans.map((span) => below(span, index));
      return index === 0 ? [posts] : [spans.map(inside), posts];
    },
  };
}

/** `┌──┬──┐`. A compact one has no lines for its rooms, whose walls show in the posts above. */
function boxes(lines: readonly Line[]): Style | undefined {
  const walls = boxWallsIn(lines);
  if (!walls) return undefined;
  const isCompact = lines.some(({ text }, index) => index % 2 === 1 && /[─━═]/.test(text));
  const tileOf = ({ symbol, isAtPost }: Span, isPostRow: boolean) => {
    if (isAtPost && isCompact) return walls.includes(symbol) ? symbol : undefined;
    if (isAtPost && isPostRow) return symbol;
    const isWall = isAtPost ? UPRIGHT.test(symbol) : isPostRow && LEVEL.test(symbol);
    return isWall ? symbol.charAt(0) : markIn(symbol, walls);
  };
  return {
    walls,
    // One room across is likelier an open room drawn tile by tile.
    pitches: PITCHES.filter((pitch) => lines.some(({ text }) => text.trim().length > 2 * pitch)),
    rowsOf: (spans, index) => {
      const row = spans.map((span) => tileOf(span, isCompact || index % 2 === 0));
      if (!isCompact || index === lines.length - 1) return [row];
      return [row, spans.map(({ symbol }) => (REACHES_DOWN.test(symbol) ? symbol : ' '))];
    },
  };
}

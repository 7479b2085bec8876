import { Problem } from '../engine/phrase.js';
import { STYLES, type Style } from './drawing-styles.js';
import { type Layout, type Row, rowOfCharacters } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { isVisible, type Span, textOf } from './text.js';

const EMOJI = /\p{ExtPict}/u;

/** A drawing such as `+--+--+`, in which each post, wall, door and room becomes one tile. */
export function asDrawing(lines: readonly Span[]): Layout | Problem | undefined {
  const style = STYLES.map((styleOf) => styleOf(lines)).find(Boolean);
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

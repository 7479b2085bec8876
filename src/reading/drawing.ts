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
  const narrow = (style.lines ?? lines).map((line) =>
    rowOfCharacters({ ...line, text: line.text.trimEnd() }),
  );
  // People count an emoji as one character, or as the two that it covers.
  const widths = EMOJI.test(textOf(lines)) ? [narrow, narrow.map(withWideEmoji)] : [narrow];
  const fits = widths.flatMap((rows) =>
    style.pitches.flatMap((pitch) => fit(rows, style, pitch) ?? []),
  );
  return fits.find((each) => !(each instanceof Problem)) ?? fits[0];
}

function withWideEmoji({ line, cells }: Row): Row {
  const widen = (cell: Span) => (EMOJI.test(cell.text) ? [cell, { ...cell, text: ' ' }] : cell);
  return { line, cells: cells.flatMap(widen) };
}

/** A problem only if most lines fit, and the rest are too short or too long. */
function fit(lines: readonly Row[], style: Style, pitch: number): Layout | Problem | undefined {
  const rooms = Math.floor((Math.max(...lines.map(({ cells }) => cells.length)) - 1) / pitch);
  const [width, usual] = [2 * rooms + 1, pitch * rooms + 1];
  if (width > MAX_SIDE) return undefined;
  const startOf = (tile: number) => Math.floor(tile / 2) * pitch + (tile % 2);

  const rows: Row[] = [];
  const misfits: { line: number; length: number }[] = [];
  for (const [index, { line, cells }] of lines.entries()) {
    const parts = Array.from({ length: width }, (_, at) =>
      cells.slice(startOf(at), startOf(at + 1)),
    );
    const texts = parts.map((part, at) => textOf(part).padEnd(at % 2 ? pitch - 1 : 1));
    const drawn = style.rowsOf(texts, index);
    if (cells.length > usual || drawn.some((tiles) => tiles.includes(undefined))) {
      misfits.push({ line, length: cells.length });
      if (cells.length === usual || 2 * misfits.length > lines.length) return undefined;
    }
    const columnOf = (at: number) =>
      parts[at]?.find(isVisible)?.column ?? (cells[0]?.column ?? 1) + startOf(at);
    for (const tiles of drawn) {
      rows.push({
        line,
        cells: tiles.map((text = ' ', at) => ({ text, line, column: columnOf(at) })),
      });
    }
  }
  if (misfits.length === 0) return { form: 'drawing', rows, walls: style.walls };
  const model = lines.find(({ cells }) => cells.length === usual)?.line;
  return model ? new Problem('reading-uneven-drawing', { ...misfits[0], model, usual }) : undefined;
}

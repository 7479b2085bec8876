import { Problem } from '../engine/phrase.js';
import { type Span, type Style, styleOf } from './drawing-styles.js';
import type { Layout, Row } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { commonIndent, type Line } from './lines.js';

/** A drawing such as `+--+--+`, in which each post, wall, door and room becomes one tile. */
export function asDrawing(lines: readonly Line[]): Layout | Problem | undefined {
  const style = styleOf(lines);
  if (!style) return undefined;
  const indent = commonIndent(lines);
  const lengthOf = ({ text }: Line) => text.trimEnd().length - indent;
  const longest = Math.max(...lines.map(lengthOf));

  let nearMiss: Problem | undefined;
  for (const pitch of style.pitches) {
    const rooms = Math.floor((longest - 1) / pitch);
    if (2 * rooms + 1 > MAX_SIDE) continue;
    const usual = rooms * pitch + 1;
    const drawn = lines.map((line, index) =>
      lengthOf(line) > usual ? undefined : rowsIn(cut(line, indent, pitch, rooms), index, style),
    );
    const [misfit, ...others] = lines.filter((_, index) => !drawn[index]);
    if (!misfit)
      return { form: 'drawing', rows: drawn.flatMap((rows) => rows ?? []), walls: style.walls };

    const model = lines.find((line) => lengthOf(line) === usual);
    const length = lengthOf(misfit);
    if (others.length > 0 || !model || length === usual) continue;
    const args = { line: misfit.number, length, model: model.number, usual };
    nearMiss ??= new Problem('reading-uneven-drawing', args);
  }
  return nearMiss;
}

function cut({ text, number, offset }: Line, indent: number, pitch: number, rooms: number): Span[] {
  return Array.from({ length: 2 * rooms + 1 }, (_, at) => {
    const isAtPost = at % 2 === 0;
    const from = indent + Math.floor(at / 2) * pitch + (at % 2);
    const length = isAtPost ? 1 : pitch - 1;
    const symbol = text.slice(from, from + length).padEnd(length);
    const column = offset + from + Math.max(symbol.search(/\S/), 0) + 1;
    return { symbol, isAtPost, line: number, column };
  });
}

function rowsIn(spans: readonly Span[], index: number, style: Style): Row[] | undefined {
  const rows = style.rowsOf(spans, index);
  if (rows.some((symbols) => symbols.includes(undefined))) return undefined;
  return rows.map((symbols) => ({
    line: spans[0]?.line ?? 1,
    cells: spans.map(({ line, column }, at) => ({ symbol: symbols[at] ?? ' ', line, column })),
  }));
}

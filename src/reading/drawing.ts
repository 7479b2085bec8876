import { Problem } from '../engine/phrase.js';
import { type Style, styleOf } from './drawing-styles.js';
import type { Layout, Row } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { commonIndent, type Line, sliceLine } from './lines.js';
import { symbolsOf } from './symbols.js';
import type { Place } from './wording.js';

/** A line of a drawing, with one entry for each column that it takes up. */
interface Stroke extends Place {
  readonly symbols: readonly string[];
}

const EMOJI = /\p{ExtPict}/u;

/** A drawing such as `+--+--+`, in which each post, wall, door and room becomes one tile. */
export function asDrawing(lines: readonly Line[]): Layout | Problem | undefined {
  const style = styleOf(lines);
  if (!style) return undefined;
  const indent = commonIndent(lines);
  const narrow = lines
    .map((line) => sliceLine(line, indent))
    .map(({ text, ...place }) => ({ ...place, symbols: symbolsOf(text.trimEnd()) }));
  // People count an emoji as one character, or as the two that it covers.
  const widths = lines.some(({ text }) => EMOJI.test(text))
    ? [narrow, narrow.map(widen)]
    : [narrow];

  let nearMiss: Problem | undefined;
  for (const strokes of widths) {
    for (const pitch of style.pitches) {
      const drawn = fit(strokes, style, pitch);
      if (drawn instanceof Problem) nearMiss ??= drawn;
      else if (drawn) return drawn;
    }
  }
  return nearMiss;
}

function widen({ symbols, ...place }: Stroke): Stroke {
  return { ...place, symbols: symbols.flatMap((each) => (EMOJI.test(each) ? [each, ' '] : each)) };
}

/** A problem only if all lines fit but one, whose length is the cause. */
function fit(strokes: Stroke[], style: Style, pitch: number): Layout | Problem | undefined {
  const rooms = Math.floor((Math.max(...strokes.map(({ symbols }) => symbols.length)) - 1) / pitch);
  if (2 * rooms + 1 > MAX_SIDE) return undefined;
  const usual = rooms * pitch + 1;
  const startOf = (span: number) => Math.floor(span / 2) * pitch + (span % 2);

  const rows: Row[] = [];
  let misfit: { line: number; length: number } | undefined;
  for (const [index, { symbols, line, column }] of strokes.entries()) {
    const spans = Array.from({ length: 2 * rooms + 1 }, (_, at) => {
      const span = symbols.slice(startOf(at), startOf(at + 1)).join('');
      return at % 2 === 0 ? span || ' ' : span.padEnd(pitch - 1);
    });
    const drawn = style.rowsOf(spans, index);
    if (symbols.length > usual || drawn.some((tiles) => tiles.includes(undefined))) {
      if (misfit) return undefined;
      misfit = { line, length: symbols.length };
    }
    const cellOf = (symbol: string | undefined, at: number) => {
      const inset = Math.max(spans[at]?.search(/\S/) ?? 0, 0);
      return { symbol: symbol ?? ' ', line, column: column + startOf(at) + inset };
    };
    rows.push(...drawn.map((tiles) => ({ line, cells: tiles.map(cellOf) })));
  }
  if (!misfit) return { form: 'drawing', rows, walls: style.walls };
  const model = strokes.find(({ symbols }) => symbols.length === usual)?.line;
  if (!model || misfit.length === usual) return undefined;
  return new Problem('reading-uneven-drawing', { ...misfit, model, usual });
}

import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { Problem } from '../engine/phrase.js';
import { withOpenEdges } from './empty-edges.js';
import { refuseFileType } from './file-types.js';
import { layOut } from './forms.js';
import { type Header, splitHeader } from './header.js';
import type { LineRange } from './legend.js';
import { MAX_BYTES, tooBig } from './limits.js';
import { type Line, refuseUnprintable, splitLines } from './lines.js';
import { makeSheet, type Sheet } from './sheet.js';
import { runsUpwards } from './words-around.js';
import { refuseWords, unwrap } from './wrapping.js';

/** A text cut into a grid of symbols, of which nothing is yet known. */
export interface Draft {
  readonly sheet: Sheet;
  readonly header: Header;
  /** Whether the words round the grid have it run from the bottom to the top. */
  readonly isUpwards: boolean;
}

export function linesOf(source: Uint8Array | string): Line[] | Problem {
  if (source.length > MAX_BYTES) return tooBig(Buffer.byteLength(source));
  if (typeof source === 'string') return splitLines(source);
  return refuseFileType(source) ?? splitLines(legacyHookDecode(source));
}

export function makeDraft(file: readonly Line[], range?: LineRange): Draft | Problem {
  if (range && range.first > file.length)
    return new Problem('legend-past-end', { line: range.first });
  const lines = range ? file.slice(range.first - 1, range.last) : file;
  const { header, body } = splitHeader(unwrap(lines));
  if (body.length === 0) return new Problem('reading-no-grid');
  const layout = refuseUnprintable(body) ?? refuseWords(body) ?? layOut(body);
  if (layout instanceof Problem) return layout;
  const sheet = makeSheet(range ? layout : withOpenEdges(layout, file));
  return sheet instanceof Problem ? sheet : { sheet, header, isUpwards: runsUpwards(lines) };
}

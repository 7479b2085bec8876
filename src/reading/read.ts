import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { quote } from '../engine/quote.js';
import { Refusal } from '../refusal.js';
import { layOut } from './forms.js';
import { splitHeader } from './header.js';
import { interpret, type Reading } from './interpret.js';
import { parseLegend } from './legend.js';
import { MAX_BYTES, tooBig } from './limits.js';
import { refuseUnprintable, splitLines } from './lines.js';
import { makeSheet } from './sheet.js';
import { suggestLegend } from './suggest.js';
import { Doubt } from './wording.js';
import { refuseWords, unwrap } from './wrapping.js';

export { MAX_BYTES, type Reading, tooBig };

export function readMaze(bytes: Uint8Array, legend?: string): Reading | Refusal {
  if (bytes.length > MAX_BYTES) return tooBig(bytes.length);
  return readMazeText(legacyHookDecode(bytes), legend);
}

/** Reads what is plain and refuses the rest, since a wrong maze is worse than none. */
export function readMazeText(text: string, legendText = ''): Reading | Refusal {
  if (text.length > MAX_BYTES) return tooBig(Buffer.byteLength(text));
  const legend = parseLegend(legendText);
  if (legend instanceof Refusal) return legend;

  const { header, body } = splitHeader(unwrap(splitLines(text)));
  if (body.length === 0) {
    return new Refusal(
      'There is no grid in that. Draw one with `#` for wall, `S` for the start and `E` for the exit.',
    );
  }
  const layout = refuseUnprintable(body) ?? refuseWords(body) ?? layOut(body);
  if (layout instanceof Refusal) return layout;
  const sheet = makeSheet(layout);
  if (sheet instanceof Refusal) return sheet;

  const reading = interpret(sheet, header, legend);
  if (!(reading instanceof Doubt)) return reading;
  const suggestion = suggestLegend(sheet, header, legend);
  const offer = suggestion ? ` Or give a legend; one that may fit is ${quote(suggestion)}.` : '';
  return new Refusal(reading.sentence + offer);
}

import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Problem } from '../engine/phrase.js';
import { MAX_BYTES, tooBig } from './limits.js';
import { isPicture, MAX_PICTURE_BYTES, pictureTooBig } from './pictures/format.js';
import { type Span, splitLines } from './text.js';
import { namePlace, nameSymbol } from './wording.js';

/** Bytes are a file, and a string is the text of a message. */
export type Source = Uint8Array | string;

/** Enough to reach the names of an office document's first parts. */
const HEAD_BYTES = 4096;
/** What people upload in place of plain text, by how its bytes begin when written in hex. */
const SIGNATURES = {
  'rich-text': /^7b5c727466/,
  pdf: /^255044462d/,
  // TIFF, BMP, a phone's HEIC or AVIF, and SVG.
  'other-picture':
    /^(?:49492a00|4d4d002a|424d.{8}00000000|.{8}66747970(?:6865|6d69|6176)|(?:3c3f786d6c.*)?3c737667)/,
  // A ZIP archive that holds `word/` or `xl/`.
  word: /^504b0304.*776f72642f/,
  workbook: /^504b0304.*786c2f/,
  office: /^(?:504b0304|d0cf11e0)/,
};
/** A joiner or a tag is in its place inside an emoji, as in 🏃‍♀️ or the flag of Wales. */
const UNPRINTABLE =
  /[\p{Cc}\p{Cf}\p{Cs}\ufffd](?<!\t|\p{ExtPict}\p{EMod}?\u200d(?=\p{ExtPict})|🏴[\u{e0020}-\u{e007f}]{1,7})/u;

export function linesOf(source: Source): Span[] | Problem {
  if (typeof source === 'string') {
    return source.length > MAX_BYTES ? tooBig(utf8ToBytes(source).length) : splitLines(source);
  }
  if (isPicture(source)) return new Problem('reading-file-picture');
  return refuseFile(source) ?? splitLines(legacyHookDecode(source));
}

/** Says what a file is before how big it is, since a smaller PDF would do no better. */
export function refuseFile(head: Uint8Array, size = head.length): Problem | undefined {
  if (isPicture(head)) return size > MAX_PICTURE_BYTES ? pictureTooBig() : undefined;
  const hex = bytesToHex(head.subarray(0, HEAD_BYTES));
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(hex)) ?? [];
  if (type) return new Problem(`reading-file-${type}`);
  return size > MAX_BYTES ? tooBig(size) : undefined;
}

export function refuseUnprintable(lines: readonly Span[]): Problem | undefined {
  const line = lines.find(({ text }) => UNPRINTABLE.test(text));
  const found = line && UNPRINTABLE.exec(line.text);
  if (!found) return undefined;
  const column = line.column + [...line.text.slice(0, found.index)].length;
  const place = namePlace({ ...line, column });
  return found[0] === '\ufffd' || found[0] === '\0'
    ? new Problem('reading-not-utf8', { place })
    : new Problem('reading-invisible', { symbol: nameSymbol(found[0]), place });
}

import { Problem } from '../engine/phrase.js';

/** Enough to reach the names of an office document's first parts. */
const HEAD_BYTES = 4096;

/** What people upload in place of plain text, by how its bytes begin when written in hex. */
const SIGNATURES = {
  'rich-text': /^7b5c727466/,
  pdf: /^255044462d/,
  // PNG, JPEG, GIF, WebP, TIFF, BMP, a phone's HEIC or AVIF, and SVG.
  picture:
    /^(?:89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|49492a00|4d4d002a|424d.{8}00000000|.{8}66747970(?:6865|6d69|6176)|(?:3c3f786d6c.*)?3c737667)/,
  // A ZIP archive that holds `word/` or `xl/`.
  word: /^504b0304.*776f72642f/,
  workbook: /^504b0304.*786c2f/,
  office: /^(?:504b0304|d0cf11e0)/,
};

export function refuseFileType(bytes: Uint8Array): Problem | undefined {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('hex');
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
  return type ? new Problem(`reading-file-${type}`) : undefined;
}

import { Problem } from '../engine/phrase.js';

export const MAX_BYTES = 512 * 1024;
export const MAX_SIDE = 255;
/** Room for the widest maze in the roomiest form. A longer line is refused before it is cut up. */
export const LONGEST_LINE = 16 * MAX_SIDE;

export const tooBig = (bytes: number) =>
  new Problem('reading-too-big', { size: Math.ceil(bytes / 1024), most: MAX_BYTES / 1024 });

export const tooWide = (line: number) => new Problem('reading-too-wide', { line, most: MAX_SIDE });

export const tooTall = () => new Problem('reading-too-tall', { most: MAX_SIDE });

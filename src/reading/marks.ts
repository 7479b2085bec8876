import { KIND_OF_GLYPH } from '../engine/parts/index.js';

export const isPuzzleRow = (text: string) =>
  /[#.]/.test(text) && [...text].every((it) => '#. SE'.includes(it) || KIND_OF_GLYPH.has(it));
export const isStartLetter = (symbol: string) => /^[SAP]$/i.test(symbol);
export const isExitLetter = (symbol: string) => /^[EGFTB]$/i.test(symbol);
export const isMarkLetter = (symbol: string) => isStartLetter(symbol) || isExitLetter(symbol);

import { bytesToHex } from '@noble/hashes/utils.js';
import { Problem } from '../../engine/phrase.js';

export const MAX_PICTURE_BYTES = 10 * 1024 * 1024;
export const MAX_MEGAPIXELS = 25;

/** How PNG, JPEG, GIF and WebP begin, in hex. */
const SIGNATURES = /^(?:89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250)/;

/** By its first bytes, since a file's name is often wrong. */
export function isPicture(bytes: Uint8Array): boolean {
  return SIGNATURES.test(bytesToHex(bytes.subarray(0, 12)));
}

export const pictureTooBig = () =>
  new Problem('picture-too-big', { most: MAX_PICTURE_BYTES / 1024 / 1024 });

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a whole number from 0 up to, but not including, the limit. */
export type RandomBelow = (limit: number) => number;

export function seededRandom(seed: string): RandomBelow {
  // Hashed, because similar seeds would otherwise begin with similar draws.
  const hash = new DataView(sha256(utf8ToBytes(seed)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.getInt32(at)));
  return (limit) => uniformInt(generator, 0, limit - 1);
}

import type { RandomBelow } from './seeded-random.js';

/** In tiles. `choices` is the least number of real choices on the route. */
export const SIZES = {
  small: { width: 15, height: 9, choices: 4 },
  medium: { width: 27, height: 13, choices: 8 },
  large: { width: 27, height: 25, choices: 11 },
  huge: { width: 61, height: 41, choices: 24 },
} as const;

export type Size = keyof typeof SIZES;
export const SIZE_NAMES = Object.keys(SIZES) as Size[];

/** What names one generated maze, as in `medium-cheese`. */
export interface Code {
  readonly size: Size;
  readonly word: string;
}

export function parseSize(text: string): Size | undefined {
  return SIZE_NAMES.find((size) => size === text.toLowerCase());
}

export function parseCode(text: string): Code | undefined {
  const [, sizeName = '', word = ''] = /^([a-z]+)-([a-z0-9]{1,32})$/i.exec(text) ?? [];
  const size = parseSize(sizeName);
  return size && { size, word: word.toLowerCase() };
}

export function makeCode({ size, word }: Code): string {
  return `${size}-${word}`;
}

const SYLLABLES = [...'bdfhjklmnprstvz'].flatMap((first) => [...'aeiou'].map((v) => first + v));

/** Syllables are easy to say, and are typed without leaving a phone's letter keys. */
export function inventCode(size: Size, below: RandomBelow, { isSecret = false } = {}): Code {
  // Every code of three syllables can be tried in minutes.
  const length = isSecret ? 5 : 3;
  const word = Array.from({ length }, () => SYLLABLES[below(SYLLABLES.length)]).join('');
  return { size, word };
}

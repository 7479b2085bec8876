import { emojiLook } from './emoji.js';
import type { Look } from './look.js';
import { pictureLook } from './picture/board.js';
import { textLook } from './text.js';
import { wordsLook } from './words.js';

export const LOOKS = {
  text: textLook,
  emoji: emojiLook,
  picture: pictureLook,
  words: wordsLook,
} satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;

export const LOOK_NAMES = Object.keys(LOOKS) as LookName[];

/** What the `Look` button goes round. `words` is only ever asked for by name. */
const ROUND: readonly LookName[] = ['text', 'emoji', 'picture'];

export function lookAfter(look: LookName): LookName {
  return ROUND[ROUND.indexOf(look) + 1] ?? 'text';
}

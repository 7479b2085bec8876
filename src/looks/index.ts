import { emojiLook } from './emoji.js';
import type { Look } from './look.js';
import { pictureLook } from './picture/board.js';
import { textLook } from './text.js';

/** In the order in which the `Look` button goes round them. */
export const LOOKS = { text: textLook, emoji: emojiLook, picture: pictureLook } satisfies Record<
  string,
  Look
>;

export type LookName = keyof typeof LOOKS;

export const LOOK_NAMES = Object.keys(LOOKS) as LookName[];

import type { Look } from './look.js';
import { textLook } from './text.js';

/** In the order in which the `Look` button goes round them. */
export const LOOKS = { text: textLook } satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;

export const LOOK_NAMES = Object.keys(LOOKS) as LookName[];

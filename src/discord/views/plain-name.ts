/** Gives what to call a person in a message. */
export type NameOf = (personId: string) => string;

/** In UTF-16 units. Twenty-five names, each with as much again beside it, fit in a message. */
const LONGEST_NAME = 36;

/** Controls, line breaks and marks of direction. Joiners stay, since scripts and emoji need them. */
const UNSAFE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** A pile of accents would cover the lines above and below. */
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const BLANK = /^[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u;
/** All of ASCII's, as a link or an invite needs no more than a colon, a dot and a slash. */
const PUNCTUATION = /[!-/:-@[-`{-~]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const symbols = new Intl.Segmenter();

/** A person's name as text that can't ping, format or link. Undefined if nothing of it would show. */
export function plainName(name: string): string | undefined {
  const tame = name.replace(UNSAFE, '').replace(PILED_MARKS, '$1').trim();
  if (BLANK.test(tame)) return undefined;
  // Left to itself, such a name would pull the number beside it to its other side.
  return RIGHT_TO_LEFT.test(tame)
    ? `\u2068${escapedWithin(LONGEST_NAME - 2, tame)}\u2069`
    : escapedWithin(LONGEST_NAME, tame);
}

function escapedWithin(room: number, name: string): string {
  const escaped = (text: string) => text.replace(PUNCTUATION, '\\$&');
  if (escaped(name).length <= room) return escaped(name);
  let start = '';
  for (const { segment } of symbols.segment(name)) {
    if (start.length + escaped(segment).length >= room) break;
    start += escaped(segment);
  }
  return `${start}…`;
}

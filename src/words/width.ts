/** A line of small print on a phone that is 320 pixels wide, in ems. */
const PHONE_LINE = 19;

/** Roughly how wide characters are in a sans-serif font, in ems. The first match counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{Mark}/u, 0],
  [/[ .,:;!'’·()`iíıljtfrI-]/u, 0.28],
  [/\p{Extended_Pictographic}/u, 1.4],
  [/[\u3000-\u9fff\uff00-\uffef]/u, 1],
  [/[\p{Uppercase}mwжмшщыю]/u, 0.75],
];
const USUAL_WIDTH = 0.55;
const BOLD = 1.06;

const known = new Map<string, number>();

/** Whether a line of small print, in markdown, is likely not to wrap. Only a client can be sure. */
export function fitsPhone(line: string): boolean {
  let width = 0;
  for (const [index, stretch] of line.split('**').entries()) {
    for (const character of stretch) width += widthOf(character) * (index % 2 === 1 ? BOLD : 1);
  }
  return width <= PHONE_LINE;
}

function widthOf(character: string): number {
  const width =
    known.get(character) ?? WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? USUAL_WIDTH;
  known.set(character, width);
  return width;
}

/** The first wording that fits, or else the last. */
export function firstThatFits(wordings: Iterable<string>): string {
  let last = '';
  for (last of wordings) if (fitsPhone(last)) break;
  return last;
}

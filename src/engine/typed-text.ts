/** Japanese keyboards give the long-vowel mark for the hyphen key, which stays itself after a kana. */
const HYPHEN = /[\p{Pd}−]|(?<![\p{sc=Hira}\p{sc=Kana}])ー/gu;

/**
 * Moves, codes and names as their plain lower-case keys, whatever keyboard typed them: full-width
 * letters, CJK commas and dashes, Turkish `İ` and `ı`, and `×`.
 */
export function foldTyped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[İı]|i\u0307/g, 'i')
    .toLowerCase()
    .replace(HYPHEN, '-')
    .replaceAll('、', ',')
    .replaceAll('×', 'x');
}

const LONGEST_QUOTE = 60;
/** A joiner is in its place inside an emoji, as in 🏃‍♀️. */
const UNSAFE = /[\p{C}\p{Zl}\p{Zp}](?<!\p{ExtPict}[\p{EMod}\p{VS}]?\u200d(?=\p{ExtPict}))/gu;

/**
 * Sets people's text in inline code, where it can't ping, format or link.
 * Nothing that could close the code or steer a terminal survives.
 */
export function quote(text: string): string {
  const symbols = [...text.slice(0, 2 * LONGEST_QUOTE + 1)];
  const shown = symbols.slice(0, LONGEST_QUOTE).join('');
  const tame = shown.replaceAll('`', 'ˋ').replace(UNSAFE, '�');
  return `\`${tame || ' '}${symbols.length > LONGEST_QUOTE ? '…' : ''}\``;
}

import { getSystemErrorMap } from 'node:util';

// For the terminal and the log, which stay English. What players read is in `locales/`.

/** `1 step`, `2 steps`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function list(items: readonly string[], lastJoin: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${lastJoin} ${items.at(-1)}`;
}

/** Why something failed, in the system's own words: `no such file or directory`. */
export function systemCause(error: unknown): string {
  if (error instanceof AggregateError) return systemCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message.replace(/\.$/, '');
}

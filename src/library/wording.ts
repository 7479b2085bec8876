import { files } from '#library-files';
import { makeSay } from '../words/say.js';

export const english = makeSay('en-GB', files.catalogue);

export function oneOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

/** Whatever a student passed, in a few characters. An object is shown by its keys. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return 'An array';
  return typeof value === 'object' && value
    ? `{ ${Object.keys(value).join(', ')} }`
    : String(value);
}

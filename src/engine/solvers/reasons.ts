import { type Arg, type Phrase, phrase } from '../phrase.js';
import { type Column, columnOf } from './column.js';

/** A reason for every step. Most differ only in their numbers, which are kept apart. */
export interface Reasons {
  /** One reason of each form. Its numbers are those of the first step to give it. */
  readonly forms: readonly Phrase[];
  readonly formAt: Column;
  /** By the name of the argument. */
  readonly numbers: Readonly<Record<string, Column>>;
}

export function packReasons(reasons: readonly Phrase[]): Reasons {
  const forms: Phrase[] = [];
  const places = new Map<string, number>();
  const numbers: Record<string, number[]> = {};
  const formAt = reasons.map((reason, step) => {
    let key = reason.code;
    for (const name in reason.args) {
      const arg = reason.args[name];
      key += ` ${name}`;
      if (typeof arg === 'number') {
        numbers[name] ??= reasons.map(() => 0);
        numbers[name][step] = arg;
      } else key += JSON.stringify(arg);
    }
    if (!places.has(key)) places.set(key, forms.push(reason) - 1);
    return places.get(key) ?? 0;
  });
  const columns = Object.entries(numbers).map(([name, all]) => [name, columnOf(all)]);
  return { forms, formAt: columnOf(formAt), numbers: Object.fromEntries(columns) };
}

export function reasonAt({ forms, formAt, numbers }: Reasons, step: number): Phrase {
  const form = forms[formAt[step] ?? 0] as Phrase;
  if (!form.args) return form;
  const args: Record<string, Arg> = {};
  for (const [name, arg] of Object.entries(form.args)) {
    args[name] = typeof arg === 'number' ? (numbers[name]?.[step] ?? 0) : arg;
  }
  return phrase(form.code, args);
}

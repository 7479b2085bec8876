import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import type { Arg, Args, Phrase } from '../engine/phrase.js';

const SENTENCES_REMEMBERED = 2000;

/** Puts a message's id and arguments, or a phrase, into one language. */
export type Say = (what: string | Phrase, args?: Args) => string;

/** A message that the catalogue lacks is left to `fallback`. */
export function makeSay(locale: string, catalogue: string, fallback?: Say): Say {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  const allOf = new Intl.ListFormat(locale, { type: 'conjunction' });
  const oneOf = new Intl.ListFormat(locale, { type: 'disjunction' });

  const asText = (arg: Arg): string => {
    if (typeof arg !== 'object') return String(arg);
    if ('code' in arg) return say(arg);
    return 'oneOf' in arg ? oneOf.format(arg.oneOf.map(asText)) : allOf.format(arg.map(asText));
  };

  const format = (code: string, args: Args = {}): string => {
    const pattern = bundle.getMessage(code)?.value;
    if (!pattern && fallback) return fallback(code, args);
    if (!pattern) throw new TypeError(`The catalogue has no message ${code}.`);
    if (typeof pattern === 'string') return pattern;
    const variables: Record<string, FluentVariable> = {};
    for (const [name, arg] of Object.entries(args)) {
      variables[name] = typeof arg === 'number' ? new PlainNumber(arg) : asText(arg);
    }
    return bundle.formatPattern(pattern, variables);
  };

  // A board says much the same at every press.
  const said = new LRUCache<string, string>({ max: SENTENCES_REMEMBERED });

  const say: Say = (what, given) => {
    const { code, args } = typeof what === 'string' ? { code: what, args: given } : what;
    if (!args) return format(code);
    const key = code + JSON.stringify(args);
    const known = said.get(key);
    if (known !== undefined) return known;
    const text = format(code, args);
    said.set(key, text);
    return text;
  };
  return say;
}

/** It chooses a plural like any number, but its digits are not grouped. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** Something to say, in no language yet: the id of a message in `locales/`, and its arguments. */
export interface Phrase {
  readonly code: string;
  readonly args?: Args;
}

export type Args = Readonly<Record<string, Arg>>;

/** An array is said as "a, b and c", and `oneOf` as "a, b or c". */
export type Arg = string | number | Phrase | readonly Arg[] | { readonly oneOf: readonly Arg[] };

export function phrase(code: string, args?: Args): Phrase {
  return { code, args };
}

/** Why what someone asked for can't be done. It is returned: only faults throw. */
export class Problem implements Phrase {
  constructor(
    readonly code: string,
    readonly args?: Args,
  ) {}
}

export interface Picture {
  /** A file name, such as `run.gif`. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What it shows and the results, in at most 1,000 characters. */
  readonly alt: string;
}

const LONGEST_ALT = 1000;

/** Joins sentences, leaving out the last ones in a language where they would not fit. */
export function fitAlt(sentences: readonly string[]): string {
  const alt = sentences.join(' ');
  return alt.length <= LONGEST_ALT ? alt : fitAlt(sentences.slice(0, -1));
}

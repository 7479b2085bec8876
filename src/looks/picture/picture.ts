export interface Picture {
  /** A file name, such as `run.gif`. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What it shows and the results, in at most 1,000 characters. */
  readonly alt: string;
}

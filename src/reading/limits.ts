import { Refusal } from '../refusal.js';

export const MAX_BYTES = 512 * 1024;
export const MAX_SIDE = 255;

export function tooBig(bytes: number): Refusal {
  const size = `${Math.ceil(bytes / 1024)} KiB`;
  return new Refusal(
    `That file is ${size}, and a maze file can be ${MAX_BYTES / 1024} KiB at most. Use a smaller one.`,
  );
}

export function tooWide(line: number): Refusal {
  return new Refusal(
    `The row on line ${line} has more than ${MAX_SIDE} tiles, which is the limit. Use a narrower maze, with one row on each line.`,
  );
}

export function tooTall(): Refusal {
  return new Refusal(
    `That has more than ${MAX_SIDE} rows, which is the limit. Use a smaller maze, with nothing else in the file.`,
  );
}

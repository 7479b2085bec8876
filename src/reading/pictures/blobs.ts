import type { Box } from './pixels.js';
import type { Tones } from './tones.js';

/** Pixels that touch, and the box around them. */
export interface Blob extends Box {
  readonly area: number;
}

type Growing = { -readonly [Key in keyof Blob]: Blob[Key] } & { joined?: Growing };

interface Stretch {
  readonly left: number;
  readonly right: number;
  readonly blob: Growing;
}

/** More than this is grain or noise, and would only fill memory. */
const MOST_BLOBS = 60_000;

/** The blobs whose shades lie in a range, with both its ends; the biggest first. */
export function blobsOf({ width, height, shades }: Tones, least: number, most: number): Blob[] {
  const blobs: Growing[] = [];
  const isIn = (shade = 0) => shade >= least && shade <= most;
  let above: Stretch[] = [];
  for (let y = 0; y < height && blobs.length < MOST_BLOBS; y++) {
    const row: Stretch[] = [];
    let first = 0;
    for (let x = 0; x < width; x++) {
      if (!isIn(shades[y * width + x])) continue;
      const left = x;
      while (x < width && isIn(shades[y * width + x])) x++;
      const blob: Growing = { left, top: y, right: x, bottom: y + 1, area: x - left };
      while ((above[first]?.right ?? width) < left) first++;
      let whole = blob;
      for (let at = first, next = above[at]; next && next.left <= x; next = above[++at]) {
        whole = join(wholeOf(next.blob), whole);
      }
      if (whole === blob) blobs.push(blob);
      row.push({ left, right: x, blob: whole });
    }
    above = row;
  }
  return blobs.filter((blob) => !blob.joined).sort((a, b) => b.area - a.area);
}

export function around(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Negative where they overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

function wholeOf(part: Growing): Growing {
  let whole = part;
  while (whole.joined) whole = whole.joined;
  return whole;
}

function join(a: Growing, b: Growing): Growing {
  if (a === b) return a;
  const [whole, part] = b.area > a.area && b.bottom - b.top > 1 ? [b, a] : [a, b];
  whole.left = Math.min(whole.left, part.left);
  whole.top = Math.min(whole.top, part.top);
  whole.right = Math.max(whole.right, part.right);
  whole.bottom = Math.max(whole.bottom, part.bottom);
  whole.area += part.area;
  part.joined = whole;
  return whole;
}

import { type Grid, positionOf, type Tile } from '../../engine/maze/maze.js';
import type { Box } from './pixels.js';
import { boxOf, outlineOf, type Ruling } from './ruling.js';
import { FULL, isTinted, TINT, type Tones } from './tones.js';

/** What a picture's tiles were found to be. */
export interface Plan extends Grid {
  readonly ruling: Ruling;
  readonly walls: readonly boolean[];
  /** Tiles that might be the opposite. */
  readonly doubtful: readonly Tile[];
  /** Rooms with something drawn in the walls' own colour, such as a letter. */
  readonly smudged: readonly Tile[];
}

type Vote = 'wall' | 'floor' | 'likely-wall' | 'likely-floor' | 'smudge';

const MOST_SAMPLES = 5;

export function planOf(tones: Tones, cut: number, ruling: Ruling): Plan {
  const [width, height] = [ruling.columns.length - 1, ruling.rows.length - 1];
  const vote = ruling.isThin ? voteAmongLines : voteOnBlock;
  const votes = Array.from({ length: width * height }, (_, tile) => vote(tones, cut, ruling, tile));
  const tiles = [...votes.keys()];
  const walls = votes.map((each) => each === 'wall' || each === 'likely-wall');
  const doubtful = tiles.filter(
    (at) => votes[at] === 'likely-wall' || votes[at] === 'likely-floor',
  );
  const smudged = tiles.filter((at) => votes[at] === 'smudge');
  return { width, height, ruling, walls, doubtful, smudged };
}

function voteOnBlock(tones: Tones, cut: number, ruling: Ruling, tile: Tile): Vote {
  const shades = shadesIn(tones, boxOf(ruling, tile));
  const plain = shades.filter((shade) => !isTinted(shade));
  if (plain.length <= shades.length / 4) return 'floor';
  if (shareFrom(1.1 * cut, plain) >= 0.75) return 'wall';
  if (shareFrom(0.9 * cut, plain) <= 0.25) return 'floor';
  return shareFrom(cut, plain) >= 0.5 ? 'likely-wall' : 'likely-floor';
}

/** The share of the shades that are at least so strong. */
function shareFrom(least: number, shades: readonly number[]): number {
  let count = 0;
  for (const shade of shades) if (shade >= least) count += 1;
  return count / shades.length;
}

function voteAmongLines(tones: Tones, cut: number, ruling: Ruling, tile: Tile): Vote {
  const [width, height] = [ruling.columns.length - 1, ruling.rows.length - 1];
  const { row, column } = positionOf({ width, height }, tile);
  const [isInRowLine, isInColumnLine] = [row % 2 === 0, column % 2 === 0];
  if (isInRowLine && isInColumnLine) return 'wall';
  const box = boxOf(ruling, tile);
  if (isInRowLine || isInColumnLine) {
    const along = shadesAlong(tones, box, isInRowLine, outlineOf(ruling));
    const isOuter = row === 0 || row === height - 1 || column === 0 || column === width - 1;
    // An arrowhead may fill most of a door, where a wall would fill all of it.
    return isOuter && Math.min(...along) < 0.3 * cut ? 'floor' : voteOnLine(along, cut);
  }
  const shades = shadesIn(tones, box);
  const inked = shades.filter((shade) => shade >= cut && !isTinted(shade)).length;
  return inked === shades.length ? 'wall' : inked > shades.length / 8 ? 'smudge' : 'floor';
}

function voteOnLine(shades: number[], cut: number): Vote {
  if (shareFrom(cut, shades) >= 0.8) return 'wall';
  if (shareFrom(0.75 * cut, shades) >= 0.8) return 'likely-wall';
  return shareFrom(0.6 * cut, shades) >= 0.5 ? 'likely-floor' : 'floor';
}

/** From the middle of a tile, clear of its blurred rim. */
function shadesIn({ width, shades }: Tones, { left, top, right, bottom }: Box): number[] {
  const columns = spread(left, right, 0.6);
  const found = [];
  for (const y of spread(top, bottom, 0.6)) {
    for (const x of columns) found.push(shades[y * width + x] ?? 0);
  }
  return found;
}

/** At each of a few places along a line, the most ink that lies across it. */
function shadesAlong({ width, shades }: Tones, box: Box, isLevel: boolean, outline: Box): number[] {
  // It keeps inside the outline, as a margin may have the walls' colour.
  const [from, to, near, far, begin, end] = isLevel
    ? [box.left, box.right, box.top, box.bottom, outline.top, outline.bottom]
    : [box.top, box.bottom, box.left, box.right, outline.left, outline.right];
  const slack = (to - from) / 12;
  const first = Math.max(begin, Math.floor(near - slack + 0.25));
  const last = Math.min(end - 1, Math.max(first, Math.floor(far + slack - 0.25)));
  const side = isLevel ? shades.length / width : width;
  const [alongStep, acrossStep] = isLevel ? [1, width] : [width, 1];
  return spread(from, to, to - from < 6 ? 0.3 : 0.85).map((along) => {
    const shadeAt = (across: number) =>
      shades[along * alongStep + Math.min(side - 1, Math.max(0, across)) * acrossStep] ?? 0;
    let most = 0;
    let before = 0;
    for (let across = first; across <= last; across++) {
      const shade = shadeAt(across);
      const ink = isTinted(shade)
        ? inkUnderTint(shadeAt, across, Math.ceil(far - near) + 1)
        : shade;
      // A hairline that falls between two pixels leaves half its ink in each.
      most = Math.max(most, Math.max(ink, before) + Math.min(ink, before) / 2);
      before = ink;
    }
    return most;
  });
}

/** JPEG smears a dot's colour over the wall beside it, which is still darker than both its sides. */
function inkUnderTint(shadeAt: (across: number) => number, across: number, reach: number): number {
  const sides = Math.max(shadeAt(across - reach) % TINT, shadeAt(across + reach) % TINT);
  const shade = shadeAt(across) % TINT;
  return shade > sides + FULL / 9 ? shade : 0;
}

/** A few pixels, evenly spaced over the middle share of a stretch. */
function spread(from: number, to: number, share: number): number[] {
  const length = (to - from) * share;
  const count = Math.max(1, Math.min(MOST_SAMPLES, Math.floor(length)));
  const pixels = [];
  for (let at = 0.5; at < count; at++) {
    pixels.push(Math.floor((from + to - length) / 2 + (length * at) / count));
  }
  return pixels;
}

import { around, blobsOf, gapBetween } from './blobs.js';
import { type Box, heightOf, widthOf } from './pixels.js';
import { FULL, type Tones } from './tones.js';

/** A page's frame and a window's bars may each be bigger than the maze. */
const MOST_SEEDS = 4;
const MOST_PIECES = 200;
const LEAST_SIDE = 5;
/** An outer wall covers at least this much of its side. An arrow or a stub does not. */
const LEAST_COVER = 0.45;

/** Boxes that may be the maze's outer wall, where a shade of `cut` or more is ink. */
export function outlinesIn(tones: Tones, cut: number): Box[] {
  const reach = (box: Box) => widthOf(box) + heightOf(box);
  const pieces = blobsOf(tones, cut, FULL)
    .sort((a, b) => reach(b) - reach(a))
    .slice(0, MOST_PIECES);
  const gathered = pieces.slice(0, MOST_SEEDS).map((seed, at) => gather(seed, pieces.slice(at)));
  const whole = { left: 0, top: 0, right: tones.width, bottom: tones.height };
  const trimmed = gathered.map((box) => trim(tones, box, cut, FULL));
  const isInkAllRound = pieces.slice(0, 1).some((piece) => nameOf(piece) === nameOf(whole));
  const boxes = [
    ...(isInkAllRound ? roundTheFloor(tones, cut) : []),
    ...trimmed,
    ...gathered.slice(0, 1),
    whole,
  ];
  const roomy = boxes.filter((box) => Math.min(widthOf(box), heightOf(box)) >= LEAST_SIDE);
  return [...new Map(roomy.map((box) => [nameOf(box), box])).values()];
}

const nameOf = ({ left, top, right, bottom }: Box) => [left, top, right, bottom].join();

/** In a margin of ink, the outer wall shows only at the doors, which are as deep as it is thick. */
function roundTheFloor(tones: Tones, cut: number): Box[] {
  const [floor] = blobsOf(tones, 0, Math.ceil(cut) - 1);
  if (!floor) return [];
  const { left, top, right, bottom } = trim(tones, floor, 0, Math.ceil(cut) - 1);
  const wall = Math.max(
    left - floor.left,
    top - floor.top,
    floor.right - right,
    floor.bottom - bottom,
    1,
  );
  const hasMargin = Math.min(left, top, tones.width - right, tones.height - bottom) > wall;
  const box = { left: left - wall, top: top - wall, right: right + wall, bottom: bottom + wall };
  return hasMargin ? [box] : [];
}

/** Doors cut a maze's walls into pieces, which are long and lie close. Letters are short. */
function gather(seed: Box, pieces: readonly Box[]): Box {
  const longest = (box: Box) => Math.max(widthOf(box), heightOf(box));
  return pieces.reduce(
    (box, piece) => {
      const gap = gapBetween(box, piece);
      const isWithin = gap < 0 && longest(piece) > longest(box) / 4;
      const isBeside = gap < longest(box) / 4 && isInLine(box, piece);
      return isWithin || isBeside ? around(box, piece) : box;
    },
    around(seed, seed),
  );
}

function isInLine(a: Box, b: Box): boolean {
  const isLevel = (side: keyof Box) => Math.abs(a[side] - b[side]) <= 1;
  return (isLevel('top') && isLevel('bottom')) || (isLevel('left') && isLevel('right'));
}

/** Moves each side in, to the first line that has plenty of the shades in a range. */
function trim({ width, shades }: Tones, box: Box, least: number, most: number): Box {
  const isFull = (first: number, step: number, length: number) => {
    let inked = 0;
    for (let at = 0; at < length; at++) {
      const shade = shades[first + at * step] ?? 0;
      if (shade >= least && shade <= most) inked += 1;
    }
    return inked >= LEAST_COVER * length;
  };
  let { left, top, right, bottom } = box;
  const isRow = (y: number) => isFull(y * width + box.left, 1, widthOf(box));
  const isColumn = (x: number) => isFull(top * width + x, width, bottom - top);
  while (top < bottom && !isRow(top)) top++;
  while (top < bottom && !isRow(bottom - 1)) bottom--;
  while (left < right && !isColumn(left)) left++;
  while (left < right && !isColumn(right - 1)) right--;
  return { left, top, right, bottom };
}

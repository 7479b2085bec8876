import { type Canvas, centreOf, type Rectangle, shrink } from '../picture/canvas.js';
import { drawLetters, widthOfText } from '../picture/font.js';
import { INK, type Ink } from '../picture/palette.js';

interface Tag {
  /** One character. */
  readonly text: string;
  readonly ink: Ink;
  /** The tile of the rat that wears it. */
  readonly over: Rectangle;
}

export const TAG_LETTERING = { scale: 3, ink: INK.floor };
const SIZE = { width: 25, height: 31 };
const RIM = 2;
/** Clear of a rat's ears. */
const LIFT = 6;

/** No tag hides another: a later one stands aside. */
export function drawTags(canvas: Canvas, tags: readonly Tag[]): void {
  const taken: Rectangle[] = [];
  for (const { text, ink, over } of tags) {
    const place = placesNear(over, canvas).find((each) => !taken.some(overlaps(each)));
    if (!place) continue;
    taken.push(place);
    canvas.fill(place, INK.floor);
    canvas.fill(shrink(place, RIM), ink);
    const width = (widthOfText(text) - 1) * TAG_LETTERING.scale;
    const at = { x: centreOf(place).x - (width >> 1), y: place.y + RIM + TAG_LETTERING.scale };
    drawLetters(canvas, text, at, TAG_LETTERING);
  }
}

/** Nearest first, above the tile and then below it. */
function placesNear(tile: Rectangle, { width, height }: Canvas): Rectangle[] {
  const rows = [Math.max(0, tile.y - LIFT - SIZE.height), tile.y + tile.height + LIFT];
  const middle = centreOf(tile).x - (SIZE.width >> 1);
  return [
    [0, 1, -1],
    [2, -2],
    [3, -3],
    [4, -4],
  ]
    .flatMap((shifts) =>
      rows.flatMap((y) => shifts.map((shift) => ({ ...SIZE, x: middle + shift * SIZE.width, y }))),
    )
    .filter(({ x, y }) => x >= 0 && x + SIZE.width <= width && y + SIZE.height <= height);
}

function overlaps(a: Rectangle) {
  return (b: Rectangle) => Math.abs(a.x - b.x) < SIZE.width && Math.abs(a.y - b.y) < SIZE.height;
}

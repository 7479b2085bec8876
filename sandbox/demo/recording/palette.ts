// Colours are 0xRRGGBB.

const CHANNELS = [16, 8, 0];
/** Shades closer than this share an entry, which leaves room for colours that are rare. */
const LEAST_DISTANCE = 10;

/** The commonest colours of some pictures, and the nearest of them to any other. */
export class Palette {
  readonly colours: number[] = [];
  readonly #nearest = new Map<number, number>();

  constructor(pictures: readonly Uint32Array[], size: number) {
    const counts = new Map<number, number>();
    for (const picture of pictures) {
      for (const colour of picture) counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    for (const [colour] of [...counts].sort(([, a], [, b]) => b - a)) {
      if (this.colours.length === size) break;
      const isNew = this.colours.every((each) => distance(each, colour) >= LEAST_DISTANCE);
      if (isNew) this.colours.push(colour);
    }
  }

  indexOf(colour: number): number {
    let index = this.#nearest.get(colour);
    if (index === undefined) {
      const distances = this.colours.map((each) => distance(each, colour));
      index = distances.indexOf(Math.min(...distances));
      this.#nearest.set(colour, index);
    }
    return index;
  }
}

function distance(a: number, b: number): number {
  return Math.hypot(...CHANNELS.map((shift) => ((a >> shift) & 0xff) - ((b >> shift) & 0xff)));
}

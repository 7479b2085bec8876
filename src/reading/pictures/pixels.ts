/** Four bytes a pixel, row by row: red, green, blue and opacity. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** In pixels. The right and the bottom are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const CHANNELS = 4;
const OPAQUE = 255;
/** A drawing with nothing darker than this would be lost on white. */
const PALE = 170;

export const widthOf = (box: Box) => box.right - box.left;
export const heightOf = (box: Box) => box.bottom - box.top;

export function colourAt({ data }: Pixels, pixel: number): Colour {
  const at = pixel * CHANNELS;
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
}

export function brightnessAt({ data }: Pixels, pixel: number): number {
  const at = pixel * CHANNELS;
  return (3 * (data[at] ?? 0) + 6 * (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) / 10;
}

/** Puts white behind what is transparent, or black if the drawing is pale. It works in place. */
export function flatten(pixels: Pixels): void {
  const { data } = pixels;
  let [drawn, pale] = [0, 0];
  for (let at = 0; at < data.length; at += CHANNELS) {
    if ((data[at + 3] ?? 0) < OPAQUE / 2) continue;
    drawn += 1;
    if (brightnessAt(pixels, at / CHANNELS) > PALE) pale += 1;
  }
  const ground = pale > 0.8 * drawn ? 0 : 255;
  for (let at = 0; at < data.length; at += CHANNELS) {
    const opacity = (data[at + 3] ?? 0) / OPAQUE;
    if (opacity === 1) continue;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = ground + ((data[channel] ?? 0) - ground) * opacity;
    }
    data[at + 3] = OPAQUE;
  }
}

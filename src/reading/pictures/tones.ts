import { brightnessAt, CHANNELS, type Colour, colourAt, type Pixels } from './pixels.js';
import { median, quantile } from './statistics.js';

/** A picture in its two main colours, one of which is the walls'. */
export interface Tones {
  readonly width: number;
  readonly height: number;
  /** For each pixel, from 0 in one colour to `FULL` in the other; plus `TINT` if it has a third. */
  readonly shades: Uint8Array;
}

export const FULL = 127;
export const TINT = 128;

export const isTinted = (shade: number) => shade >= TINT;

const MOST_LINES_SAMPLED = 150;
/** In brightness, out of 255. Anything fainter is noise. */
const LEAST_CONTRAST = 24;
/** How far a third colour lies from every blend of the main two, if those are greys. */
const LEAST_TINT = 42;

/** The darker colour is `FULL`. Undefined for a picture with no edges. */
export function tonesOf(pixels: Pixels): Tones | undefined {
  const colours = mainColours(pixels);
  if (!colours) return undefined;
  const { width, height, data } = pixels;
  const [[red, green, blue], dark] = colours;
  const [toRed, toGreen, toBlue] = [dark[0] - red, dark[1] - green, dark[2] - blue];
  const span = toRed ** 2 + toGreen ** 2 + toBlue ** 2;
  // JPEG smears colour more than brightness, so coloured walls stray further from their own.
  const tint = (LEAST_TINT + 0.45 * Math.max(...colours.map(vividness))) ** 2;
  const shades = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += CHANNELS) {
    const r = (data[at] ?? 0) - red;
    const g = (data[at + 1] ?? 0) - green;
    const b = (data[at + 2] ?? 0) - blue;
    const along = (r * toRed + g * toGreen + b * toBlue) / span;
    const stray = r * r + g * g + b * b - along * along * span;
    shades[pixel] = Math.round(FULL * Math.min(1, Math.max(0, along))) + (stray > tint ? TINT : 0);
  }
  return { width, height, shades };
}

/** With the two colours changed over. */
export function inverted(tones: Tones): Tones {
  return { ...tones, shades: tones.shades.map((shade) => shade ^ FULL) };
}

/** The colours that meet at most edges: margins and dots may cover more, but have less outline. */
function mainColours(pixels: Pixels): [light: Colour, dark: Colour] | undefined {
  const edges = edgesIn(pixels);
  const contrasts = edges.map(({ contrast }) => contrast);
  const least = quantile(contrasts, 0.85) / 2;
  const strong = edges.filter(({ contrast }) => contrast >= least);
  const typical = (side: 'lightest' | 'darkest'): Colour => {
    const colours = strong.map((edge) => colourAt(pixels, edge[side]));
    const channel = (index: 0 | 1 | 2) => median(colours.map((colour) => colour[index]));
    return [channel(0), channel(1), channel(2)];
  };
  return strong.length > 0 ? [typical('lightest'), typical('darkest')] : undefined;
}

/** Short stretches of rows that hold both a light pixel and a dark one. */
function edgesIn(pixels: Pixels) {
  const { width, height } = pixels;
  const stretch = Math.max(5, Math.round(width / 70));
  const edges = [];
  for (let y = 0; y < height; y += Math.ceil(height / MOST_LINES_SAMPLED)) {
    for (let x = 0; x < width; x += stretch - 2) {
      let lightest = y * width + x;
      let darkest = lightest;
      for (let pixel = lightest; pixel < y * width + Math.min(width, x + stretch); pixel++) {
        const brightness = brightnessAt(pixels, pixel);
        if (brightness > brightnessAt(pixels, lightest)) lightest = pixel;
        if (brightness < brightnessAt(pixels, darkest)) darkest = pixel;
      }
      const contrast = brightnessAt(pixels, lightest) - brightnessAt(pixels, darkest);
      if (contrast >= LEAST_CONTRAST) edges.push({ lightest, darkest, contrast });
    }
  }
  return edges;
}

/** The distance from the nearest grey. */
function vividness([red, green, blue]: Colour): number {
  const grey = (red + green + blue) / 3;
  return Math.hypot(red - grey, green - grey, blue - grey);
}

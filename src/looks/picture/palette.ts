/** Floor, wall, spent and route rise in lightness, so that none is told by its hue alone. */
const COLOURS = {
  clear: 0x000000,
  card: 0x191c29,
  rim: 0x596180,
  floor: 0x0d0f17,
  wall: 0x3d4566,
  wallTop: 0x505a82,
  wallFoot: 0x282e47,
  spent: 0x2f93a8,
  route: 0xffd24d,
  start: 0x8fb8ff,
  exit: 0x4fe08c,
  white: 0xf7f5f0,
  fur: 0xc5c3cc,
  pink: 0xff8fa8,
  muted: 0xaab1cc,
  failure: 0xff9d80,
};

/** A colour's place in `PALETTE`. */
export type Ink = number;

/** `clear` must stay 0, since fast-png wants transparent colours first. */
export const INK = Object.fromEntries(
  Object.keys(COLOURS).map((name, ink) => [name, ink]),
) as Record<keyof typeof COLOURS, Ink>;

/** A GIF's palette must have a power of two of colours. */
export const PALETTE = Object.values(COLOURS);

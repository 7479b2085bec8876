/** Floor, wall, spent and route rise in lightness, so that none is told by its hue alone. */
const COLOURS = {
  clear: 0x000000,
  card: 0x191c29,
  rim: 0x596180,
  floor: 0x0d0f17,
  floorTile: 0x181b2a,
  wall: 0x515e9c,
  wallTop: 0x7684c4,
  wallFoot: 0x303763,
  plum: 0x80519a,
  plumTop: 0xa878c2,
  plumFoot: 0x4d2e61,
  brick: 0x94553f,
  brickTop: 0xbd7a5c,
  brickFoot: 0x5c3026,
  ice: 0x5fb0e0,
  iceEdge: 0x3f8fc6,
  glint: 0xd5f0ff,
  rock: 0x2e3445,
  rockTop: 0x566078,
  wood: 0xd9a566,
  danger: 0xf5484f,
  fog: 0x34363f,
  mist: 0x50535f,
  spent: 0x3fb6c9,
  route: 0xffd24d,
  start: 0x8fb8ff,
  exit: 0x4fe08c,
  exitShade: 0x1c8a55,
  white: 0xf7f5f0,
  fur: 0xc5c3cc,
  pink: 0xff8fa8,
  ginger: 0xf59a38,
  stripe: 0xb85c1c,
  rind: 0xe0a020,
  cream: 0xffeea0,
  muted: 0xaab1cc,
  failure: 0xff9d80,
  sky: 0x4aa8ff,
  lime: 0x63cf4a,
  lilac: 0xc79bff,
};

/** A colour's place in `PALETTE`. */
export type Ink = number;

/** `clear` must stay 0, since a PNG lists its transparent colours first. */
export const INK = Object.fromEntries(
  Object.keys(COLOURS).map((name, ink) => [name, ink]),
) as Record<keyof typeof COLOURS, Ink>;

const USED = Object.values(COLOURS);

/** A GIF's palette must have a power of two of colours. */
export const PALETTE = Array.from(
  { length: 2 ** Math.ceil(Math.log2(USED.length)) },
  (_, ink) => USED[ink] ?? 0,
);

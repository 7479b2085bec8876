import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isWall, makeMaze } from '../../src/engine/maze/maze.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestRoute } from '../../src/engine/maze/routes.js';
import { drawingOf } from '../../src/looks/paper/maze-drawing.js';
import { drawPng } from '../../src/looks/paper/png.js';
import { decodePicture } from '../../src/reading/pictures/codec.js';
import { readPixels } from '../../src/reading/pictures/index.js';
import { blankPicture, COLOURS, mazeOfCode, pictureOf } from '../support/pictures.js';

const { black, white, clear } = COLOURS;
const MAZE = mazeOfCode('wilson-19x15-brie');
const DOORS = [MAZE.start, ...MAZE.exits];
const [FIRST_ROOM, LAST_ROOM] = [MAZE.width + 1, MAZE.kinds.length - MAZE.width - 2];
const DOTS = { [LAST_ROOM]: [0, 190, 0], [FIRST_ROOM]: [230, 20, 20] };

async function read(picture, options) {
  const pixels = await decodePicture(await picture);
  return 'code' in pixels ? pixels : readPixels(pixels, options);
}

async function expectSure(picture, maze, options) {
  const { guesses, doubt, code } = await read(picture, options);
  expect([code, doubt]).toEqual([undefined, undefined]);
  expect(makePlainText(guesses[0].reading.maze)).toBe(makePlainText(maze));
}

test.each(
  Object.entries({
    'a pixel a tile': { wall: 1, room: 1, margin: 0 },
    blocks: { wall: 6, room: 6 },
    'blocks at an odd scale': { wall: 6, room: 6, scale: 0.73, format: 'webp' },
    'hairlines between pixels': { wall: 1, room: 11, scale: 0.87 },
    'thick walls, enlarged': { wall: 5, room: 9, scale: 1.37, format: 'gif' },
    'a rough JPEG': { format: 'jpeg', quality: 25, ink: [20, 50, 140] },
    'light on dark': { wall: 6, room: 6, margin: 18, ink: white, ground: black },
    'thin walls in a dark margin': { surround: black },
    'thick walls in a dark margin': { wall: 4, surround: black, format: 'jpeg' },
    'black on nothing': { ground: clear },
    'white on nothing': { ink: white, ground: clear },
  }),
)('%s reads exactly', (_, style) => expectSure(pictureOf(MAZE, style), MAZE));

test.each([
  ['wilson-5x5-brie', false],
  ['wilson-21x15+40-brie', false],
  ['prim-9x7-brie', true],
])('the worksheet of %s reads back, with a solution on it: %s', (code, solution) => {
  const maze = mazeOfCode(code);
  return expectSure(drawPng(drawingOf(maze, { solution })), maze);
});

test("a phone's picture is turned the way that it says", async () => {
  const sideways = sharp(await pictureOf(MAZE)).rotate(-90);
  await expectSure(sideways.withMetadata({ orientation: 6 }).jpeg().toBuffer(), MAZE);
});

test('green starts and red ends, and where there are doors too both are offered', async () => {
  const isShut = (tile) => isWall(MAZE, tile) || DOORS.includes(tile);
  const shut = makeMaze({ ...MAZE, isWall: isShut, start: LAST_ROOM, exits: [FIRST_ROOM] });
  await expectSure(pictureOf(shut, { dots: DOTS, format: 'jpeg' }), shut);

  const middle = 7 * MAZE.width;
  const dots = { [middle + 7]: DOTS[LAST_ROOM], [middle + 11]: DOTS[FIRST_ROOM] };
  const { guesses, doubt } = await read(pictureOf(MAZE, { dots }));
  expect(doubt.code).toBe('picture-unclear-ends');
  const ends = guesses.map(({ reading: { maze } }) => [maze.start, ...maze.exits]);
  expect(ends.slice(0, 2)).toEqual([[middle + 7, middle + 11], DOORS]);
});

test('an arrow just inside a door means the door', async () => {
  const isInTriangle = (_, at) => at % 12 < 12 - 2 * Math.abs(Math.floor(at / 12) - 5.5);
  const pixels = Array.from({ length: 144 }, isInTriangle);
  const input = Buffer.from(pixels.flatMap((isIn) => (isIn ? [0, 160, 0, 255] : clear)));
  const arrow = { input, raw: { width: 12, height: 12, channels: 4 }, left: 13, top: 13 };
  await expectSure(
    sharp(await pictureOf(MAZE))
      .composite([arrow])
      .toBuffer(),
    MAZE,
  );
});

test('a reading with no route is never sure', async () => {
  const { doubt } = await read(pictureOf(MAZE, { walled: [shortestRoute(MAZE)[6]] }));
  expect(doubt.code).toBe('picture-no-route');
});

test('each guess is read by its legend, and a bad legend is named', async () => {
  const picture = await pictureOf(MAZE);
  for (const { legend, reading } of (await read(picture)).guesses) {
    await expectSure(picture, reading.maze, { legend });
  }
  const causeOf = async (legend) => (await read(picture, { legend })).code;
  expect(await causeOf('start=1,1')).toBe('picture-end-on-wall');
  expect(await causeOf('exit=99,1')).toBe('legend-outside-exit');
  expect(await causeOf('start=2,2 exit=2,2')).toBe('picture-same-tile');
  expect(await causeOf('wall=#')).toBe('picture-legend');
});

test('what is no square-grid maze from above is refused', async () => {
  const plain = await pictureOf(MAZE);
  const isLine = (tile) => Math.floor(tile / MAZE.width) % 2 === 0 || (tile % MAZE.width) % 2 === 0;
  const others = [
    blankPicture(40, 40),
    sharp(plain).rotate(20, { background: 'white' }).toBuffer(),
    pictureOf(MAZE, { walled: [...MAZE.kinds.keys()].filter(isLine) }),
  ];
  for (const other of others) expect((await read(other)).code).toBe('picture-no-maze');
  expect((await read(plain.subarray(0, plain.length / 2))).code).toBe('picture-damaged');
});

test('the limits are told, and those on size before anything is decoded', async () => {
  const jpeg = await pictureOf(MAZE, { format: 'jpeg' });
  expect((await read(Buffer.concat([jpeg, Buffer.alloc(10 * 2 ** 20)]))).code).toBe(
    'picture-too-big',
  );
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(5001, frame + 5);
  jpeg.writeUInt16BE(5000, frame + 7);
  expect((await read(jpeg)).code).toBe('picture-too-many-pixels');

  const tiled = (_, tile) => MAZE.kinds[Math.floor(tile / 271) * MAZE.width + ((tile % 271) % 18)];
  const wide = {
    width: 271,
    height: MAZE.height,
    kinds: new Uint8Array(271 * MAZE.height).map(tiled),
  };
  const refusal = await read(pictureOf(wide, { wall: 2, room: 2, margin: 0 }));
  expect(refusal).toMatchObject({ code: 'picture-too-many-tiles', args: { width: 271 } });
});

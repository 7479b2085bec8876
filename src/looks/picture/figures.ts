import type { Direction } from '../../engine/maze/direction.js';
import { INK } from './palette.js';
import { outlined, type Sprite, turnClockwise } from './sprite.js';

/** The ink for each symbol. `W` is a rat's coat and `c` a cat's. */
export const FIGURE_INKS = {
  o: INK.floor,
  W: INK.white,
  w: INK.white,
  f: INK.fur,
  p: INK.pink,
  c: INK.ginger,
  d: INK.stripe,
  y: INK.route,
  r: INK.rind,
  m: INK.cream,
  S: INK.start,
  E: INK.exit,
  e: INK.exitShade,
  t: INK.spent,
  n: INK.wood,
  b: INK.brickFoot,
  x: INK.danger,
  i: INK.ice,
  j: INK.iceEdge,
  g: INK.glint,
};

/** No figure is wider or taller than this many symbols. */
export const FIGURE_SIZE = 15;

export const PLAYER = outlined([
  '.WWW.....WWW.',
  'WpppW...WpppW',
  'WpppW...WpppW',
  'WpppWWWWWpppW',
  '.WWWWWWWWWWW.',
  '..WWWWWWWWW..',
  '..WWoWWWoWW..',
  '..WWoWWWoWW..',
  'ffWWWWWWWWWff',
  '...WWWWWWW...',
  '.ff.WpppW.ff.',
  '.....WpW.....',
]);

const RAT_GOING_RIGHT = outlined([
  '.............',
  '.......pp....',
  '......pppp...',
  '....ffpppp...',
  '...fWWWppWW..',
  '..fWWWWWWoWW.',
  'ppfWWWWWWWWWp',
  'p.fWWWWWWoWW.',
  'p..fWWWppWW..',
  'p...ffpppp...',
  '.p....pppp...',
  '..pp...pp....',
  '.............',
]);
const RAT_GOING_DOWN = turnClockwise(RAT_GOING_RIGHT);
const RAT_GOING_LEFT = turnClockwise(RAT_GOING_DOWN);

export const RAT: Record<Direction, Sprite> = {
  up: turnClockwise(RAT_GOING_LEFT),
  right: RAT_GOING_RIGHT,
  down: RAT_GOING_DOWN,
  left: RAT_GOING_LEFT,
};

export const EXIT = outlined([
  '....EEEEE....',
  '..EEEEEEEEE..',
  '.EEEEeeeEEEE.',
  '.EEeemmmeeEE.',
  'EEEemmmmmeEEE',
  'EEemmwwwmmeEE',
  'EEemwwwwwmeEE',
  'EEemwwwwwmeEE',
  'EEemwwwwwmeEE',
  'EEemwwwwwmeEE',
  'EEemwwwwwmeEE',
  'EEemwwwwwmeEE',
  'EEemwwwwwmeEE',
]);

export const SHUT_EXIT = EXIT.map((row) =>
  row.replace(/[mw]/g, (_, column: number) => (column % 2 ? 'o' : 'f')),
);

export const START = outlined([
  '..SSS..',
  '.SSSSS.',
  'SS...SS',
  'SS...SS',
  'SS...SS',
  '.SSSSS.',
  '..SSS..',
]);

export const PROBE = outlined([
  '..wwwww.....',
  '.wwtttww....',
  'wwtwtttww...',
  'wtwtttttw...',
  'wtttttttw...',
  'wtttttttw...',
  'wwtttttww...',
  '.wwtttwww...',
  '..wwwwwccc..',
  '........ccc.',
  '.........ccc',
  '..........cc',
]);

/** Only corners, so that what it is on shows through. */
export const CURSOR = [
  'yyyyyo...oyyyyy',
  'yyyyyo...oyyyyy',
  'yyoooo...ooooyy',
  'yyo.........oyy',
  'yyo.........oyy',
  'ooo.........ooo',
  '...............',
  '...............',
  '...............',
  'ooo.........ooo',
  'yyo.........oyy',
  'yyo.........oyy',
  'yyoooo...ooooyy',
  'yyyyyo...oyyyyy',
  'yyyyyo...oyyyyy',
];

export const PAW = ['..#.#..', '..#.#..', '#.....#', '#.###.#', '.#####.', '.#####.', '.##.##.'];

import { outlined } from './sprite.js';

// The pieces of puzzles. `FIGURE_INKS` gives each symbol's ink.

const CAT_BROW = [
  '.c.........c.',
  '.cc.......cc.',
  '.cpc.....cpc.',
  '.cpccdcdccpc.',
  '.ccccdcdcccc.',
];

export const CAT = outlined([
  ...CAT_BROW,
  'ccoocccccoocc',
  'ccEoEcccEoEcc',
  'ccEoEcccEoEcc',
  'ddccccpccccdd',
  'ccccwwowwcccc',
  'ddcwwowowwcdd',
  '.cccwwwwwccc.',
  '..ccccccccc..',
]);

/** With a tail hanging from its mouth. */
export const FED_CAT = outlined([
  ...CAT_BROW,
  'cccocccccoccc',
  'ccococccococc',
  'ccccccpcccccc',
  'ddcowwwwwocdd',
  'cccwooooowccc',
  '.ccwwwppwwcc.',
  '..cccccppcc.p',
  '........pppp.',
]);

export const CHEESE = outlined([
  '.......mm..',
  '.....mmmmm.',
  '...mmmmmmmm',
  '.mmmmmmmmmm',
  'yyyyyyyyyyy',
  'yrryyyyyrry',
  'yrryyryyrry',
  'yyyyyyyyyyy',
  'yyyrryyyyyy',
]);

export const CRATE = outlined([
  'nnnnnnnnnnnnn',
  'nnnnnnnnnnnnn',
  'nnnnbbbbbnnnn',
  'nnbnnbbbnnbnn',
  'nnbbnnbnnbbnn',
  'nnbbbnnnbbbnn',
  'nnbbbnnnbbbnn',
  'nnbbnnbnnbbnn',
  'nnbnnbbbnnbnn',
  'nnnnbbbbbnnnn',
  'nnnnnnnnnnnnn',
  'nnnnnnnnnnnnn',
]);

export const KEY = outlined([
  '.mmmy........',
  'mmyyyy.......',
  'my..yymmmmmmm',
  'my..yyyyyyyyy',
  'yyyyyr..yy.yy',
  '.yyrr...yy.yy',
  '........rr...',
]);

export const DOOR = outlined([
  'fffffffffff',
  'fdddddddddf',
  'fdddddddddf',
  'fddyyyyyddf',
  'fddyoooyddf',
  'fddyoooyddf',
  'fddyyoyyddf',
  'fddyyoyyddf',
  'fddyyoyyddf',
  'fddyyyyyddf',
  'fdddddddddf',
  'fdddddddddf',
  'fdddddddddf',
]);

export const TRAP = outlined([
  '.fffffffffff.',
  'fffffffffffff',
  'fw.www.www.wf',
  'f...w...w...f',
  'f...........f',
  'f....xxx....f',
  'f....xxx....f',
  'f...........f',
  'f.w...w...w.f',
  'fwww.www.wwwf',
  'fffffffffffff',
  '.fffffffffff.',
]);

/** Shut, with a tail hanging from it. */
export const SPRUNG_TRAP = outlined([
  'x.....x.....x',
  '.x....x....x.',
  '.............',
  '.fffffffffff.',
  'fffffffffffff',
  'fwowwwowwwowf',
  'fowowowowowof',
  'fwwwowwwowwwf',
  'fffffffffffff',
  '.fffffppffff.',
  '......pp...p.',
  '.......pppp..',
]);

const holeWith = (rim: string, digit: readonly string[]) =>
  outlined(
    [
      '....#####....',
      '..#########..',
      '.###ooooo###.',
      '.##ooooooo##.',
      ...digit.map((row) => `##oo${row}oo##`),
      '##ooooooooo##',
      '##ooooooooo##',
    ].map((row) => row.replaceAll('#', rim)),
  );

export const FIRST_HOLE = holeWith('S', ['oowoo', 'owwoo', 'oowoo', 'oowoo', 'oowoo', 'owwwo']);
export const SECOND_HOLE = holeWith('p', ['owwwo', 'wooow', 'ooowo', 'oowoo', 'owooo', 'wwwww']);

/** Ground fills its tile, so it has no outline. */
export const ICE = [
  'iiiiiiiiiiij',
  'iiiigiiiiiij',
  'iiigiiiiiiij',
  'iigiiigiiiij',
  'igiiigiiiiij',
  'iiiigiiiiiij',
  'iiigiiiiiiij',
  'iiiiiiiiigij',
  'iiiiiiiigiij',
  'iiiiiiigiiij',
  'iiiiiiiiiiij',
  'jjjjjjjjjjjj',
];

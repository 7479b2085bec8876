import { outlined } from './sprite.js';

export const TROPHY = outlined([
  '..yyyyyyy..',
  'yyymyyyyryy',
  'y.ymyyyyr.y',
  'y.ymyyyyr.y',
  '.yyyyyyyry.',
  '...yyyyr...',
  '....yyr....',
  '.....y.....',
  '...yyyyr...',
  '..rrrrrrr..',
]);

export const STAR = ['...y...', '..yyy..', 'yyyyyyy', '.yyyyy.', '..yyy..', '.yy.yy.', '.y...y.'];

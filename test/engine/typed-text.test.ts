import { expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/engine/codes/code.js';
import { codeIn } from '../../src/engine/codes/code-in-text.js';
import { parseMoves } from '../../src/engine/game/typed-moves.js';
import { MazeCollection } from '../../src/reading/files/maze-collection.js';

test.each(['ｒ２', 'r、r', 'Ｒ，Ｒ', 'ｒ　ｒ', '２ｒ'])('%s is two moves right', (text) => {
  expect(parseMoves(text)).toEqual(['right', 'right']);
});

test.each([
  ['ｍｅｄｉｕｍ－ｂｒｉｅ', 'medium-brie'],
  ['mediumーbrie', 'medium-brie'],
  ['MEDİUM–brıe', 'medium-brie'],
  ['wilson-21×15-brie', 'wilson-21x15-brie'],
  ['ｐｒｉｍ－９ｘ９＋２－ａ', 'prim-9x9+2-a'],
])('%s is the code %s', (text, code) => {
  expect(makeCode(parseCode(text))).toBe(code);
});

test('a name is found however it is typed', async () => {
  const collection = await MazeCollection.bundled();
  for (const name of ['İsland', 'ısland', 'ｉｓｌａｎｄ．ｔｘｔ']) {
    expect([collection.find(name)?.named.name, collection.suggest(name)]).toEqual([
      'island.txt',
      ['island'],
    ]);
  }
});

test.each([
  ['try cat-hard-brie', 'cat-hard-brie'],
  ['Try **Mix-Easy-Brie**...', 'mix-easy-brie'],
  ['(wilson-21x15+10-brie).', 'wilson-21x15+10-brie'],
  ['これはｍｅｄｉｕｍ－ｂｒｉｅです', 'medium-brie'],
  ['a small-brain maze is ice-easy-a', 'ice-easy-a'],
  ['ice-easy-a was fun, now `small-rat`', 'small-rat'],
  ['large-scale', 'large-scale'],
  ['a medium-sized, large-scale, well-known thing', undefined],
  ['not-so-small-rat or cat-hard', undefined],
  ['https://example.com/?a=small-rat and large-file.zip', undefined],
])('the code in %j is %s', (chat, code) => {
  expect(codeIn(chat)).toBe(code);
});

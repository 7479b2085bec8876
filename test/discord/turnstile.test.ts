import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turnstile } from '../../src/discord/boards/turnstile.js';

test('a crowd passes in order, a few in each turn, and other work gets its turn between', async () => {
  const turnstile = new Turnstile(2);
  const passed = [];
  for (const name of 'abcde') turnstile.pass().then(() => passed.push(name));
  for (let turn = 0; turn < 3; turn++) {
    await nextTurn();
    passed.push('|');
  }
  await turnstile.pass();
  expect(passed.join('')).toBe('ab|cd|e|');
});

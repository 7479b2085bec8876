import { expect, test } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { startWorld } from '../support/world.js';

test('under a limit of 30 edits in 60 s, frames slow down, skip no step and draw no 429', {
  timeout: 180_000,
}, async () => {
  const world = await startWorld();
  world.discord.rateLimiter.limit = { requests: 30, windowMs: 60_000 };
  const board = await world.starter.command('solve', { name: 'maze' });
  await expect.poll(() => board.attachments.length, { timeout: 170_000, interval: 200 }).toBe(1);
  expect([...new Set(world.versionsOf(board).map(stepsOf))]).toEqual([...Array(41).keys()]);
  expect(world.exchanges.filter(({ status }) => status === 429)).toEqual([]);
});

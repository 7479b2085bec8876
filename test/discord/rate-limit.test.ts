import { expect, test, vi } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { sees, startWorld } from '../support/world.js';
import { startWire, text } from './wire.js';

test('under a limit of 30 edits in 60 s, a pen spreads 40 frames evenly and draws no 429', async (context) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  context.onTestFinished(() => vi.useRealTimers());
  const wire = await startWire(context);
  wire.discord.rateLimiter.limit = { requests: 30, windowMs: 60_000 };
  const { writer } = await wire.board();
  const waits = [];
  for (let left = 40; left > 0; left--) {
    waits.push(Math.ceil(writer.pen.waitMs(left)));
    vi.setSystemTime(Date.now() + waits.at(-1));
    await writer.draw(text(`${left} left`, 40 - left));
  }
  expect(wire.statuses).toEqual(Array(40).fill(200));
  expect(Math.max(...waits)).toBeLessThan(2100);
});

test("under a tight limit, a rat's frames slow down, skip no step and draw no 429", async () => {
  const world = await startWorld();
  world.discord.rateLimiter.limit = { requests: 15, windowMs: 400 };
  const board = await world.starter.command('solve', { name: 'maze' });
  await sees(board, 'reached the exit');
  expect([...new Set(world.versionsOf(board).map(stepsOf))]).toEqual([...Array(41).keys()]);
  expect(world.exchanges.filter(({ status }) => status === 429)).toEqual([]);
});

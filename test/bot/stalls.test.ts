import { expect, onTestFinished, test, vi } from 'vitest';
import { Lane } from '../../src/worker/lane.js';
import { sees, startWorld } from '../support/world.js';

test('a position is searched once, however often its hint is asked for', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('puzzle', { kind: 'ice', level: 'easy' });
  const jobs = vi.spyOn(Lane.prototype, 'run');
  onTestFinished(() => jobs.mockRestore());
  await starter.press(board, 'Hint');
  await Promise.all(Array.from({ length: 8 }, () => starter.tap(board, 'Yes, hint').answered));
  await sees(board, 'Hint: go');
  await starter.press(board, 'Hint');
  expect(jobs.mock.calls.map(([name]) => name)).toEqual(['hint']);
});

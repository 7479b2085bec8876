import { expect, onTestFinished, test } from 'vitest';
import { parseLocation } from '../../src/storage/location.js';
import { openStorage } from '../../src/storage/storage.js';
import { emptyDatabase } from '../support/scratch.js';

test('of those who claim a post at once, on connections of their own, one gets it', async () => {
  const location = parseLocation(await emptyDatabase());
  const bots = [await openStorage(location), await openStorage(location)];
  onTestFinished(() => Promise.all(bots.map(({ database }) => database.close())));
  const post = { key: 'recap' };
  const winnersAt = async (now) => {
    const claims = [...bots, ...bots, ...bots].map(({ posts }) => posts.claim(post, now, now + 10));
    return (await Promise.all(claims)).filter(Boolean).length;
  };
  expect([await winnersAt(1), await winnersAt(10), await winnersAt(11)]).toEqual([1, 0, 1]);
  await bots[0].posts.settle(post, true);
  expect(await winnersAt(99)).toBe(0);
});

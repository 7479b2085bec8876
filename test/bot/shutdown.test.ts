import { DatabaseSync } from '@photostructure/sqlite';
import { expect, inject, onTestFinished, test } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { relayTo } from '../support/relay.js';
import { pathOf } from '../support/scratch.js';
import { worldWithoutBot } from '../support/world.js';

/** Gives the database's URL, and a way to make it hang. */
async function hangable(url) {
  if (inject('postgresUrl')) {
    const relay = await relayTo(url);
    return { url: relay.url, hang: () => Object.assign(relay, { isSilent: true }) };
  }
  const hang = () => {
    const intruder = new DatabaseSync(pathOf(url), { timeout: 5000 });
    intruder.exec('begin immediate');
    onTestFinished(() => intruder.close());
  };
  return { url, hang };
}

test('a shutdown ends within five seconds, though Discord and the database hang', {
  tags: 'slow',
}, async () => {
  const world = await worldWithoutBot({ FRAME_MS: '50' });
  const { starter, discord } = world;
  const database = await hangable(world.settings.DATABASE_URL);
  const gateway = await relayTo(discord.gateway.url);
  discord.gateway.url = gateway.url;
  const bot = await world.spawn({ DATABASE_URL: database.url }).ready();
  const game = await starter.command('maze', { name: 'maze' });
  const run = await starter.command('solve', { name: 'deitel' });
  await expect.poll(() => stepsOf(run)).toBeGreaterThan(0);

  let isAnswering = false;
  discord.network.trouble = ({ kind }) => {
    isAnswering ||= kind === 'callback';
    return { delayInMs: 600_000 };
  };
  starter.tap(game, 'right');
  await expect.poll(() => isAnswering).toBe(true);
  database.hang();
  for (let presses = 0; presses < 10; presses++) starter.tap(game, 'right');
  await new Promise((resolve) => setTimeout(resolve, 50));
  gateway.isSilent = true;

  const signalled = performance.now();
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(performance.now() - signalled).toBeLessThan(5000);
});

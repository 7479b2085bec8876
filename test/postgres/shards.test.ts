import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { dayOf } from '../../src/domain/day.js';
import { stepsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { query } from '../support/scratch.js';
import { sees, worldWithoutBot } from '../support/world.js';

const serverOnShard = (shard) =>
  newChannel({ guildId: String((1n << 58n) + (BigInt(shard) << 22n)) });

async function twoProcesses() {
  const world = await worldWithoutBot({ SHARD_COUNT: '2', FRAME_MS: '20' });
  await world.spawn({ SHARDS: '1' }).ready();
  expect(world.discord.application.commands).toEqual([]);
  const first = await world.spawn({ SHARDS: '0' }).ready();
  expect(world.discord.application.commands).toHaveLength(commands.length);
  const [here, there] = [0, 1].map((shard) => world.starter.in(serverOnShard(shard)));
  return { world, first, here, there };
}

test("one person's daily, pressed from two servers at once, loses and doubles no move", async () => {
  const { world, here, there } = await twoProcesses();
  // These bots go by the real date, whose kind of maze must not matter.
  const corridor = { day: dayOf(Date.now()), recipe: 'large', text: `S${' '.repeat(99)}E` };
  await query(world.settings.DATABASE_URL, (sql) =>
    sql.insertInto('dailies').values(corridor).execute(),
  );
  await Promise.all([here.command('daily'), there.command('daily')]);
  const live = await here.command('daily');
  await here.press(live, 'Stride: dash');
  for (let round = 0; round < 40; round++) {
    await Promise.all([here.press(live, 'right'), there.press(live, 'right')]);
  }
  await here.press(live, 'Stride: step');
  expect(stepsOf(live)).toBe(80);
});

test("killing one process leaves the other's games and runs untouched", async () => {
  const { first, here, there } = await twoProcesses();
  await here.command('maze', { name: 'maze' });
  const game = await there.command('maze', { name: 'maze' });
  const run = await there.command('solve', { name: 'deitel' });
  await first.kill();
  await there.press(game, 'right');
  expect(stepsOf(game)).toBe(1);
  await sees(run, 'reached the exit');
});

test('a private run started through one process stops the one on the other', async () => {
  const { here, there } = await twoProcesses();
  const older = await here.command('solve', { name: 'lure', private: true });
  await expect.poll(() => stepsOf(older)).toBeGreaterThan(0);
  await there.command('solve', { name: 'maze', private: true });
  await sees(older, 'replaced');
});

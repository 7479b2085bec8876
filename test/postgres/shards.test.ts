import { expect, test } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { sees, worldWithoutBot } from '../support/world.js';

const serverOnShard = (shard) =>
  newChannel({ guildId: String((1n << 58n) + (BigInt(shard) << 22n)) });

async function twoProcesses() {
  const world = await worldWithoutBot({ SHARD_COUNT: '2', FRAME_MS: '20' });
  const second = await world.spawn({ SHARDS: '1' }).ready();
  expect(world.discord.application.commands).toEqual([]);
  const first = await world.spawn({ SHARDS: '0' }).ready();
  expect(world.discord.application.commands).toHaveLength(8);
  const [here, there] = [0, 1].map((shard) => world.starter.in(serverOnShard(shard)));
  return { first, second, here, there };
}

test("one person's daily, pressed from two servers at once, loses and doubles no move", async () => {
  const { here, there } = await twoProcesses();
  const boards = await Promise.all([here.command('daily'), there.command('daily')]);
  await here.press(boards[0], 'Stride: dash');
  await there.press(boards[1], 'up');
  await here.press(boards[0], 'right');
  let legal = 1;
  for (let round = 0; round < 40; round++) {
    const [one, two] = round % 2 ? ['left', 'right'] : ['right', 'left'];
    await Promise.all([here.press(boards[0], one), there.press(boards[1], two)]);
    legal += boards.filter(({ content }) => !content.includes('illegal')).length;
  }
  await here.press(boards[0], 'Stride: step');
  expect(legal).toBeGreaterThan(40);
  expect(stepsOf(boards[0])).toBe(legal);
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

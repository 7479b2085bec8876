import { expect, test } from 'vitest';
import { stepsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { expectPrivate, startWorld } from '../support/world.js';

test('a group DM shares one game, which only its starter ends', async () => {
  const world = await startWorld();
  const group = newChannel({ guildId: undefined, isGroup: true });
  const [starter, other] = [world.starter.in(group), world.other.in(group)];
  const board = await starter.command('maze', { file: starter.upload('#####\nS   E\n#####') });
  await other.press(board, 'right');
  expect([board.isPrivate, stepsOf(board)]).toEqual([false, 1]);
  expectPrivate(await other.open(board, 'Quit'), `/channels/@me/${group.id}/${board.id}`);
});

import { expect, test } from 'vitest';
import { buttonId, labelsOf, linkTo, stepsOf } from '../support/boards.js';
import { sees, startWorld } from '../support/world.js';

test('a second /maze retires the first board, and Play here makes that one live again', async () => {
  const { starter, other, discord } = await startWorld();
  const first = await starter.command('maze', { name: 'maze', look: 'picture' });
  const right = buttonId(first, 'right');
  const second = await other.command('maze');
  await sees(first, linkTo(second));
  expect([labelsOf(first), first.attachments]).toEqual([['Play here'], []]);
  await other.press(second, 'right');

  await other.press(first, 'Play here');
  await sees(second, linkTo(first));
  await other.press(first, 'right');
  expect(stepsOf(first)).toBe(2);

  // From a phone that still shows the arrows.
  await discord.press(other.actor, second, right).answered;
  expect([stepsOf(second), second.content.includes('was behind')]).toEqual([2, true]);
});

test('an arrow on a copy that could not be retired only makes it live, and says so', async () => {
  const world = await startWorld();
  const { starter } = world;
  const first = await starter.command('maze', { name: 'maze' });
  // A restart loses the tokens, as 15 minutes do.
  await world.startBot();
  const second = await starter.command('maze');
  await starter.press(second, 'right');
  expect(stepsOf(first)).toBe(0);

  await world.startBot();
  await starter.press(first, 'right');
  expect([stepsOf(first), first.content.includes('was behind')]).toEqual([1, true]);
  await starter.press(first, 'right');
  expect([stepsOf(first), first.content.includes('was behind')]).toEqual([2, false]);
  await starter.press(second, 'right');
  expect(stepsOf(second)).toBe(2);
  await sees(first, linkTo(second));
});

test("a copy that only one person sees does not retire the channel's board", async () => {
  const { starter, other, channel } = await startWorld();
  const shared = await starter.command('maze', { name: 'maze' });
  channel.forcesPrivate = true;
  await other.press(await other.command('maze'), 'right');
  await starter.press(shared, 'right', 'right');
  expect(stepsOf(shared)).toBe(2);
});

test('a game that was quit has one live board too', async () => {
  const { starter } = await startWorld();
  const first = await starter.command('maze', { name: 'maze' });
  const second = await starter.command('maze');
  await sees(first, linkTo(second));
  await starter.press(second, 'Quit');
  await starter.press(first, 'Play here');
  await sees(second, linkTo(first));
  expect(first.content).toContain('you lost');
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { commandsBody } from '../../sandbox/discord/schemas.js';
import { MINUTE, worldWithoutBot } from '../support/world.js';

const button = (id) => ({ type: 2, style: 1, custom_id: id, label: 'Go' });
const rowOf = (...ids) => ({ type: 1, components: ids.map(button) });
const menuOf = (...values) => ({
  type: 3,
  custom_id: 'menu',
  options: values.map((value) => ({ label: value, value })),
});
const only = (...components) => ({ components: [{ type: 1, components }] });

/** Plays the bot's part by hand. Each request gives Discord's error code, or else the status. */
async function setUp() {
  const world = await worldWithoutBot();
  const { discord } = world;
  const { id, token } = discord.command(world.starter.actor, 'any');
  const send = async (method, path, body) => {
    const response = await fetch(`${discord.apiUrl}/v10/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    return (response.ok ? undefined : (await response.json()).code) ?? response.status;
  };
  return {
    world,
    answer: (data = { content: 'Hi' }) =>
      send('POST', `interactions/${id}/${token}/callback`, { type: 4, data }),
    edit: () =>
      send('PATCH', `webhooks/${discord.application.id}/${token}/messages/%40original`, {
        content: 'Ho',
      }),
  };
}

test('an interaction is answered once, and its token then lasts 15 minutes', async () => {
  const { world, answer, edit } = await setUp();
  expect([await edit(), await answer(), await answer(), await edit()]).toEqual([
    10015, 204, 40060, 200,
  ]);
  world.now += 15 * MINUTE;
  expect(await edit()).toBe(50027);
});

test('an answer after 3 s is too late', async () => {
  const { answer } = await setUp();
  await sleep(3050);
  expect(await answer()).toBe(10062);
});

test.each([
  ['2,001 characters', { content: 'a'.repeat(2001) }],
  ['six rows', { components: [...'abcdef'].map((id) => rowOf(id)) }],
  ['six buttons in a row', { components: [rowOf(...'abcdef')] }],
  ['a repeated id', { components: [rowOf('a'), rowOf('a')] }],
  ['an id of 101 characters', { components: [rowOf('a'.repeat(101))] }],
  [
    'a label of 81',
    { components: [{ type: 1, components: [{ ...button('a'), label: 'a'.repeat(81) }] }] },
  ],
  ['a sign that is no emoji', only({ ...button('a'), emoji: { name: '→' } })],
  ['two emoji on a button', only({ ...button('a'), emoji: { name: '🐀🐀' } })],
  ['a file that was never uploaded', { content: 'Hi', attachments: [{ id: '0' }] }],
  ['a menu beside a button', only(menuOf('x'), button('a'))],
  ['a menu of 26', only(menuOf(...'abcdefghijklmnopqrstuvwxyz'))],
  ['a repeated value', only(menuOf('x', 'x'))],
])('a message with %s is refused', async (_, data) => {
  expect(await (await setUp()).answer(data)).toBe(50035);
});

test('a menu is taken', async () => {
  expect(await (await setUp()).answer(only(menuOf('x', 'y')))).toBe(204);
});

test("a command's size counts each text in its longest language", () => {
  const choices = Array(25).fill({
    name: 'a',
    value: 'a',
    name_localizations: { de: 'a'.repeat(100) },
  });
  const option = { type: 3, name: 'a', description: 'a', choices };
  const isTaken = (count) =>
    commandsBody.safeParse([
      { type: 1, name: 'a', description: 'a', options: Array(count).fill(option) },
    ]).success;
  expect([isTaken(3), isTaken(4)]).toEqual([true, false]);
});

test('a token is rate-limited', async () => {
  const { world, answer, edit } = await setUp();
  world.discord.rateLimiter.limit = { requests: 2, windowMs: MINUTE };
  await answer();
  expect([await edit(), await edit(), await edit()]).toEqual([200, 200, 429]);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MINUTE, worldWithoutBot } from '../support/world.js';

const button = (id) => ({ type: 2, style: 1, custom_id: id, label: 'Go' });
const rowOf = (...ids) => ({ type: 1, components: ids.map(button) });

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
])('a message with %s is refused', async (_, data) => {
  expect(await (await setUp()).answer(data)).toBe(50035);
});

test('a token is rate-limited', async () => {
  const { world, answer, edit } = await setUp();
  world.discord.rateLimiter.limit = { requests: 2, windowMs: MINUTE };
  await answer();
  expect([await edit(), await edit(), await edit()]).toEqual([200, 200, 429]);
});

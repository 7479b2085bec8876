import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { actorOf, CAST } from '../../sandbox/demo/cast.js';
import { serveDemo } from '../../sandbox/demo/server.js';
import { LoopbackDiscord } from '../../sandbox/discord/loopback.js';
import { EPHEMERAL } from '../../sandbox/discord/world.js';

const seat = (member, channel) =>
  new URLSearchParams({ member: CAST.members[member].id, channel: CAST.channels[channel].id });
const [first, second, elsewhere] = [seat(0, 0), seat(1, 0), seat(0, 1)];

const ORDER = {
  type: 1,
  name: 'order',
  description: 'Order a drink',
  description_localizations: { fr: 'Commander une boisson' },
  options: [
    {
      type: 3,
      name: 'size',
      description: 'Size',
      choices: [{ name: 'Big', name_localizations: { fr: 'Grand' }, value: 'big' }],
    },
    { type: 4, name: 'cups', description: 'Cups', min_value: 1, max_value: 9 },
    { type: 5, name: 'iced', description: 'Iced' },
    { type: 6, name: 'for', description: 'For' },
    { type: 11, name: 'recipe', description: 'Recipe' },
  ],
};
const CLOSE = { type: 1, name: 'close', description: 'Close', default_member_permissions: '32' };
const order = (options) => ({ kind: 'command', name: 'order', options });

let discord;
let demo;

beforeEach(async () => {
  discord = await LoopbackDiscord.start();
  discord.application.replaceCommands([ORDER, CLOSE, { type: 3, name: 'Quote' }]);
  demo = await serveDemo(discord, 0);
});

afterEach(async () => {
  await demo.close();
  await discord.close();
});

/** Unlike fetch, this sends the path and the Host header just as they are given. */
async function get(path, headers = {}) {
  const [response] = await once(request(demo.url, { path, headers }).end(), 'response');
  return response.on('error', () => {});
}

function act(who, action, file?, headers?) {
  const body = new FormData();
  body.set('action', JSON.stringify(action));
  if (file) body.set('file', file);
  return fetch(`${demo.url}/actions?${who}`, { method: 'POST', body, headers });
}

async function watch(who) {
  const events = [];
  createInterface(await get(`/events?${who}`))
    .on('line', (line) => line && events.push(JSON.parse(line.slice('data: '.length))))
    .on('error', () => {});
  await vi.waitUntil(() => events.some(({ kind }) => kind === 'history'), 10_000);
  return events;
}

async function answerNext(answer) {
  const unanswered = () => [...discord.interactions.values()].find((each) => !each.answer);
  const interaction = await vi.waitUntil(unanswered, 10_000);
  interaction.callBack(answer, []);
  return interaction;
}

function replyPrivately(who, content) {
  const interaction = discord.command(actorOf(who), 'order');
  const file = { filename: 'bill.png', bytes: new Uint8Array(3) };
  interaction.callBack({ type: 4, data: { content, flags: EPHEMERAL } }, [file]);
  return interaction.original;
}

const pathOf = (message) => `/attachments/${message.id}/${message.attachments[0].id}`;

test('rejects with the listen error when the port is taken', async () => {
  const taken = Number(new URL(demo.url).port);
  await expect(serveDemo(discord, taken)).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

describe('who is answered', () => {
  test.each(['127.0.0.1', 'localhost'])(
    'its own page at %s, under a strict policy',
    async (name) => {
      const host = `${name}:${new URL(demo.url).port}`;
      const response = await get('/', { host, origin: `http://${host}` });
      expect(response.statusCode).toBe(200);
      expect(response.headers['content-security-policy']).toContain("default-src 'none'");
      expect(response.headers['content-security-policy']).not.toContain('unsafe');
    },
  );

  test.each([
    { host: 'other.example' },
    { host: 'localhost:1' },
    { origin: 'http://other.example' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
  ])('not a request with %o', async (headers) => {
    expect((await get('/', headers)).statusCode).toBe(403);
  });

  test('not a post from another origin', async () => {
    const headers = { origin: 'http://other.example' };
    const response = await act(first, { kind: 'say', content: 'hi' }, undefined, headers);
    expect(response.status).toBe(403);
    expect(discord.messages.in(actorOf(first).channel)).toEqual([]);
  });
});

describe('a private message', () => {
  test('reaches only its member in its channel, live and in the history', async () => {
    const viewers = [first, second, elsewhere];
    const live = await Promise.all(viewers.map(watch));
    replyPrivately(first, 'secret');
    for (const who of [first, elsewhere]) discord.say(actorOf(who), 'last');
    await vi.waitUntil(() => live.every((each) => JSON.stringify(each).includes('last')), 10_000);
    const later = await Promise.all(viewers.map(watch));

    const heard = (events) => JSON.stringify(events).includes('secret');
    expect(live.map(heard)).toEqual([true, false, false]);
    expect(later.map(heard)).toEqual([true, false, false]);
  });

  test('keeps its attachments, buttons and Apps menu from others', async () => {
    const message = replyPrivately(first, 'secret');
    const messageId = message.id;
    expect((await get(`${pathOf(message)}?${first}`)).statusCode).toBe(200);
    expect((await get(`${pathOf(message)}?${second}`)).statusCode).toBe(404);
    expect((await act(second, { kind: 'press', messageId, customId: 'a' })).status).toBe(404);
    const quote = { kind: 'messageCommand', name: 'Quote', messageId };
    expect((await act(second, quote)).status).toBe(404);
  });
});

describe('the commands on offer', () => {
  const offeredTo = async (who) => (await watch(who))[0].commands.slash;

  test('are described in the language chosen, which interactions then carry', async () => {
    const french = `${first}&locale=fr`;
    const [{ description, options }] = await offeredTo(french);
    expect(description).toBe('Commander une boisson');
    expect(options[0]).toMatchObject({
      description: 'Size',
      choices: [{ name: 'Grand', value: 'big' }],
    });
    const dispatch = vi.spyOn(discord.gateway, 'dispatch');
    const response = act(french, order({}));
    await answerNext({ type: 5 });
    await response;
    expect(dispatch.mock.calls[0][1].locale).toBe('fr');
    expect((await act(`${first}&locale=xx`, order({}))).status).toBe(400);
  });

  test('include those for managers only for the member who manages the server', async () => {
    const namesFor = async (who) => (await offeredTo(who)).map(({ name }) => name);
    expect(await namesFor(first)).toEqual(['order']);
    expect(await namesFor(seat(2, 0))).toEqual(['order', 'close']);
    expect(() => discord.command(actorOf(first), 'close')).toThrow('hides /close');
  });
});

test('a forwarded message reaches the bot as a snapshot', () => {
  const dispatch = vi.spyOn(discord.gateway, 'dispatch');
  const original = discord.say(actorOf(first), 'S E', [
    { filename: 'a.txt', bytes: new Uint8Array(1) },
  ]);
  const forwarded = discord.forward(actorOf(elsewhere), original);
  discord.messageCommand(actorOf(elsewhere), 'Quote', forwarded);
  expect(dispatch.mock.calls[0][1].data.resolved.messages[forwarded.id]).toMatchObject({
    content: '',
    attachments: [],
    message_snapshots: [{ message: { content: 'S E', attachments: [{ filename: 'a.txt' }] } }],
  });
});

describe('actions', () => {
  test('give typed options the types that the command declares', async () => {
    const command = vi.spyOn(discord, 'command');
    const typed = { size: 'BIG', cups: '2', iced: 'False', for: '@Member 2', recipe: '' };
    const response = act(first, order(typed), new File(['stir'], 'tea.txt'));
    await answerNext({ type: 5 });
    expect(await (await response).json()).toEqual({ kind: 'done' });
    expect(command.mock.calls[0][2]).toMatchObject({
      size: 'big',
      cups: 2,
      iced: false,
      for: CAST.members[1].id,
      recipe: { filename: 'tea.txt', size: 4 },
    });
  });

  test('fail when the bot does not answer', async () => {
    const outcome = await (await act(first, order({}))).json();
    expect(outcome).toEqual({ kind: 'failed', reason: 'This interaction failed' });
  });

  test('let only the member who opened a modal submit it', async () => {
    const input = { type: 18, label: 'Name', component: { type: 4, custom_id: 'n', style: 1 } };
    const opening = act(first, order({}));
    await answerNext({ type: 9, data: { custom_id: 'm', title: 'Who?', components: [input] } });
    const { modal } = await (await opening).json();
    const submit = { kind: 'submit', modalId: modal.id, values: ['me'] };
    expect((await act(second, submit)).status).toBe(404);
    const submitting = act(first, submit);
    expect((await answerNext({ type: 5 })).cause.kind).toBe('modal');
    expect((await submitting).status).toBe(200);
  });

  test.each([
    [{ kind: 'dance' }, 'kind'],
    [{ kind: 'press', messageId: 7, customId: 'a' }, 'messageId'],
    [{ kind: 'say', content: ' ' }, 'needs text or a file'],
    [{ kind: 'say', content: 'a'.repeat(2001) }, '2,000 characters'],
    [{ kind: 'command', name: 'nope', options: {} }, 'no /nope'],
    [order({ colour: 'red' }), 'no option "colour"'],
    [order({ size: 'vast' }), 'one of: big'],
    [order({ iced: 'maybe' }), 'one of: true, false'],
    [order({ for: 'me' }), 'one of: @Member 1'],
    [order({ cups: '1.5' }), 'whole number'],
    [order({ cups: '0' }), 'at least 1'],
    [order({ cups: '10' }), 'at most 9'],
    [{ kind: 'command', name: 'close', options: {} }, 'lack the permission'],
    [order({ recipe: 'tea.txt' }), 'Attach a file'],
  ])('are refused with a reason: case %#', async (action, reason) => {
    const response = await act(first, action);
    expect(response.status).toBe(400);
    expect(await response.text()).toContain(reason);
    expect(discord.interactions.size).toBe(0);
  });

  test('are refused from a stranger, or in a body that is no form', async () => {
    expect((await act('member=1&channel=2', order({}))).status).toBe(400);
    const response = await fetch(`${demo.url}/actions?${first}`, { method: 'POST', body: '{' });
    expect(response.status).toBe(400);
  });

  test.each([
    [0, 200],
    [1, 413],
    [1_000_000, 413],
  ])('answer a file of 10 MiB and %i bytes with %i', async (extra, status) => {
    const file = new File([new Uint8Array(10 * 1024 * 1024 + extra)], 'big.bin');
    expect((await act(first, { kind: 'say', content: '' }, file)).status).toBe(status);
  });
});

describe('files', () => {
  test.each(['page.html', 'drawing.svg', 'script.js'])(
    '%s is only a download',
    async (filename) => {
      const bytes = new TextEncoder().encode('<p>hello</p>');
      const message = discord.say(actorOf(first), '', [{ filename, bytes }]);
      expect((await get(`${pathOf(message)}?${first}`)).headers).toMatchObject({
        'content-type': 'application/octet-stream',
        'content-disposition': 'attachment',
        'content-security-policy': expect.stringContaining('sandbox'),
        'x-content-type-options': 'nosniff',
      });
    },
  );

  test.each([
    '/../server.js',
    '/%2e%2e/server.js',
    '/..%2fserver.js',
    '/..\\server.js',
    '/../../../package.json',
    '/tsconfig.json',
    '/main.ts',
    '//',
  ])('%s is not served', async (path) => {
    expect((await get(path)).statusCode).toBe(404);
  });
});

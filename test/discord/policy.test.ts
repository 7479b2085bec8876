import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { rateLimited } from '../../sandbox/discord/http.js';
import { parseConfig } from '../../src/config.js';
import { Application } from '../../src/discord/application.js';
import { Gateway } from '../../src/discord/gateway.js';
import { limited } from '../../src/discord/wire/outcome.js';
import { POLICIES, pauseAfter } from '../../src/discord/wire/policy.js';
import { makeLog } from '../../src/log.js';
import { Refusal } from '../../src/refusal.js';
import { startWire, text } from './wire.js';

const REAL = structuredClone(POLICIES);
// The same rules with shorter waits, so that the table takes seconds.
const shorten = (figures) => {
  for (const policy of Object.values(POLICIES)) Object.assign(policy, figures);
};
beforeAll(() => shorten({ firstPauseMs: 1 }));
// Test files share their modules, so the next file would inherit the short waits.
afterAll(() => {
  for (const [name, policy] of Object.entries(REAL)) Object.assign(POLICIES[name], policy);
});

const status = (status, body) => ({ respond: { status, body } });
const WAIT_S = 0.15;

/** Each is the trouble, and how many requests meet it. */
const FAULTS = {
  'one 500': [status(500, { message: 'No.' }), 1],
  '502 page, always': [status(502, Buffer.from('<html>')), 10],
  'one 429': [{ respond: rateLimited(WAIT_S) }, 1],
  '429, wait in the body': [status(429, { retry_after: WAIT_S }), 1],
  '429, no wait, always': [status(429), 10],
  '429 of two hours': [{ respond: rateLimited(7200) }, 1],
  'reply reset': [{ loseReply: true }, 1],
  'reply closed': [{ loseReply: 'politely' }, 1],
  'reply never comes': [{ delayOutMs: 600_000 }, 1],
  'a dead token': [status(401, { code: 50027 }), 10],
  'an unknown token': [status(404, { code: 10015 }), 10],
};

const ofKind =
  (wanted) =>
  ({ kind }) =>
    kind === wanted;
const ofType =
  (type) =>
  ({ body }) =>
    body?.type === type;
const ofRoute = (method, end) => (request) =>
  request.method === method && request.path.at(-1) === end;
const configOf = ({ discord }) =>
  parseConfig({ DISCORD_TOKEN: discord.application.token, DISCORD_API_URL: discord.apiUrl });
const withApplication = (act) => async (wire) => {
  const application = await Application.fetch(configOf(wire));
  return async () => !(await act(application));
};
const posts = (wire, reply) => async () =>
  (await reply.send(text('New'), false)) !== null && wire.shown.at(-1) === 'New';

/**
 * `prepare` gives the action, which says whether it worked. `tries` has the number of requests for
 * each fault in order, and is negative where the action is given up.
 */
const CALLBACK = [2, -4, 2, 2, -4, -1, 2, 2, 2, -1, -1];
const REPLY = [2, -10, 2, 2, -10, -1, 2, 2, 2, -1, -1];
const SETUP = [2, -3, 2, 2, -3, -1, 2, 2, 2, -1, -1];
const ROUTES = {
  'a new message': {
    matches: ofType(4),
    prepare: (wire) => posts(wire, wire.command()),
    tries: CALLBACK,
  },
  'a deferral': {
    matches: ofType(5),
    prepare: (wire) => async () => {
      const reply = wire.command();
      await reply.acknowledge();
      return posts(wire, reply)();
    },
    tries: CALLBACK,
  },
  "a press's acknowledgement": {
    matches: ofType(6),
    async prepare(wire) {
      const { board } = await wire.board();
      return () => wire.press(board).acknowledge();
    },
    tries: CALLBACK,
  },
  "a press's new board": {
    matches: ofType(7),
    async prepare(wire) {
      const { board, writer } = await wire.board();
      return async () =>
        (await writer.answer(wire.press(board), text('New'))) && board.content === 'New';
    },
    // Where the callback can't draw the board, an edit does.
    tries: [2, 4, 1, 1, 1, -1, 2, 2, 2, 1, 1],
  },
  'a modal': {
    matches: ofType(9),
    async prepare(wire) {
      const press = wire.discord.press(wire.actor, (await wire.board()).board, 'any');
      const modal = { custom_id: 'a', title: 'A', components: [{ type: 10, content: 'B' }] };
      return () =>
        wire
          .replyTo(press)
          .showModal(modal)
          .then(() => press.answer?.type === 9);
    },
    tries: CALLBACK,
  },
  suggestions: {
    matches: ofType(8),
    prepare(wire) {
      const typing = wire.discord.autocomplete(wire.actor, 'any', {}, '');
      return () =>
        wire
          .replyTo(typing)
          .suggest([])
          .then(() => typing.answer?.type === 8);
    },
    tries: CALLBACK,
  },
  'filling in a deferred reply': {
    matches: ({ kind, body }) => kind === 'edit' && body.content === 'New',
    async prepare(wire) {
      const reply = wire.command();
      await reply.acknowledge();
      return posts(wire, reply);
    },
    tries: REPLY,
  },
  'reading a reply': {
    matches: ofKind('fetch'),
    async prepare(wire) {
      const { address } = await wire.command().send(text('Old'), false);
      return async () => (await wire.api.fetch(address)).value?.content === 'Old';
    },
    tries: REPLY,
  },
  'deleting a reply': {
    matches: ofKind('delete'),
    async prepare(wire) {
      const { address } = await wire.command().send(text('Old'), false);
      return async () =>
        (await wire.api.delete(address)).kind === 'done' && wire.shown.length === 0;
    },
    tries: REPLY,
  },
  'a follow-up': {
    matches: ({ kind, body }) => kind === 'follow-up' && body.content === 'New',
    async prepare(wire) {
      const reply = wire.command();
      await reply.send(text('Old'), false);
      return posts(wire, reply);
    },
    tries: [-1, -1, 2, 2, -10, -1, -1, -1, -1, -1, -1],
  },
  "a board's edit": {
    matches: ofKind('edit'),
    async prepare(wire) {
      const { board, writer } = await wire.board();
      return async () => (await writer.draw(text('New'))) && board.content === 'New';
    },
    tries: [2, 11, 2, 2, 11, -1, 2, 2, 2, -1, -1],
  },
  "reading the app's settings": {
    matches: ofRoute('GET', '@me'),
    prepare: (wire) => async () => !((await Application.fetch(configOf(wire))) instanceof Refusal),
    tries: SETUP,
  },
  'reading the commands': {
    matches: ofRoute('GET', 'commands'),
    prepare: withApplication((application) => application.register([])),
    tries: SETUP,
  },
  'registering the commands': {
    matches: ofRoute('PUT', 'commands'),
    prepare: withApplication((application) => application.register([])),
    tries: SETUP,
  },
  "doctor's look at the gateway": {
    matches: ofRoute('GET', 'bot'),
    prepare: withApplication((application) => application.checkGateway()),
    tries: SETUP,
  },
  'a login': {
    matches: ofRoute('GET', 'bot'),
    prepare: (wire) => async () => {
      const gateway = new Gateway(configOf(wire), makeLog('silent'), () => {});
      return !(await gateway.logIn().finally(() => gateway.close()));
    },
    tries: SETUP,
  },
};

const CASES = Object.entries(ROUTES).flatMap(([name, route]) =>
  Object.keys(FAULTS).map((fault, index) => ({
    name,
    fault,
    ...route,
    expected: route.tries[index],
  })),
);

async function check({ fault, matches, prepare, expected }, context) {
  const wire = await startWire(context);
  const act = await prepare(wire);
  const tries = wire.trouble(matches, ...FAULTS[fault]);
  const worked = await act();

  context.expect(worked ? tries.length : -tries.length).toBe(expected);
  context.expect(wire.shown.filter((content) => content === 'New').length).toBeLessThanOrEqual(1);
  const limit = wire.exchanges.find(({ status }) => status === 429);
  if (worked && ['one 429', '429, wait in the body'].includes(fault)) {
    context.expect(wire.exchanges.at(-1).at - limit.at).toBeGreaterThanOrEqual(1000 * WAIT_S);
  }
}

const timesOut = ({ fault }) => fault === 'reply never comes';

test.concurrent.for(CASES.filter((each) => !timesOut(each)))('$name: $fault', check);

describe('with a time limit of a second', () => {
  beforeAll(() => shorten({ timeoutMs: 1000 }));
  test.concurrent.for(CASES.filter(timesOut))('$name: $fault', check);
});

describe('with its real figures', () => {
  const pauses = (failure, policy) => {
    const all = [];
    for (let elapsedMs = 0; ; elapsedMs += all.at(-1)) {
      const pauseMs = pauseAfter(failure, policy, all.length + 1, elapsedMs);
      if (pauseMs === undefined) return all;
      all.push(pauseMs);
    }
  };

  test('a 429 that names no wait is backed off from', () => {
    expect(pauses(limited(0), REAL.callback)).toEqual([50, 100, 200]);
    expect(pauses(limited(0), REAL.setup)).toEqual([250, 500]);
    expect(pauses(limited(0), REAL.board).length).toBeLessThan(40);
  });

  test('a deferred reply waits out a 429 that its token outlasts, and a start does not', () => {
    expect(pauses(limited(600_000), REAL.reply)).toEqual([600_050]);
    expect(pauses(limited(600_000), REAL.setup)).toEqual([]);
  });
});

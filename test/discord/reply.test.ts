import { describe, expect, test } from 'vitest';
import { rateLimited } from '../../sandbox/discord/http.js';
import { refusal } from '../support/world.js';
import { PICTURE, pictured, startWire, text } from './wire.js';

const withFile = ({ files }) => files.length > 0;
const kindsOf = (wire) => wire.exchanges.map(({ kind }) => kind);

describe('a picture', () => {
  test("goes in the press's one request, replaces the last, and is dropped by a view with none", async (context) => {
    const wire = await startWire(context);
    const { board, writer } = await wire.board();
    await writer.answer(wire.press(board), pictured(1));
    await writer.answer(wire.press(board), pictured(2));
    expect(kindsOf(wire)).toEqual(['callback', 'callback']);
    expect(board.attachments).toMatchObject([
      { filename: 'board.png', description: 'A maze', bytes: PICTURE.bytes },
    ]);

    await writer.draw({ ...text('Kept', 3), keepsFiles: true });
    expect(board.attachments).toHaveLength(1);
    await writer.answer(wire.press(board), text('Plain', 4));
    expect(board.attachments).toEqual([]);
  });

  test.for([
    ['an edit', (_, __, writer, view) => writer.draw(view)],
    ['a press', (wire, board, writer, view) => writer.answer(wire.press(board), view)],
  ])(
    'from %s is kept by its id, even by a press made before it came',
    async ([, write], context) => {
      const wire = await startWire(context);
      const { board, writer } = await wire.board();
      const early = wire.press(board);
      await write(wire, board, writer, { ...pictured(), secondPicture: PICTURE });
      const ids = board.attachments.map(({ id }) => ({ id }));
      expect(ids).toHaveLength(2);
      await writer.answer(early, { ...text('Kept', 2), keepsFiles: true });
      // A writer that has only just met the board, as after a restart.
      const fresh = wire.writerOf(early.original);
      await fresh.answer(wire.press(board), { ...text('Still', 3), keepsFiles: true });
      expect(board).toMatchObject({ content: 'Still', attachments: ids });
    },
  );

  const WAYS = {
    'a press': async (wire) => {
      const { board, writer } = await wire.board();
      await writer.answer(wire.press(board), pictured());
    },
    'an edit': async (wire) => (await wire.board()).writer.draw(pictured()),
    'a reply': (wire) => wire.command().send(pictured(), false),
    'a follow-up': async (wire) => {
      const reply = wire.command();
      await reply.tell('First');
      await reply.send(pictured(), false);
    },
  };

  describe.each(Object.keys(WAYS))('in %s', (way) => {
    test.for([403, 413, 500])('gives way to the text after one %i', async (status, context) => {
      const wire = await startWire(context);
      const uploads = wire.trouble(withFile, refusal(status), Infinity);
      await WAYS[way](wire);
      expect([uploads.length, wire.shown.at(-1)]).toEqual([1, 'Text']);
    });

    test('is not tried without Attach Files', async (context) => {
      const wire = await startWire(context);
      wire.actor.channel.forbidsFiles = true;
      await WAYS[way](wire);
      expect([wire.exchanges.filter(withFile), wire.shown.at(-1)]).toEqual([[], 'Text']);
    });
  });
});

test.for([
  ['a 429', { respond: { status: 429, body: { code: 30046, retry_after: 0.1 } } }],
  ['a 400', refusal(400, 30046)],
])(
  'a press on an old board that meets %s is acknowledged, and drawn later',
  async ([, trouble], context) => {
    const wire = await startWire(context);
    const { board, writer } = await wire.board();
    wire.trouble(({ kind, body }) => kind === 'edit' || body.type === 7, trouble, 2);
    const press = wire.discord.press(wire.actor, board, 'any');
    const drawing = writer.answer(wire.replyTo(press), text('New'));
    expect([(await press.answered).type, board.content]).toEqual([6, 'Old']);
    expect([await drawing, board.content]).toEqual([true, 'New']);
  },
);

test('a view that is older than the board is not drawn, though its press is answered', async (context) => {
  const wire = await startWire(context);
  const { board, writer } = await wire.board();
  const press = wire.discord.press(wire.actor, board, 'any');
  const overtaken = wire.replyTo(press);
  await writer.draw(text('Newer', 3));
  await writer.draw(text('Older', 1));
  await writer.answer(overtaken, text('Older', 2));
  expect([board.content, press.answer.type]).toEqual(['Newer', 6]);
});

test('a press whose board AutoMod refuses is still acknowledged', async (context) => {
  const wire = await startWire(context);
  const { board, writer } = await wire.board();
  wire.trouble(({ body }) => JSON.stringify(body).includes('Rude'), refusal(400, 200000), Infinity);
  const press = wire.discord.press(wire.actor, board, 'any');
  expect(await writer.answer(wire.replyTo(press), text('Rude'))).toBe(false);
  expect(press.answer.type).toBe(6);
});

describe('of two copies of the bot', () => {
  test.for([
    ['text', text('Second')],
    ['a picture', pictured()],
  ])('the later posts no %s, and says why in the log', async ([, view], context) => {
    const wire = await startWire(context);
    const command = wire.discord.command(wire.actor, 'any');
    await wire.replyTo(command).send(text('First'), false);
    const late = wire.replyTo(command);
    expect(await late.send(view, false)).toBeNull();
    await late.tell('Nor this');
    await late.retract();
    await wire.api.close();
    expect([wire.shown, wire.statuses]).toEqual([['First'], [200, 400]]);
    expect(wire.log).toContain('another copy');
  });

  test('the one that has the move draws it, though the other answered the press', async (context) => {
    const wire = await startWire(context);
    const { board, writer } = await wire.board();
    const press = wire.discord.press(wire.actor, board, 'any');
    await wire.replyTo(press).acknowledge();
    await writer.answer(wire.replyTo(press), text('New'));
    expect(board.content).toBe('New');
  });

  test('a lost reply is not taken for the other', async (context) => {
    const wire = await startWire(context);
    wire.trouble(() => true, { loseReply: true });
    const sent = await wire.command().send(text('Ours'), false);
    expect(sent.boardId).toBe(wire.messages[0].id);
    expect(wire.log).not.toContain('another copy');
  });
});

describe('a deferred reply', () => {
  test.for([
    ['is still being worked on', () => {}],
    ['is stuck on its way', (reply) => reply.send(pictured(), false)],
  ])('that %s at shutdown says so', async ([, work], context) => {
    const wire = await startWire(context);
    const uploads = wire.trouble(withFile, { delayInMs: 600_000 });
    const reply = wire.command();
    await reply.acknowledge();
    const sending = work(reply);
    await expect.poll(() => uploads.length).toBe(sending ? 1 : 0);
    await wire.api.close();
    expect(await (sending ?? reply.send(text('Late'), false))).toBeNull();
    expect(wire.shown).toEqual([expect.stringContaining('shut down')]);
  });

  test('that was filled in is left alone at shutdown', async (context) => {
    const wire = await startWire(context);
    await wire.command().send(pictured(), false);
    await wire.api.close();
    expect(wire.shown).toEqual(['Caption']);
  });

  test('of the wrong privacy is deleted only after the last follow-up', async (context) => {
    const wire = await startWire(context);
    const reply = wire.command();
    await reply.acknowledge();
    await reply.send(text('Secret'), true);
    await reply.tell('Note');
    await reply.finish();
    expect(kindsOf(wire)).toEqual(['callback', 'edit', 'follow-up', 'follow-up', 'delete']);
    expect(wire.shown).toEqual(['Secret', 'Note']);
    expect(wire.messages.map(({ isPrivate }) => isPrivate)).toEqual([true, true]);
  });

  test("that is public and can't be edited is not filled with a private answer", async (context) => {
    const wire = await startWire(context);
    wire.trouble(({ kind }) => kind === 'edit', refusal(403));
    const reply = wire.command();
    await reply.acknowledge();
    expect(await reply.send(text('Secret'), true)).toBeNull();
    expect(wire.shown).not.toContain('Secret');
  });
});

test('a follow-up that meets a 5xx is owned up to', async (context) => {
  const wire = await startWire(context);
  const reply = wire.command();
  await reply.send(text('First'), false);
  wire.trouble(() => true, refusal(503));
  await reply.send(text('Second'), false);
  expect(wire.messages.at(-1)).toMatchObject({
    isPrivate: true,
    content: expect.stringContaining('try again'),
  });
});

describe('the messages of one token', () => {
  test.for([
    ['at once', false],
    ['after a deferral', true],
  ])(
    'go up in order %s, each with its privacy, and are all retracted',
    async ([, defers], context) => {
      const wire = await startWire(context);
      const reply = wire.command();
      if (defers) reply.acknowledge();
      await Promise.all([
        reply.send(text('Lobby'), false),
        reply.send(text('Mine'), true),
        reply.tell('Note'),
      ]);
      expect(wire.shown).toEqual(['Lobby', 'Mine', 'Note']);
      expect(wire.messages.map(({ isPrivate }) => isPrivate)).toEqual([false, true, true]);
      await reply.retract();
      expect(wire.shown).toEqual(['Note']);
    },
  );

  test('share its rate limit, and draw no 429', async (context) => {
    const wire = await startWire(context);
    wire.discord.rateLimiter.limit = { requests: 3, windowMs: 150 };
    const { board, writer: standings } = await wire.board();
    const reply = wire.press(board);
    await reply.acknowledge();
    standings.adopt(reply.original);
    const drawTen = async (writer, name) => {
      for (let revision = 1; revision <= 10; revision++)
        await writer.draw(text(`${name} ${revision}`, revision));
    };
    await Promise.all([
      drawTen(standings, 'Standings'),
      reply.send(text('Mine'), true).then(({ address }) => drawTen(wire.writerOf(address), 'Mine')),
    ]);
    expect(wire.shown).toEqual(['Standings 10', 'Mine 10']);
    await reply.retract();
    expect(wire.shown).toEqual(['Standings 10']);
    expect(wire.statuses.filter((status) => status >= 400)).toEqual([]);
  });

  test.for([
    ['outlive one that is deleted', refusal(404, 10008), true],
    ['all stop once the token is rejected', refusal(401, 50027), false],
    ['all stop at a 429 that outlasts it', { respond: rateLimited(1e7) }, false],
  ])('%s', async ([, trouble, goesOn], context) => {
    const wire = await startWire(context);
    const reply = wire.command();
    const [lobby, mine] = [
      await reply.send(text('Lobby'), false),
      await reply.send(text('Mine'), true),
    ];
    const edits = wire.trouble(() => true, trouble);
    expect(await wire.writerOf(lobby.address).draw(text('New'))).toBe(false);
    expect(await wire.writerOf(mine.address).draw(text('New'))).toBe(goesOn);
    expect(edits).toHaveLength(goesOn ? 2 : 1);
  });
});

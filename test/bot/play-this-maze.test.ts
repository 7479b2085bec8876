import { expect, test } from 'vitest';
import { gridOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { rowsOf } from '../support/scratch.js';
import { expectPrivate, sees, startWorld } from '../support/world.js';

const BEND = '#####\nS   #\n### #\n### E\n#####';
const BEND_BOARD = ['#####', '*   #', '### #', '### E', '#####'];

const block = (text) => `\`\`\`\n${text}\n\`\`\``;
const file = (filename, text) => ({ filename, bytes: Buffer.from(text) });

test('it finds the maze wherever a message or a forward has it', async () => {
  const world = await startWorld();
  const { other, discord } = world;
  const messages = {
    'a code block': [`Try this!\n${block(BEND)} or \`\`\`this\`\`\``],
    'a block with a language': [`\`\`\`txt\n${BEND}\`\`\``],
    'a block that starts on its fence': [`\`\`\`${BEND.replaceAll('#', 'x')}\`\`\``],
    'a second block': [`${block('print(maze)')} gives ${block(BEND)}`],
    'bare text': [BEND],
    'bare text amid chat': [`Can anyone solve this?\n${BEND}\nI made it myself`],
    'an attachment': ['Try this!', [file('bend.txt', BEND)]],
    'an attachment beside code': [block('print(maze)'), [file('bend.txt', BEND)]],
    'a second attachment': ['', [file('notes.txt', 'Have fun'), file('bend.txt', BEND)]],
  };
  for (const [where, message] of Object.entries(messages)) {
    const posted = discord.say(other.actor, ...message);
    for (const target of [posted, discord.forward(other.actor, posted)]) {
      const board = await world.person({ channel: newChannel() }).useApp('Play this maze', target);
      expect(board.content, where).toContain('Read as');
      expect([gridOf(board), board.isPrivate], where).toEqual([BEND_BOARD, false]);
    }
  }
});

test('it says where a legend can be given, and that chat has no maze', async () => {
  const { starter, discord } = await startWorld();
  const use = (content) => starter.useApp('Play this maze', discord.say(starter.actor, content));
  expectPrivate(await use(block('11111\n20003\n11111')), /legend.*`\/maze file:`/);
  for (const chat of ['Hello', 'Hello,\nhow is the rat today?\nFine, thanks'])
    expectPrivate(await use(chat), 'no maze');
  expectPrivate(await starter.useApp('Play this maze', await starter.command('help')), 'no maze');
});

test('a bare maze that has slipped has its row named, and a guess gives its legend once', async () => {
  const { starter, discord } = await startWorld();
  const use = (content) => starter.useApp('Play this maze', discord.say(starter.actor, content));
  expectPrivate(await use(`like medium-brie?\n${BEND.replace('### #', '## #')}`), 'row on line 4');
  expect((await use(block('11111\n20003\n11111'))).content.match(/wall=1/g)).toHaveLength(1);
});

test('it plays a code in a message, unless there is a drawn maze or a file', async () => {
  const world = await startWorld();
  const use = (...message) =>
    world
      .person({ channel: newChannel() })
      .useApp('Play this maze', world.discord.say(world.other.actor, ...message));
  expect((await use('try cat-easy-brie!')).content).toContain('`cat-easy-brie`');
  expect((await use('- small-a\n- small-b\n- small-c')).content).toContain('`small-a`');
  expect((await use(block('small-rat'))).content).toContain('`small-rat`');
  expect(gridOf(await use(`easier than small-rat\n${BEND}`))).toEqual(BEND_BOARD);
  expect(gridOf(await use('like small-rat', [file('bend.txt', BEND)]))).toEqual(BEND_BOARD);
  expectPrivate(await use('a well-known, large-scale problem'), 'no maze');
});

test("a posted maze's title is in the board's language, whoever asks for it", async () => {
  const world = await startWorld();
  await world.person({ managesServer: true }).command('settings', { language: 'en' });
  const german = world.person({ locale: 'de' });
  const board = await german.useApp('Play this maze', world.discord.say(german.actor, BEND));
  expect(board.content).toContain('posted maze');
});

test('a drawing with parts is a puzzle wherever it is given', async () => {
  const world = await startWorld();
  const text = '#######\n#k.S.DE\n#######';
  const someone = () => world.person({ channel: newChannel() });
  const upload = (command, drawing = text) =>
    someone().command(command, { file: world.starter.upload(drawing) });
  const posted = world.discord.say(world.other.actor, text);
  expect((await someone().useApp('Play this maze', posted)).content).toContain('par 7');
  for (const command of ['maze', 'puzzle', 'solve']) {
    expect((await upload(command)).content, command).toContain('par 7');
  }
  expect((await upload('race')).isPrivate).toBe(false);
  expectPrivate(await upload('compare'), 'puzzle');
  expectPrivate(await upload('puzzle', BEND), 'no parts');
});

test("it takes the stored maze of a game's or a run's board, and reads a forwarded one", async () => {
  const { starter, discord } = await startWorld();
  const game = await starter.command('maze', { name: 'huge-rat' });
  const fresh = game.content;
  await starter.press(game, 'right');
  const small = await starter.command('maze', { name: 'small-rat' });
  const [forward, smallGrid] = [discord.forward(starter.actor, small), gridOf(small)];
  await sees(game, 'replaced');
  expect((await starter.useApp('Play this maze', game)).content).toBe(fresh);

  const copy = await starter.open(await starter.useApp('Play this maze', forward), 'Use this');
  expect(gridOf(copy)).toEqual(smallGrid);
  const run = await starter.command('solve', { name: 'huge-rat', speed: 'paused' });
  expect((await starter.useApp('Play this maze', run)).content).toBe(fresh);
});

test("a file's name is stored only for the person who posted it", async () => {
  const world = await startWorld();
  const { starter, other, discord, settings } = world;
  const stored = async (table) => JSON.stringify(await rowsOf(settings.DATABASE_URL, table));
  const posted = discord.say(other.actor, '', [file('my-secret.txt', BEND)]);
  const unclear = discord.say(other.actor, '', [file('my-secret.txt', '#####\n#   #\n#####')]);
  for (const target of [posted, discord.forward(starter.actor, posted), unclear])
    await starter.useApp('Play this maze', target);
  expect(await stored('guesses')).toContain(starter.id);
  expect((await stored('games')) + (await stored('guesses'))).not.toContain('my-secret');

  await world.person({ ...other.actor, channel: newChannel() }).useApp('Play this maze', posted);
  expect(await stored('games')).toContain('my-secret');
});

import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { labelsOf } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { expectPrivate, startWorld } from '../support/world.js';

test('/settings is offered only to managers, only in a server, and checks for itself', async () => {
  const world = await startWorld();
  const manager = world.person({ managesServer: true });
  expect(() => world.moderator.command('settings')).toThrow();
  expect(
    world.discord.application.commands.find(({ name }) => name === 'settings').contexts,
  ).toEqual([0]);
  expectPrivate(
    await manager.in(newChannel({ guildId: undefined })).command('settings'),
    'for a server',
  );
  const granted = world.person({ isModerator: true, grantedCommands: ['settings'] });
  expectPrivate(await granted.command('settings', { recap: 'off' }), 'Manage Server');
  expectPrivate(await manager.command('settings'), /recap: \*\*on.*no default.*no default/s);
});

test("settings last, change one at a time, and a server's look yields to a person's", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const manager = world.person({ managesServer: true });
  const isText = async (person, look = {}) =>
    (await person.command('maze', { name: 'maze', private: true, ...look })).content.includes(
      '```',
    );
  await isText(other, { look: 'text' });
  await manager.command('settings', { look: 'emoji', language: 'en' });
  await manager.command('settings', { recap: 'off' });
  await world.startBot();
  expectPrivate(await manager.command('settings'), /\*\*off.*\*\*emoji.*\*\*English/s);
  expect([await isText(starter), await isText(other)]).toEqual([false, true]);

  const reset = await manager.command('settings', { look: 'none', language: 'none' });
  expectPrivate(reset, /Saved.*\*\*off.*no default.*no default/s);
  expect(await isText(starter)).toBe(true);
});

test('/help lists every command, and turns to its pages and back', async () => {
  const { starter } = await startWorld();
  const help = await starter.command('help');
  const { content } = help;
  for (const { definition } of commands) expect(content).toContain(definition.name);
  const pages = [];
  for (const label of labelsOf(help).slice(3)) {
    await starter.press(help, label);
    pages.push(help.content.split('\n')[0]);
  }
  expect(pages).toEqual([
    '**Mazes**',
    '**Puzzles**',
    '**Races**',
    '**The daily**',
    '**Your own maze**',
    '**Commands**',
    '**Privacy**',
  ]);
  await starter.press(help, 'Your own maze');
  const drawing = /```.*```/s.exec(help.content)[0];
  const posted = starter.discord.say(starter.actor, drawing);
  expect((await starter.useApp('Play this maze', posted)).content).toContain('0 steps');
  await starter.press(help, 'Back');
  expectPrivate(help, content);
});

test('/stats counts stars by kind and level', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('puzzle', { name: 'ice-easy-brie' });
  await starter.press(board, ...bestLine(generate(parseCode('ice-easy-brie'))));
  expectPrivate(await starter.command('stats'), '**ice** · easy: 3 ⭐ from 1 puzzle\n');
});

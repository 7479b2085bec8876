import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { levelAt } from '../../src/reading/journey/levels.js';
import { layoutOf, typed } from '../support/boards.js';
import { storeDailies } from '../support/daily.js';
import { levelOf, ON_SECOND_SHARD, solve } from '../support/journey.js';
import { newChannel } from '../support/person.js';
import { countDown, openRace } from '../support/races.js';
import { expectPrivate, MINUTE, startWorld, worldWithoutBot } from '../support/world.js';

test("/help's first page names each way to play, and its buttons start three", async () => {
  const world = await startWorld();
  const { starter, discord } = world;
  await storeDailies(world, 1);
  const help = await starter.command('help');
  for (const name of ['maze', 'journey', 'daily', 'puzzle', 'race', 'solve']) {
    const { id, description } = discord.application.commands.find((each) => each.name === name);
    expect(help.content).toContain(`</${name}:${id}> ${description}\n`);
  }
  expect(layoutOf(help)[0]).toEqual(['Maze', 'Journey', 'Daily']);
  const maze = await starter.open(help, 'Maze');
  expect([maze.isPrivate, maze.content]).toEqual([false, expect.stringContaining('```')]);
  expectPrivate(await starter.open(help, 'Journey'), 'journey-1-1');
  expectPrivate(await starter.open(help, 'Daily'), /daily/i);
  await starter.press(help, 'Puzzles');
  expect(help.content.match(/^- /gm)).toHaveLength(7);
});

test('a process that starts before the commands are registered learns their ids later', async () => {
  const world = await worldWithoutBot();
  await world.addBot({ SHARDS: '1', SHARD_COUNT: '2' });
  await world.addBot({ SHARDS: '0', SHARD_COUNT: '2' });
  const person = world.person({
    channel: newChannel({ guildId: ON_SECOND_SHARD }),
  });
  expect((await person.command('help')).content).toContain('`/journey`');
  world.now += MINUTE;
  await expect.poll(async () => (await person.command('help')).content).toMatch(/<\/journey:\d+>/);
});

test("a puzzle's first win points to the journey, and its second does not", async () => {
  const { starter } = await startWorld();
  const win = async (name) => {
    const board = await starter.command('puzzle', { name });
    await starter.type(board, typed(bestLine(generate(parseCode(name)))));
    expect(board.content).toContain('You won');
    return board.content;
  };
  expect(await win('cheese-easy-1')).toMatch(/<\/journey:\d+>/);
  expect(await win('cheese-easy-1')).not.toContain('journey');
  expect(await win('cheese-easy-2')).not.toContain('journey');
});

test('of uploaded puzzles too only the first win points to it, and a plain maze is none', async () => {
  const { starter } = await startWorld();
  const win = async (command, row, options) => {
    const file = starter.upload(['#####', row, '#####'].join('\n'));
    const board = await starter.command(command, { file, ...options });
    await starter.type(board, 'rr');
    expect(board.content).toContain('You won');
    return board.content;
  };
  expect(await win('maze', '#S E#')).not.toContain('journey');
  expect(await win('puzzle', '#SoE#', { kind: 'mix' })).toMatch(/<\/journey:\d+>/);
  expect(await win('puzzle', '#SoE#', { kind: 'mix' })).not.toContain('journey');
});

test('a level plays by its code, where it does not count and Next is the level after', async () => {
  const { starter, other, discord } = await startWorld();
  const board = await other.useApp('Play this maze', discord.say(starter.actor, 'try journey-3-7'));
  await solve(other, board);
  expect(board.content).toMatch(/⭐⭐⭐.*Only <\/journey:\d+> counts/s);
  expect(levelOf(await other.open(board, 'Next'))).toBe('3-8');
  expect((await other.command('stats')).content).toContain('\n0 of 300');
  expect(levelOf(await other.command('journey'))).toBe('1-1');
});

test.each([{}, { rounds: 3 }])('a level can be raced (%j), which does not count', async (more) => {
  const world = await startWorld();
  const { starter } = world;
  const [lobby, own] = await openRace(world, { name: 'journey-3-7', ...more });
  await starter.press(lobby, 'Start');
  await countDown(world, own);
  const line = bestLine(levelAt({ world: 3, level: 7 }));
  await starter.press(own, ...line.map((move) => move.replace('wait', 'Wait')));
  expect(own.content).toContain('You won');
  expect((await starter.command('stats')).content).toContain('\n0 of 300');
});

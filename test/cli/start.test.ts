import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EXECUTABLE } from '../../sandbox/bot-process.js';
import { rateLimited } from '../../sandbox/discord/http.js';
import { freePort } from '../../sandbox/free-port.js';
import { parseConfig, SETTING_NAMES } from '../../src/config.js';
import { packageRoot } from '../../src/package-root.js';
import { newChannel } from '../support/person.js';
import { worldWithoutBot } from '../support/world.js';

const EXAMPLE = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
const FROM_FILE = { DISCORD_TOKEN: undefined, DATABASE_URL: undefined };
const subcommand = (name) => [process.execPath, EXECUTABLE, name];

test('a good start prints the name and install links, and registers for every context', async () => {
  const world = await worldWithoutBot({ LOG_LEVEL: 'silent', SHARD_COUNT: '', SHARDS: '' });
  const { application } = world.discord;
  const bot = await world.spawn().ready();
  expect(bot.output).toMatch(
    new RegExp(
      `Maze Rat is ready.*server: .*client_id=${application.id}.*account: .*integration_type=1`,
      's',
    ),
  );
  for (const command of application.commands)
    expect(command).toMatchObject({ integration_types: [0, 1], contexts: [0, 1, 2] });
});

test('commands are registered only where the app allows, and an entry point is kept', async () => {
  const world = await worldWithoutBot();
  const { application } = world.discord;
  const entryPoint = { id: '100000000000000001', type: 4, name: 'launch', handler: 2 };
  Object.assign(application, {
    integrationTypes: [0],
    commands: [entryPoint, { type: 1, name: 'old' }],
  });
  const bot = await world.spawn().ready();
  expect(bot.output).not.toContain('account');
  expect(application.commands.at(-1)).toEqual(entryPoint);
  expect(application.commands[0]).toMatchObject({
    name: 'maze',
    integration_types: [0],
    contexts: [0, 1],
  });
});

test('.env.example explains every setting, and works once the token is filled in', async () => {
  for (const name of SETTING_NAMES) expect(EXAMPLE).toMatch(new RegExp(`^#.+\\n${name}=`, 'm'));
  const world = await worldWithoutBot();
  writeFileSync(
    join(world.folder, '.env'),
    EXAMPLE.replace('DISCORD_TOKEN=', `$&${world.discord.application.token}`),
  );
  await world.spawn(FROM_FILE).ready();
  expect(existsSync(join(world.folder, 'data/maze-rat.db'))).toBe(true);
});

test.each([
  ['CRLF and a BOM', (token) => `\ufeffDISCORD_TOKEN=${token}\r\nFRAME_MS=\r\n`],
  ["Notepad's UTF-16", (token) => Buffer.from(`\ufeffDISCORD_TOKEN=${token}\r\n`, 'utf16le')],
  ['quotes, spaces and Bot', (token) => `  DISCORD_TOKEN = " Bot ${token} "  \n`],
  [
    'a bad setting that the environment overrides',
    (token) => `DISCORD_TOKEN=${token}\nLOG_LEVEL=loud`,
  ],
])('.env works with %s', async (_, content) => {
  const world = await worldWithoutBot();
  writeFileSync(join(world.folder, '.env'), content(world.discord.application.token));
  const doctor = world.spawn(FROM_FILE, subcommand('doctor'));
  expect(await doctor.exitCode).toBe(0);
  expect(doctor.output.match(/^ok +\w+/gm)).toHaveLength(5);
  expect([world.discord.gateway.logins, world.discord.application.commands]).toEqual([[], []]);
});

describe.each(['start', 'doctor'])('%s names the cause and the cure of', (name) => {
  test.each([
    ['no token', { DISCORD_TOKEN: '' }, /DISCORD_TOKEN is not set.*Reset Token.*npm run demo/s],
    ['an application id', { DISCORD_TOKEN: '123456789012345678' }, /application id.*Reset Token/],
    ['a client secret', { DISCORD_TOKEN: 'aB-'.repeat(11).slice(1) }, /client secret.*Reset Token/],
    ['a rejected token', { DISCORD_TOKEN: 'not.the.token' }, /rejected.*Reset Token/],
    ['a bad setting', { FRAME_MS: '0' }, /FRAME_MS must be a whole number from 1/],
    ['a missing folder', { MAZES_DIR: 'nowhere' }, /MAZES_DIR.*no such file/],
    [
      'a file that is no database',
      { DATABASE_URL: 'file:notes.txt' },
      /notes.txt can't be opened.*DATABASE_URL/,
    ],
    [
      'a database in an impossible place',
      { DATABASE_URL: 'file:notes.txt/a.db' },
      /can't be opened.*DATABASE_URL/,
    ],
    ['an endpoint URL', {}, /Interactions Endpoint URL.*Clear it/],
  ])('%s', async (_, settings, sentence) => {
    const world = await worldWithoutBot();
    world.discord.application.interactionsEndpointUrl = 'https://example.com/hook';
    writeFileSync(join(world.folder, 'notes.txt'), 'Not a database. '.repeat(100));
    const bot = world.spawn(settings, subcommand(name));
    expect(await bot.exitCode).toBe(1);
    expect(bot.output).toMatch(sentence);
    expect(bot.output).not.toMatch(/^\s+at /m);
    expect(world.exchanges.length).toBeLessThanOrEqual(1);
    expect(world.discord.gateway.logins).toEqual([]);
  });
});

test.each([
  ['FRAME_MS', '1.5'],
  ['FRAME_MS', '1e3'],
  ['LOG_LEVEL', 'loud'],
  ['DATABASE_URL', 'mysql://rat:secret@host/db'],
  ['DATABASE_URL', 'postgres://rat:42/secret@host/db'],
  ['DATABASE_URL', 'file:///100%/a.db'],
  ['DATABASE_URL', 'file::memory:'],
  ['DISCORD_API_URL', 'discord.com'],
  ['DISCORD_TOKEN', 'a.b.c d'],
  ['HEALTH_PORT', '70000'],
  ['SHARD_COUNT', '0'],
  ['SHARDS', 'first'],
  ['SHARDS', '0,1'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  const { sentence } = parseConfig({ DISCORD_TOKEN: 'a.b.c', [name]: value });
  expect(sentence).toMatch(new RegExp(`^${name} [^\\n]+$`));
  expect(sentence).not.toContain(`${value} `);
  expect(sentence).not.toContain('secret');
});

test.each([4004, 4010, 4011, 4014])(
  'after close code %i, it exits with the reason and no retry',
  async (code) => {
    const world = await worldWithoutBot();
    const bot = await world.spawn().ready();
    world.discord.gateway.drop(code);
    expect(await bot.exitCode).toBe(1);
    expect(bot.output).toContain(`for good, with code ${code}`);
    expect(world.discord.gateway.logins).toHaveLength(1);
  },
);

test('with no shard settings, one process takes as many shards as Discord recommends', async () => {
  const world = await worldWithoutBot();
  world.discord.application.recommendedShards = 2;
  await world.spawn().ready();
  expect(world.discord.gateway.connectedShards.sort()).toEqual([0, 1]);
  const onShardOne = world.starter.in(newChannel({ guildId: String((1n << 58n) + (1n << 22n)) }));
  expect((await onShardOne.command('maze')).content).toContain('0 steps');
});

test.each([
  [
    'a gateway that turns it away',
    (world) => Object.assign(world.discord.gateway, { accepting: false }),
    'WebSockets',
  ],
  [
    'a gateway that is not listening',
    async (world) =>
      Object.assign(world.discord.gateway, { url: `ws://127.0.0.1:${await freePort()}` }),
    "can't be reached",
  ],
  [
    'a long rate limit',
    (world) => world.trouble('bot', { respond: rateLimited(3600) }),
    'in 3600 seconds',
  ],
  [
    'a server that is not Discord',
    (world) => world.trouble('bot', { respond: { status: 200, body: {} } }),
    'not Discord',
  ],
])('start names %s, and does not wait for ever', async (_, mishap, cause) => {
  const world = await worldWithoutBot();
  await mishap(world);
  const bot = world.spawn();
  expect([await bot.exitCode, bot.output]).toEqual([1, expect.stringContaining(cause)]);
});

test.skipIf(process.platform === 'win32')('a signal to `npm start` reaches the bot', async () => {
  const world = await worldWithoutBot();
  const npm = await world.spawn({}, ['npm', '--prefix', packageRoot, 'start']).ready();
  expect(await npm.kill('SIGTERM')).toBe(0);
  await expect.poll(() => world.discord.gateway.connectedShards).toEqual([]);
});

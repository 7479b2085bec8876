import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rateLimited } from '../../sandbox/discord/http.js';
import { freePort } from '../../sandbox/free-port.js';
import { parseConfig, SETTING_NAMES } from '../../src/config.js';
import { packageRoot } from '../../src/package-root.js';
import { runDoctor, runStart } from '../support/host.js';
import { newChannel } from '../support/person.js';
import { startWorld, worldWithoutBot } from '../support/world.js';

const EXAMPLE = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
const FROM_FILE = { DISCORD_TOKEN: undefined, DATABASE_URL: undefined };

test('`node .` starts the bot, prints its links, registers for every context, and exits at close code 4004', async () => {
  const world = await worldWithoutBot({ LOG_LEVEL: 'silent', SHARD_COUNT: '', SHARDS: '' });
  const { application } = world.discord;
  const bot = await world.spawn({}, [process.execPath, packageRoot]).ready();
  expect(bot.output).toMatch(
    new RegExp(
      `Maze Rat is ready.*server: .*client_id=${application.id}.*account: .*integration_type=1`,
      's',
    ),
  );
  for (const command of application.commands) {
    const contexts = command.name === 'settings' ? [0] : [0, 1, 2];
    expect(command).toMatchObject({ integration_types: [0, 1], contexts });
  }

  world.discord.gateway.drop(4004);
  expect(await bot.exitCode).toBe(1);
  expect(bot.output).toContain('for good, with code 4004');
  expect(world.discord.gateway.logins).toHaveLength(1);
});

test('commands are registered only where the app allows, and an entry point is kept', async () => {
  const world = await worldWithoutBot();
  const { application } = world.discord;
  const entryPoint = { id: '100000000000000001', type: 4, name: 'launch', handler: 2 };
  Object.assign(application, {
    integrationTypes: [0],
    commands: [entryPoint, { type: 1, name: 'old' }],
  });
  await world.startBot();
  expect(world.bot.application.installLinks.join()).not.toContain('account');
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
  expect(await runStart(world, FROM_FILE)).toEqual({
    failed: false,
    output: expect.stringMatching(/Created a new, empty database at .+data.+maze-rat\.db/),
  });
});

test('doctor creates no database; start does, for its owner alone, and says so once', async () => {
  const world = await worldWithoutBot();
  world.settings.DATABASE_URL = `file:${world.folder}/typo/rat.db`;
  expect(await runDoctor(world)).toEqual({
    failed: false,
    output: expect.stringContaining('typo/rat.db is new: a start will create it'),
  });
  expect(readdirSync(world.folder)).toEqual([]);

  expect((await runStart(world)).output).toContain('Created');
  expect((await runStart(world)).output).not.toContain('Created');
  if (process.platform === 'win32') return;
  const modes = ['', 'rat.db', 'rat.db-wal'].map(
    (name) => statSync(join(world.folder, 'typo', name)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600]);
});

test("the quotes that Docker's --env-file leaves are dropped", async () => {
  const world = await worldWithoutBot();
  const { token } = world.discord.application;
  const quoted = { DISCORD_TOKEN: `"${token}"`, DATABASE_URL: "'file:a.db'", FRAME_MS: '""' };
  expect(await runDoctor(world, quoted)).toMatchObject({ failed: false });
});

test('a .env.txt that lies where .env should is named', async () => {
  const world = await worldWithoutBot();
  writeFileSync(join(world.folder, '.env.txt'), 'DISCORD_TOKEN=a.b.c');
  expect(await runDoctor(world, FROM_FILE)).toEqual({
    failed: true,
    output: expect.stringMatching(/\.env\.txt\. Rename it to \.env/),
  });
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
  const { failed, output } = await runDoctor(world, FROM_FILE);
  expect(failed).toBe(false);
  expect(output).toMatch(/^ok +token/m);
  expect([world.discord.gateway.logins, world.discord.application.commands]).toEqual([[], []]);
});

describe.each([
  ['start', runStart],
  ['doctor', runDoctor],
])('%s names the cause and the cure of', (_, run) => {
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
    expect(await run(world, settings)).toEqual({
      failed: true,
      output: expect.stringMatching(sentence),
    });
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

test.each([4010, 4011, 4014])('close code %i is for good too', async (code) => {
  const world = await startWorld();
  world.discord.gateway.drop(code);
  expect((await world.bot.closedForGood).sentence).toContain(`for good, with code ${code}`);
  expect(world.discord.gateway.logins).toHaveLength(1);
});

test('with no shard settings, one process takes as many shards as Discord recommends', async () => {
  const world = await worldWithoutBot();
  world.discord.application.recommendedShards = 2;
  await world.startBot();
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
  expect(await runStart(world)).toEqual({ failed: true, output: expect.stringContaining(cause) });
});

test.skipIf(process.platform === 'win32')(
  'a signal to `npm start` reaches the bot',
  { tags: 'slow' },
  async () => {
    const world = await worldWithoutBot();
    const npm = await world.spawn({}, ['npm', '--prefix', packageRoot, 'start']).ready();
    expect(await npm.kill('SIGTERM')).toBe(0);
    await expect.poll(() => world.discord.gateway.connectedShards).toEqual([]);
  },
);

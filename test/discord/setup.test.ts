import { expect, test, vi } from 'vitest';
import { EXECUTABLE } from '../../sandbox/bot-process.js';
import { rateLimited } from '../../sandbox/discord/http.js';
import { parseConfig } from '../../src/config.js';
import { Application } from '../../src/discord/application.js';
import { startWorld, worldWithoutBot } from '../support/world.js';

const configOf = ({ discord }) =>
  parseConfig({ DISCORD_TOKEN: discord.application.token, DISCORD_API_URL: discord.apiUrl });

test('only the link for a server asks for the bot scope, and for what posting needs', async () => {
  const { installLinks } = await Application.fetch(configOf(await worldWithoutBot()));
  const asked = installLinks.map((line) =>
    Object.fromEntries(new URL(line.split(': ')[1]).searchParams),
  );
  expect(asked).toMatchObject([
    { integration_type: '0', scope: 'bot applications.commands', permissions: '101376' },
    { integration_type: '1', scope: 'applications.commands' },
  ]);
});

test('a failed connection with a proxy set says that proxies are not supported', async ({
  onTestFinished,
}) => {
  const world = await worldWithoutBot();
  world.trouble('bot', { loseReply: true }, Infinity);
  vi.stubEnv('HTTPS_PROXY', world.discord.apiUrl.replace('//', '//rat:secret-password@'));
  onTestFinished(() => vi.unstubAllEnvs());
  const { sentence } = await Application.fetch(configOf(world));
  expect(sentence).toMatch(/can't be reached.*_proxy is set, but proxies aren't supported/i);
  expect(sentence).not.toContain('secret-password');
});

test.each(['start', 'doctor'])(
  '%s names a long rate limit on the gateway',
  { tags: 'slow' },
  async (name) => {
    const world = await worldWithoutBot();
    world.discord.network.trouble = ({ path }) =>
      path[0] === 'gateway' ? { respond: rateLimited(7200) } : undefined;
    const bot = world.spawn({}, [process.execPath, EXECUTABLE, name]);
    expect([await bot.exitCode, bot.output]).toEqual([
      1,
      expect.stringContaining('in 7200 seconds'),
    ]);
  },
);

test('the log says why the gateway dropped', { tags: 'slow' }, async () => {
  const world = await startWorld();
  world.discord.gateway.accepting = false;
  world.discord.gateway.drop(4000);
  await expect.poll(() => world.log).toMatch(/"code":4000.*The gateway dropped/);
  await expect.poll(() => world.log).toMatch(/Unexpected server response: 401.*The gateway failed/);
});

test('started twice, the bot answers a command once, and the log says so', {
  tags: 'slow',
}, async () => {
  const world = await startWorld();
  world.discord.gateway.servesEveryCopy = true;
  await world.addBot();
  await world.starter.command('help');
  await expect.poll(() => world.log).toContain('another copy of the bot seems to be running');
  expect(world.discord.messages.in(world.channel)).toHaveLength(1);
});

test('a reply that is still deferred when the bot stops says so', { tags: 'slow' }, async () => {
  const world = await startWorld();
  const uploads = [];
  world.discord.network.trouble = ({ files }) =>
    files.length > 0 && uploads.push(files) ? { delayInMs: 600_000 } : undefined;
  const command = world.discord.command(world.starter.actor, 'compare');
  await expect.poll(() => uploads).toHaveLength(1);
  await world.stopBot();
  expect(command.original.content).toContain('shut down');
});

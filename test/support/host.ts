import { onTestFinished, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { prepareBot } from '../../src/cli/bot.js';
import { doctor } from '../../src/cli/doctor.js';
import { loadConfig, SETTING_NAMES } from '../../src/config.js';
import { makeLog } from '../../src/log.js';
import { Refusal } from '../../src/refusal.js';

// What a host would type, run in this process: a new one costs a second.

function enter(world, settings) {
  const { application, apiUrl } = world.discord;
  const environment = { DISCORD_TOKEN: application.token, ...world.settings, ...settings };
  for (const name of SETTING_NAMES) vi.stubEnv(name, environment[name]);
  vi.stubEnv('DISCORD_API_URL', apiUrl);
  const home = process.cwd();
  process.chdir(world.folder);
  return () => {
    process.chdir(home);
    vi.unstubAllEnvs();
  };
}

async function asHost(world, settings, work) {
  const lines = [];
  const leave = enter(world, settings);
  const refusal = await work((line) => lines.push(line)).finally(leave);
  return { failed: Boolean(refusal), output: [...lines, refusal?.sentence].join('\n') };
}

export const runDoctor = (world, settings = {}) =>
  asHost(world, settings, async (print) => {
    const console = vi.spyOn(globalThis.console, 'log').mockImplementation(print);
    return doctor().finally(() => console.mockRestore());
  });

/** Goes as far as the login. A bot that gets there runs until the test ends. */
export const runStart = (world, settings = {}) =>
  asHost(world, settings, async (write) => {
    const config = loadConfig();
    if (config instanceof Refusal) return config;
    const bot = await prepareBot({ config, commands, log: makeLog('info', { write }) });
    if (bot instanceof Refusal) return bot;
    onTestFinished(() => bot.stop());
    return bot.logIn();
  });

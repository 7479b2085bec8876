import { loadConfig } from '../config.js';
import type { Command } from '../discord/request.js';
import { makeLog } from '../log.js';
import { Refusal } from '../refusal.js';
import { prepareBot } from './bot.js';
import { stopSignal } from './stop-signal.js';

/** Runs the bot until it is told to stop, or can't go on. */
export async function start(commands: readonly Command[]): Promise<Refusal | undefined> {
  const config = loadConfig();
  if (config instanceof Refusal) return config;
  const log = makeLog(config.LOG_LEVEL);
  // Node would print the whole error, and discord.js's errors hold tokens.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A fault went unhandled'));

  const stopped = stopSignal();
  const bot = await Promise.race([stopped, prepareBot({ config, commands, log })]);
  if (!bot || bot instanceof Refusal) return bot;

  const serve = async () => {
    const refusal = await bot.logIn();
    if (refusal) return refusal;
    const { botName, installLinks } = bot.application;
    console.log([`${botName} is ready.`, ...installLinks].join('\n'));
    return bot.closedForGood;
  };
  const refusal = await Promise.race([stopped, serve()]);
  await bot.stop();
  return refusal;
}

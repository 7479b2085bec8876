import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commands } from '../../commands/index.js';
import { prepareBot } from '../../src/cli/bot.js';
import { stopSignal } from '../../src/cli/stop-signal.js';
import { parseConfig, parseDemoConfig, readEnvironment } from '../../src/config.js';
import { systemCause } from '../../src/host-words.js';
import { makeLog } from '../../src/log.js';
import { Refusal } from '../../src/refusal.js';
import { LoopbackDiscord } from '../discord/loopback.js';
import { serveDemo } from './server.js';

function orExit<T>(result: T | Refusal): T {
  if (!(result instanceof Refusal)) return result;
  console.error(result.sentence);
  process.exit(1);
}

const stopped = stopSignal();
const folder = mkdtempSync(join(tmpdir(), 'maze-rat-demo-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

const discord = await LoopbackDiscord.start();
const environment = orExit(readEnvironment());
const { PORT } = orExit(parseDemoConfig(environment));
// Only harmless settings carry over: the demo never sees a real token or database.
const { FRAME_MS = '500', MAZES_DIR, LOG_LEVEL } = environment;
const config = orExit(
  parseConfig({
    FRAME_MS,
    MAZES_DIR,
    LOG_LEVEL,
    DISCORD_TOKEN: discord.application.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${join(folder, 'demo.db')}`,
  }),
);

const bot = orExit(await prepareBot({ config, commands, log: makeLog(config.LOG_LEVEL) }));
orExit(await bot.logIn());
const page = orExit(
  await serveDemo(discord, PORT).catch(
    (error) =>
      new Refusal(`The demo can't use port ${PORT}: ${systemCause(error)}. Set PORT to another.`),
  ),
);
console.log(`The Maze Rat demo is at ${page.url} (Ctrl-C stops it).`);

await stopped;
await bot.stop();
process.exit();

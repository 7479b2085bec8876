import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../config.js';
import { Application } from '../discord/application.js';
import { CommandLinks } from '../discord/command-links.js';
import { Gateway } from '../discord/gateway.js';
import type { Command } from '../discord/request.js';
import { Router } from '../discord/router.js';
import { makeServices } from '../discord/services.js';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import type { Clock } from '../sessions/caller.js';
import { sweep } from '../sessions/sweeper.js';
import { Workers } from '../worker/workers.js';
import { serveHealth } from './health.js';
import { loadMazes } from './load-mazes.js';
import { prepareStorage } from './prepare-storage.js';

/** With a little more for closing, it keeps a shutdown within five seconds. */
const FINISHING_MS = 3500;
const CLOSING_MS = 800;

export interface BotParts {
  readonly config: Config;
  readonly commands: readonly Command[];
  readonly log: Log;
  readonly clock?: Clock;
  readonly workers?: Workers;
}

export interface Bot {
  readonly application: Application;
  /** Settles only if Discord closes the gateway for good. */
  readonly closedForGood: Promise<Refusal>;
  logIn(): Promise<Refusal | undefined>;
  /** Finishes the presses in hand and pauses the rats. */
  stop(): Promise<void>;
}

/** Makes every check that needs no login, registers the commands, and wires the bot together. */
export async function prepareBot({
  config,
  commands,
  log,
  clock = Date.now,
  workers: sharedWorkers,
}: BotParts): Promise<Bot | Refusal> {
  const collection = await loadMazes(config.MAZES_DIR);
  if (collection instanceof Refusal) return collection;
  for (const sentence of collection.skipped) log.warn(sentence);
  const storage = await prepareStorage(config.DATABASE_URL, log);
  if (storage instanceof Refusal) return storage;
  const application = await prepareApplication(config, commands);
  if (application instanceof Refusal) return application;
  const commandLinks = new CommandLinks(() => application.registeredCommands(), clock, log);
  await commandLinks.learn();

  const { DISCORD_API_URL: apiUrl, FRAME_MS: frameMs, HEALTH_HOST, HEALTH_PORT } = config;
  const workers = sharedWorkers ?? new Workers();
  const services = makeServices({
    storage,
    collection,
    commandLinks,
    workers,
    apiUrl,
    botToken: config.DISCORD_TOKEN,
    frameMs,
    timeZone: config.TIME_ZONE,
    clock,
    log,
    supportUrl: config.SUPPORT_URL,
  });
  const router = new Router(commands, services);
  const gateway = new Gateway(config, log, (interaction) => router.handle(interaction));
  const probes = { gateway, database: storage.database, registry: services.metrics.registry };
  const health = HEALTH_PORT ? await serveHealth(HEALTH_HOST, HEALTH_PORT, probes) : undefined;
  if (health instanceof Refusal) return health;
  const sweeping = new AbortController();
  sweep(storage.expiry, clock, log, sweeping.signal);
  services.poster.start();

  const stop = async () => {
    sweeping.abort();
    services.broadcasts.close();
    health?.close();
    const lastPresses = gateway.close().then(() => router.finishAll());
    await within(FINISHING_MS, [lastPresses, services.animator.close(), services.poster.stop()]);
    await within(CLOSING_MS, [services.api.close(), workers.close(), storage.database.close()]);
  };
  return { application, closedForGood: gateway.closedForGood, logIn: () => gateway.logIn(), stop };
}

async function prepareApplication(
  config: Config,
  commands: readonly Command[],
): Promise<Application | Refusal> {
  const application = await Application.fetch(config);
  if (application instanceof Refusal) return application;
  const registers = config.SHARDS?.includes(0) ?? true;
  return (
    application.refuseEndpointUrl() ??
    (registers ? await application.register(commands) : undefined) ??
    application
  );
}

async function within(ms: number, work: Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(work), sleep(ms, undefined, { ref: false })]);
}

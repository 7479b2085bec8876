import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  Status,
  WebSocketShardEvents,
} from 'discord.js';
import { type Config, TOKEN_REJECTED } from '../config.js';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import { forSetup } from './wire/rest-options.js';
import { explainFailure, noConnection } from './wire/setup-failure.js';

const CURES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
  [GatewayCloseCodes.InvalidShard]: 'Check SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'Raise SHARD_COUNT, or unset it.',
};

const FIRST_TRIES = 5;
const CHECK_THE_WAY = 'Check that no firewall or proxy blocks WebSockets, and try again later.';
const UNREACHABLE = `Discord's gateway can't be reached. ${CHECK_THE_WAY}`;

/** The connection on which interactions arrive. discord.js shards it, and resumes it if it drops. */
export class Gateway {
  /** Settles only if Discord closes the connection for good. */
  readonly closedForGood: Promise<Refusal>;
  readonly #client: Client;

  constructor(
    private readonly config: Config,
    log: Log,
    onInteraction: (interaction: APIInteraction) => void,
  ) {
    const { SHARD_COUNT: shardCount, SHARDS: shards } = config;
    this.#client = new Client({
      intents: [],
      rest: forSetup(config.DISCORD_API_URL),
      // Nothing is read from these caches, which would grow with every player.
      makeCache: Options.cacheWithLimits({
        UserManager: 0,
        GuildMemberManager: 0,
        MessageManager: 0,
      }),
      ...(shardCount
        ? { shardCount, shards: shards ?? [...Array(shardCount).keys()] }
        : { shards: 'auto' }),
    });
    // Raw payloads come at once; discord.js holds its own events back until every shard is ready.
    this.#client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
    this.#client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
    this.#client.on(Events.ShardError, (err, shard) =>
      log.warn({ err, shard }, 'The gateway failed'),
    );
    this.#client.once(Events.ClientReady, ({ ws }) => {
      for (const [id, shard] of ws.shards) {
        shard.on(WebSocketShardEvents.Close, ({ code }) =>
          log.warn({ shard: id, code }, 'The gateway dropped'),
        );
      }
    });
    this.#client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway resumed'));
    this.closedForGood = new Promise((resolve) => {
      this.#client.on(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code)));
    });
  }

  get isUp(): boolean {
    return (
      this.#client.isReady() &&
      this.#client.ws.shards.every(({ status }) => status === Status.Ready)
    );
  }

  async logIn(): Promise<Refusal | undefined> {
    const ready = new Promise<undefined>((resolve) =>
      this.#client.once(Events.ClientReady, () => resolve(undefined)),
    );
    const loggedIn = this.#client.login(this.config.DISCORD_TOKEN).then(
      () => ready,
      (error) => explainFailure(error, 'The login failed', CHECK_THE_WAY),
    );
    return Promise.race([this.closedForGood, this.#neverConnects(), loggedIn]);
  }

  close(): Promise<void> {
    for (const shard of this.#client.ws.shards.values())
      shard.removeAllListeners(WebSocketShardEvents.Close);
    return this.#client.destroy();
  }

  /** Gives up on a gateway that has never connected, where discord.js would try for ever. */
  #neverConnects(): Promise<Refusal> {
    return new Promise((resolve) => {
      let failures = 0;
      const onFailure = () =>
        ++failures >= FIRST_TRIES * this.#client.ws.shards.size &&
        resolve(noConnection(UNREACHABLE));
      this.#client.on(Events.ShardReconnecting, onFailure);
      this.#client.once(Events.ShardReady, () =>
        this.#client.off(Events.ShardReconnecting, onFailure),
      );
    });
  }
}

function explainClose(code: number): Refusal {
  const cure = CURES[code] ?? 'Upgrade Maze Rat, and report it if that does not help.';
  return new Refusal(
    `Discord closed the gateway for good, with code ${code} (${GatewayCloseCodes[code]}). ${cure}`,
  );
}

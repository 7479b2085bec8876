import {
  type APIApplication,
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  REST,
  Routes,
} from 'discord.js';
import type { Config } from '../config.js';
import { count } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Command } from './request.js';
import { forSetup } from './wire/rest-options.js';
import { explainFailure } from './wire/setup-failure.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

const { AttachFiles, ReadMessageHistory, SendMessages, ViewChannel } = PermissionFlagsBits;

/** For pictures, and for the daily's own post. */
const PERMISSIONS = AttachFiles | ViewChannel | SendMessages | ReadMessageHistory;

const INSTALLS = {
  // Without the `bot` scope, commands don't reach DMs and Discord never recommends a second shard.
  [GuildInstall]: {
    label: 'Add it to a server',
    asks: `scope=bot+applications.commands&permissions=${PERMISSIONS}`,
  },
  [UserInstall]: { label: 'Add it to your account', asks: 'scope=applications.commands' },
};

/** The app as it is set up in Discord's Developer Portal. */
export class Application {
  private constructor(
    private readonly rest: REST,
    private readonly settings: APIApplication,
  ) {}

  static async fetch(config: Config): Promise<Application | Refusal> {
    const api = config.DISCORD_API_URL;
    const rest = new REST(forSetup(api)).setToken(config.DISCORD_TOKEN);
    try {
      const settings = (await rest.get(Routes.currentApplication())) as APIApplication;
      if (!settings.id) throw new Error('what answers there is not Discord');
      return new Application(rest, settings);
    } catch (error) {
      const cure = 'Check the network, and DISCORD_API_URL if you set it.';
      return explainFailure(error, `Discord can't be reached at ${new URL(api).host}`, cure);
    }
  }

  get botName(): string {
    return this.settings.bot?.username ?? this.settings.name;
  }

  get installLinks(): string[] {
    const link = `https://discord.com/oauth2/authorize?client_id=${this.settings.id}`;
    return this.#installTypes.map((type) => {
      const { label, asks } = INSTALLS[type];
      return `${label}: ${link}&${asks}&integration_type=${type}`;
    });
  }

  refuseEndpointUrl(): Refusal | undefined {
    if (!this.settings.interactions_endpoint_url) return undefined;
    return new Refusal(
      `The app has an Interactions Endpoint URL, so Discord would send every command there and none to this bot. Clear it at https://discord.com/developers/applications/${this.settings.id}/information`,
    );
  }

  /** Asks Discord what a login would ask first, without logging in. */
  async checkGateway(): Promise<Refusal | undefined> {
    try {
      const gateway = (await this.rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
      const { remaining, reset_after: resetInMs } = gateway.session_start_limit;
      if (remaining > 0) return undefined;
      const wait = count(Math.ceil(resetInMs / 60_000), 'minute');
      return new Refusal(`The bot has used up today's logins. Try again in ${wait}.`);
    } catch (error) {
      return explainFailure(
        error,
        "Discord did not give the gateway's address",
        'Try again in a minute.',
      );
    }
  }

  async registeredCommands(): Promise<APIApplicationCommand[]> {
    const route = Routes.applicationCommands(this.settings.id);
    return (await this.rest.get(route)) as APIApplicationCommand[];
  }

  async register(commands: readonly Command[]): Promise<Refusal | undefined> {
    const types = this.#installTypes;
    const contexts = types.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
    const ours = commands.map(({ definition }) => ({
      contexts,
      ...definition,
      integration_types: types,
    }));
    const route = Routes.applicationCommands(this.settings.id);
    try {
      const existing = await this.registeredCommands();
      // Discord refuses a list that drops an Activity's entry point.
      const entryPoints = existing.filter(
        ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
      );
      await this.rest.put(route, { body: [...ours, ...entryPoints] });
      return undefined;
    } catch (error) {
      return explainFailure(error, 'Discord did not take the commands', 'Try again in a minute.');
    }
  }

  get #installTypes(): ApplicationIntegrationType[] {
    const allowed = this.settings.integration_types_config ?? {};
    const types = [GuildInstall, UserInstall].filter((type) => type in allowed);
    return types.length > 0 ? types : [GuildInstall];
  }
}

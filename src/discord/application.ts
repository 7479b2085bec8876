import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  type RateLimitData,
  RateLimitError,
  REST,
  Routes,
} from 'discord.js';
import { type Config, TOKEN_REJECTED } from '../config.js';
import { count, systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Command } from './request.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

const LONGEST_WAIT_MS = 10_000;

/** The app as it is set up in Discord's Developer Portal. */
export class Application {
  private constructor(
    private readonly rest: REST,
    private readonly settings: APIApplication,
  ) {}

  static async fetch(config: Config): Promise<Application | Refusal> {
    const api = config.DISCORD_API_URL;
    const rejectOnRateLimit = ({ retryAfter }: RateLimitData) => retryAfter > LONGEST_WAIT_MS;
    const rest = new REST({ api, retries: 1, rejectOnRateLimit }).setToken(config.DISCORD_TOKEN);
    try {
      const settings = (await rest.get(Routes.currentApplication())) as APIApplication;
      if (!settings.id) throw new Error('what answers there is not Discord');
      return new Application(rest, settings);
    } catch (error) {
      const cure = 'Check the network, and DISCORD_API_URL if you set it.';
      return explain(error, `Discord can't be reached at ${new URL(api).host}`, cure);
    }
  }

  get botName(): string {
    return this.settings.bot?.username ?? this.settings.name;
  }

  get installLinks(): string[] {
    const link = `https://discord.com/oauth2/authorize?client_id=${this.settings.id}&scope=applications.commands`;
    const labels = {
      [GuildInstall]: 'Add it to a server',
      [UserInstall]: 'Add it to your account',
    };
    return this.#installTypes.map((type) => `${labels[type]}: ${link}&integration_type=${type}`);
  }

  refuseEndpointUrl(): Refusal | undefined {
    if (!this.settings.interactions_endpoint_url) return undefined;
    return new Refusal(
      `The app has an Interactions Endpoint URL, so Discord would send every command there and none to this bot. Clear it at https://discord.com/developers/applications/${this.settings.id}/information`,
    );
  }

  async register(commands: readonly Command[]): Promise<Refusal | undefined> {
    const types = this.#installTypes;
    const contexts = types.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
    const ours = commands.map(({ definition }) => ({
      ...definition,
      integration_types: types,
      contexts,
    }));
    const route = Routes.applicationCommands(this.settings.id);
    try {
      const existing = (await this.rest.get(route)) as APIApplicationCommand[];
      // Discord refuses a list that drops an Activity's entry point.
      const entryPoints = existing.filter(
        ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
      );
      await this.rest.put(route, { body: [...ours, ...entryPoints] });
      return undefined;
    } catch (error) {
      return explain(error, 'Discord did not take the commands', 'Try again in a minute.');
    }
  }

  get #installTypes(): ApplicationIntegrationType[] {
    const allowed = this.settings.integration_types_config ?? {};
    const types = [GuildInstall, UserInstall].filter((type) => type in allowed);
    return types.length > 0 ? types : [GuildInstall];
  }
}

function explain(error: unknown, what: string, cure: string): Refusal {
  if (error instanceof DiscordAPIError && error.status === 401) return new Refusal(TOKEN_REJECTED);
  if (!(error instanceof RateLimitError))
    return new Refusal(`${what}: ${systemCause(error)}. ${cure}`);
  const wait = count(Math.round(error.retryAfter / 1000), 'second');
  return new Refusal(`Discord is rate-limiting this bot or its address. Try again in ${wait}.`);
}

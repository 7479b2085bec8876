import { randomBytes } from 'node:crypto';
import { entryPointRemoved, invalidBody } from './api-error.js';
import { userPayload } from './payloads.js';
import type { Command } from './schemas.js';
import { snowflake, type User } from './world.js';

const ENTRY_POINT = 4;

/** The app as its owner set it up in the Developer Portal, and the commands it has registered. */
export class Application {
  readonly id = snowflake();
  readonly bot: User = { id: this.id, name: 'Maze Rat' };
  readonly token = [Buffer.from(this.id), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
  /** 0 is a server, and 1 a person's own account. */
  integrationTypes: number[] = [0, 1];
  interactionsEndpointUrl: string | null = null;
  recommendedShards = 1;
  commands: Command[] = [];

  payload() {
    return {
      id: this.id,
      name: this.bot.name,
      bot: userPayload(this.bot),
      interactions_endpoint_url: this.interactionsEndpointUrl,
      integration_types_config: Object.fromEntries(this.integrationTypes.map((type) => [type, {}])),
    };
  }

  replaceCommands(commands: Command[]): Command[] {
    const hasEntryPoint = (all: Command[]) => all.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(this.commands) && !hasEntryPoint(commands)) throw entryPointRemoved();
    const asked = commands.flatMap((command) => command.integration_types ?? []);
    if (asked.some((type) => !this.integrationTypes.includes(type))) {
      throw invalidBody('the app does not allow that integration type');
    }
    // A command that is registered again keeps its id.
    const idOf = ({ name }: Command) => this.commands.find((each) => each.name === name)?.id;
    this.commands = commands.map((command) => ({ id: idOf(command) ?? snowflake(), ...command }));
    return this.commands;
  }
}

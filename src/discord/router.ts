import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIInteraction,
  InteractionType,
} from 'discord.js';
import { Refusal } from '../refusal.js';
import { Denial } from '../sessions/permission.js';
import { StorageError } from '../storage/database.js';
import { english } from '../words/languages.js';
import { Allowance } from './allowance.js';
import { handlePress, type PressInteraction } from './buttons/index.js';
import { Options } from './options.js';
import { type Command, callerOf, type Handled } from './request.js';
import type { Services } from './services.js';
import { Reply } from './wire/reply.js';

const WINDOW_MS = 10_000;
const COMMANDS_A_WINDOW = 20;
const MOST_SUGGESTIONS = 25;

const UNKNOWN_COMMAND = new Refusal('That command no longer exists. `/help` lists those that do.');
const FLOODING = new Refusal(
  'That is too many commands at once. Slow down, and try again in ten seconds.',
);
const STORAGE_FAULT =
  'That did not count: the database is busy, full or down, so it could not be saved. Nothing else is lost. Try again in a moment.';
const OTHER_FAULT = "Something went wrong on the bot's side. Try again in a moment.";

/** Sends each interaction to its handler, and sees that whatever happens it is answered. */
export class Router {
  readonly #inHand = new Set<Promise<void>>();
  readonly #commandAllowance: Allowance;
  /** A private reply to every press of a spammed button has got bots banned. */
  readonly #refusalAllowance: Allowance;

  constructor(
    private readonly commands: readonly Command[],
    private readonly services: Services,
  ) {
    this.#commandAllowance = new Allowance(COMMANDS_A_WINDOW, WINDOW_MS, services.clock);
    this.#refusalAllowance = new Allowance(1, WINDOW_MS, services.clock);
  }

  handle(interaction: APIInteraction): void {
    const handling = this.#route(interaction)
      .catch((err: unknown) => this.services.log.error({ err }, 'An interaction went unanswered'))
      .finally(() => this.#inHand.delete(handling));
    this.#inHand.add(handling);
  }

  async finishAll(): Promise<void> {
    while (this.#inHand.size > 0) await Promise.all(this.#inHand);
  }

  async #route(interaction: APIInteraction): Promise<void> {
    switch (interaction.type) {
      case InteractionType.ApplicationCommand:
        return this.#command(interaction);
      case InteractionType.ApplicationCommandAutocomplete:
        return this.#autocomplete(interaction);
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit:
        return this.#press(interaction);
    }
  }

  #command(interaction: APIApplicationCommandInteraction): Promise<void> {
    const { commands, services } = this;
    const command = this.#commandNamed(interaction.data.name);
    const caller = callerOf(interaction);
    const options = new Options(interaction);
    const reply = new Reply(
      services.api,
      interaction,
      english,
      command?.isPrivate ?? options.isPrivate,
    );
    return this.#guard(reply, async () => {
      if (!this.#commandAllowance.take(caller.id)) return FLOODING;
      return command
        ? command.run({ ...services, caller, reply, options, commands })
        : UNKNOWN_COMMAND;
    });
  }

  #autocomplete(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const command = this.#commandNamed(interaction.data.name);
    const values = command?.suggest?.(new Options(interaction).typed, this.services) ?? [];
    const choices = values.slice(0, MOST_SUGGESTIONS).map((value) => ({ name: value, value }));
    return new Reply(this.services.api, interaction, english, true).suggest(choices);
  }

  #press(interaction: PressInteraction): Promise<void> {
    const { api, metrics } = this.services;
    const reply = new Reply(api, interaction, english, true, metrics.pressSeconds.startTimer());
    const caller = callerOf(interaction);
    if (interaction.type === InteractionType.ModalSubmit) {
      return this.#guard(reply, () => handlePress(interaction, caller, reply, this.services));
    }
    metrics.presses.inc();
    return this.#guard(reply, async () => {
      const refusal = await handlePress(interaction, caller, reply, this.services);
      if (!refusal) return undefined;
      // A denial is the same for every button of its board.
      const subject = refusal instanceof Denial ? '' : interaction.data.custom_id;
      return this.#refusalAllowance.take(`${caller.id}:${caller.boardId}:${subject}`)
        ? refusal
        : undefined;
    });
  }

  /** The error boundary: a mistake is told as it is, and a fault is logged and owned up to. */
  async #guard(reply: Reply, handle: () => Handled): Promise<void> {
    try {
      const refusal = await handle();
      await (refusal ? reply.tell(refusal.sentence) : reply.acknowledge());
    } catch (err) {
      this.services.log.error({ err }, 'An interaction failed');
      // A board that went up but whose session was not saved would be a stray one.
      await reply.retract();
      await reply.tell(err instanceof StorageError ? STORAGE_FAULT : OTHER_FAULT);
    }
  }

  #commandNamed(name: string): Command | undefined {
    return this.commands.find(({ definition }) => definition.name === name);
  }
}

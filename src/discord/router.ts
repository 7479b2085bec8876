import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIInteraction,
  InteractionType,
} from 'discord.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { PRESS_REPEATED } from '../sessions/changes.js';
import { NotSaved, StorageError } from '../storage/faults.js';
import { english, sayIn } from '../words/languages.js';
import { Overloaded } from '../worker/turns.js';
import { Allowance } from './allowance.js';
import { handlePress, type PressInteraction } from './buttons/index.js';
import { callerOf, languageOfCaller } from './caller-of.js';
import { Options } from './options.js';
import {
  type Command,
  commandNamed,
  type Handled,
  NOT_POSTED,
  Offer,
  type Request,
} from './request.js';
import type { Services } from './services.js';
import { Reply } from './wire/reply.js';

const WINDOW_MS = 10_000;
const COMMANDS_A_WINDOW = 20;
const MOST_SUGGESTIONS = 25;

interface Manner {
  /** The best guess, for a placeholder that goes out before it is known. */
  readonly mayBePrivate: boolean;
  readonly onAnswered?: () => void;
}

/** Sends each interaction to its handler, and sees that whatever happens it is answered. */
export class Router {
  readonly #inHand = new Set<Promise<void>>();
  readonly #commandAllowance: Allowance;
  /** A private reply to every press of a spammed button has got bots banned. */
  readonly #problemAllowance: Allowance;
  readonly #warningAllowance: Allowance;

  constructor(
    private readonly commands: readonly Command[],
    private readonly services: Services,
  ) {
    this.#commandAllowance = new Allowance(COMMANDS_A_WINDOW, WINDOW_MS, services.clock);
    this.#problemAllowance = new Allowance(1, WINDOW_MS, services.clock);
    this.#warningAllowance = new Allowance(1, WINDOW_MS, services.clock);
  }

  handle(interaction: APIInteraction): void {
    const handling = this.#route(interaction).then(() => {
      this.#inHand.delete(handling);
    });
    this.#inHand.add(handling);
  }

  async finishAll(): Promise<void> {
    while (this.#inHand.size > 0) await Promise.all(this.#inHand);
  }

  async #route(interaction: APIInteraction): Promise<void> {
    try {
      switch (interaction.type) {
        case InteractionType.ApplicationCommand:
          return await this.#command(interaction);
        case InteractionType.ApplicationCommandAutocomplete:
          return await this.#autocomplete(interaction);
        case InteractionType.MessageComponent:
        case InteractionType.ModalSubmit:
          return await this.#press(interaction);
      }
    } catch (err) {
      this.services.log.error({ err }, 'An interaction went unanswered');
    }
  }

  #command(interaction: APIApplicationCommandInteraction): Promise<void> {
    const command = commandNamed(this.commands, interaction.data.name);
    const options = Options.of(interaction);
    const mayBePrivate = command?.isPrivate ?? options.isPrivate;
    return this.#serve(interaction, { mayBePrivate }, async (request) => {
      if (!this.#commandAllowance.take(request.caller.id)) return new Problem('too-many-commands');
      return command ? command.run({ ...request, options }) : new Problem('unknown-command');
    });
  }

  #autocomplete(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const command = commandNamed(this.commands, interaction.data.name);
    const values = command?.suggest?.(Options.of(interaction).typed, this.services) ?? [];
    const choices = values.slice(0, MOST_SUGGESTIONS).map((value) => ({ name: value, value }));
    return new Reply(this.services.api, interaction, english, true).suggest(choices);
  }

  #press(interaction: PressInteraction): Promise<void> {
    const { metrics, log } = this.services;
    const isForm = interaction.type === InteractionType.ModalSubmit;
    if (!isForm) metrics.presses.inc();
    const arrivedAt = performance.now();
    const onAnswered = () => metrics.pressSeconds.observe((performance.now() - arrivedAt) / 1000);
    return this.#serve(interaction, { mayBePrivate: true, onAnswered }, async (request) => {
      const problem = await handlePress(interaction, request);
      if (problem === PRESS_REPEATED) {
        if (this.#warningAllowance.take('')) log.warn(english(problem));
        return undefined;
      }
      if (!problem || isForm) return problem;
      const { id, boardId } = request.caller;
      // A denial holds for the whole board; any other problem is about the one button.
      const about = problem.code.startsWith('denied-') ? problem.code : interaction.data.custom_id;
      return this.#problemAllowance.take(`${id}:${boardId}:${about}`) ? problem : undefined;
    });
  }

  /** The error boundary: a mistake is told as it is, and a fault is logged and owned up to. */
  async #serve(
    interaction: APIInteraction,
    { mayBePrivate, onAnswered }: Manner,
    handle: (request: Request) => Handled,
  ): Promise<void> {
    const { services, commands } = this;
    const at = services.clock();
    const say = sayIn(languageOfCaller(interaction));
    const reply = new Reply(services.api, interaction, say, mayBePrivate, onAnswered);
    try {
      const caller = callerOf(
        interaction,
        await services.choices.settingsOf(interaction.guild_id),
        at,
        services.people,
      );
      await services.names
        .follow(caller)
        .catch((err: unknown) => services.log.warn({ err }, 'A change of name was not saved'));
      const problem = await handle({ services, commands, caller, reply, say });
      if (!problem || problem === NOT_POSTED) await reply.acknowledge();
      else
        await reply.send(problem instanceof Offer ? problem.view : { content: say(problem) }, true);
    } catch (err) {
      const { id = '' } = interaction.member?.user ?? interaction.user ?? {};
      const isErased = await services.people.isDueToErasure(err, id);
      if (!isErased) services.log.error({ err }, 'An interaction failed');
      await reply.tell(say(isErased ? phrase('erased-meanwhile') : apologyFor(err)));
      // A board that went up but whose session was not saved would be a stray one.
      await reply.retract();
    }
    await reply.finish();
  }
}

function apologyFor(fault: unknown): Phrase {
  if (fault instanceof Overloaded) return phrase('fault-busy');
  if (fault instanceof NotSaved) return phrase('fault-storage');
  return fault instanceof StorageError ? phrase('fault-storage-unknown') : phrase('fault-other');
}

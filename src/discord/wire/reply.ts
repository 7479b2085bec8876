import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType,
  InteractionType,
} from 'discord.js';
import type { Say } from '../../words/say.js';
import type { InteractionApi } from './api.js';
import { type Answer, FirstAnswer } from './first-answer.js';
import { Outbox, type Sent } from './outbox.js';
import type { Address } from './token.js';
import type { View } from './view.js';

/** Leaves room for the gateway's delay and the way back, within Discord's three seconds. */
const DEFER_AFTER_MS = 1800;

/** How a handler answers one interaction. If no answer has gone out in time, it defers by itself. */
export class Reply {
  /** The pressed message or, if `send` gave the first answer, the new one. */
  readonly original: Address;
  readonly arrivedAt = performance.now();
  readonly #answer: FirstAnswer;
  readonly #outbox: Outbox;
  readonly #sent: Sent[] = [];
  readonly #deadline?: NodeJS.Timeout;

  /** `mayBePrivate` is the best guess, for a placeholder that goes out before it is known. */
  constructor(
    private readonly api: InteractionApi,
    private readonly interaction: APIInteraction,
    private readonly say: Say,
    private readonly mayBePrivate: boolean,
    onAnswered?: () => void,
  ) {
    this.original = { token: api.tokenOf(interaction), message: '@original' };
    this.#answer = new FirstAnswer(api, interaction, () => {
      clearTimeout(this.#deadline);
      onAnswered?.();
    });
    this.#outbox = new Outbox(api, this.#answer, this.original, say);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
    this.#deadline = setTimeout(() => this.acknowledge(), DEFER_AFTER_MS);
  }

  get isAnswered(): boolean {
    return this.#answer.given !== undefined;
  }

  /** Tells Discord that the interaction arrived, unless it has an answer. True if its token now works. */
  async acknowledge(): Promise<boolean> {
    const { kind } = await (this.#answer.given ?? this.#defer());
    return kind !== 'rejected' && kind !== 'unknown';
  }

  /** Answers a press by redrawing its message. It must be the first answer. */
  update(view: View): Promise<Answer> {
    return this.#answer.update(view, this.original.token);
  }

  /** Posts a new message. Gives null if Discord did not take it, or another copy of the bot answered. */
  async send(view: View, isPrivate: boolean): Promise<Sent | null> {
    const sent = await this.#outbox.post(view, isPrivate);
    if (sent) this.#sent.push(sent);
    return sent;
  }

  /** Deletes every message that `send` has posted. */
  async retract(): Promise<void> {
    await Promise.all(this.#sent.splice(0).map(({ address }) => this.api.delete(address)));
  }

  /** Says something to the caller alone. */
  async tell(content: string): Promise<void> {
    await this.#outbox.post({ content }, true);
  }

  /** Tidies up, once nothing more will be sent. */
  finish(): Promise<void> {
    return this.#outbox.finish();
  }

  async showModal(data: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.isAnswered) await this.tell(this.say('form-too-late'));
    else await this.#answer.send({ type: InteractionResponseType.Modal, data });
  }

  async suggest(choices: APIApplicationCommandOptionChoice<string>[]): Promise<void> {
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await this.#answer.send({ type, data: { choices } });
  }

  #defer(): Promise<Answer> {
    return this.interaction.type === InteractionType.ApplicationCommand
      ? this.#outbox.defer(this.mayBePrivate)
      : this.#answer.send({ type: InteractionResponseType.DeferredMessageUpdate });
  }
}

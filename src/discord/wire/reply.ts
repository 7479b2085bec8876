import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Posted } from '../../domain/posted.js';
import type { Say } from '../../words/say.js';
import {
  type Address,
  type Callback,
  type InteractionApi,
  isObjection,
  type Outcome,
  tookEffect,
} from './api.js';
import { encode, type View } from './view.js';

/** Leaves room for the gateway's delay and the way back, within Discord's three seconds. */
const DEFER_AFTER_MS = 1800;

export interface Sent extends Posted {
  readonly address: Address;
}

/** The answer to one interaction. If none has gone out in time, it defers by itself. */
export class Reply {
  #answer?: Promise<Outcome>;
  #sent?: Sent;
  /** A deferred reply stands in the channel, waiting to be filled in or removed. */
  #hasPlaceholder = false;
  readonly #deadline?: NodeJS.Timeout;

  /** `mayBePrivate` is the best guess, for a placeholder that goes out before it is known. */
  constructor(
    private readonly api: InteractionApi,
    private readonly interaction: APIInteraction,
    private readonly say: Say,
    private readonly mayBePrivate: boolean,
    private readonly onAnswered?: () => void,
  ) {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
    this.#deadline = setTimeout(() => this.acknowledge(), DEFER_AFTER_MS);
  }

  get isAnswered(): boolean {
    return this.#answer !== undefined;
  }

  /** The pressed message or, once `send` has answered, the new one. */
  get original(): Address {
    const { application_id: applicationId, token } = this.interaction;
    const takesFiles =
      (BigInt(this.interaction.app_permissions) & PermissionFlagsBits.AttachFiles) !== 0n;
    return { applicationId, token, message: '@original', takesFiles };
  }

  /** Says "noted" unless it has answered already. True if the token can then be used. */
  async acknowledge(): Promise<boolean> {
    if (this.#answer) return tookEffect(await this.#answer);
    this.#hasPlaceholder = this.interaction.type === InteractionType.ApplicationCommand;
    const data = { flags: flagsFor(this.mayBePrivate) };
    const deferral: Callback = this.#hasPlaceholder
      ? { type: InteractionResponseType.DeferredChannelMessageWithSource, data }
      : { type: InteractionResponseType.DeferredMessageUpdate };
    return tookEffect(await this.#callBack(deferral));
  }

  /** Redraws the pressed message. It must be the first answer. */
  update(view: View): Promise<Outcome> {
    return this.#track(this.api.update(this.interaction, this.original, view));
  }

  /** Posts a new message, or gives null if Discord did not take it. */
  async send(view: View, isPrivate: boolean): Promise<Sent | null> {
    const outcome = await this.#post(view, isPrivate);
    if (outcome.kind !== 'done') {
      if (isObjection(outcome)) await this.#post({ content: this.say('answer-refused') }, true);
      return null;
    }
    this.#sent = outcome.value;
    return outcome.value;
  }

  /** Deletes the message that it sent, if any. */
  async retract(): Promise<void> {
    if (this.#sent) await this.api.delete(this.#sent.address);
  }

  /** Says something to the caller alone. */
  async tell(content: string): Promise<void> {
    await this.send({ content }, true);
  }

  async showModal(data: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.#answer) await this.tell(this.say('form-too-late'));
    else await this.#callBack({ type: InteractionResponseType.Modal, data });
  }

  async suggest(choices: APIApplicationCommandOptionChoice<string>[]): Promise<void> {
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await this.#callBack({ type, data: { choices } });
  }

  async #post(view: View, isPrivate: boolean): Promise<Outcome<Sent>> {
    // A picture may be refused and need a second try without it, which a callback doesn't allow.
    if (!this.#answer && !view.picture) return this.#postAsAnswer(view, isPrivate);
    if (!(await this.acknowledge())) return { kind: 'failed' };
    if (this.#hasPlaceholder) {
      const filled =
        isPrivate === this.mayBePrivate && (await this.api.fillIn(this.original, view));
      this.#hasPlaceholder = false;
      if (!filled || isObjection(filled)) await this.api.delete(this.original);
      if (filled) return sentAs(filled, this.original);
    }
    const outcome = await this.api.followUp(this.original, view, flagsFor(isPrivate));
    const message = outcome.kind === 'done' ? outcome.value.id : '';
    return sentAs(outcome, { ...this.original, message });
  }

  async #postAsAnswer(view: View, isPrivate: boolean): Promise<Outcome<Sent>> {
    const data = encode(view, flagsFor(isPrivate)).body;
    const type = InteractionResponseType.ChannelMessageWithSource;
    const outcome = await this.#track(
      this.api.callBackForMessage(this.interaction, { type, data }),
    );
    const told = outcome.kind === 'done' ? outcome.value?.interaction : undefined;
    if (told?.response_message_id) {
      const isPrivate = told.response_message_ephemeral === true;
      return {
        kind: 'done',
        value: { boardId: told.response_message_id, isPrivate, address: this.original },
      };
    }
    // The message may be up although the reply that said so was lost.
    if (outcome.kind === 'done' || tookEffect(outcome))
      return sentAs(await this.api.fetch(this.original), this.original);
    if (isObjection(outcome)) this.#answer = undefined;
    return outcome;
  }

  #callBack(body: Callback): Promise<Outcome> {
    return this.#track(this.api.callBack(this.interaction, body));
  }

  #track<T>(request: Promise<Outcome<T>>): Promise<Outcome<T>> {
    clearTimeout(this.#deadline);
    this.#answer = request;
    request.then(() => this.onAnswered?.());
    return request;
  }
}

export function isEphemeral({ flags }: APIMessage): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

function sentAs(outcome: Outcome<APIMessage>, address: Address): Outcome<Sent> {
  if (outcome.kind !== 'done') return outcome;
  const { value: message } = outcome;
  return { kind: 'done', value: { boardId: message.id, isPrivate: isEphemeral(message), address } };
}

function flagsFor(isPrivate: boolean): MessageFlags | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}

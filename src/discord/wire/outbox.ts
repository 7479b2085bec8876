import {
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord.js';
import type { Posted } from '../../sessions/posted.js';
import type { Say } from '../../words/say.js';
import type { InteractionApi } from './api.js';
import type { Answer, FirstAnswer } from './first-answer.js';
import { type Failure, isObjection, type Outcome, parseJson } from './outcome.js';
import type { Address } from './token.js';
import { flagsFor, messageOf, type View } from './view.js';

/** A message can't be empty. */
const BLANK: View = { content: '…' };

export interface Sent extends Posted {
  readonly address: Address;
}

/** Posts the new messages of one interaction: as its answer, in its placeholder, or as follow-ups. */
export class Outbox {
  /** A deferred reply, which shows "thinking…" until it is edited. */
  #placeholder?: { readonly isPrivate: boolean };
  /** The placeholder could not hold the answer, and is to be deleted after the last follow-up. */
  #isPlaceholderSpent = false;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: InteractionApi,
    private readonly answer: FirstAnswer,
    private readonly original: Address,
    private readonly say: Say,
  ) {}

  /** Answers with a placeholder, whose privacy can't be changed later. */
  async defer(isPrivate: boolean): Promise<Answer> {
    this.#placeholder = { isPrivate };
    this.api.lastWords.set(this.original, () => ({ content: this.say('answer-cut-short') }));
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    const answer = await this.answer.send({ type, data: { flags: flagsFor(isPrivate) } });
    if (!mayBeOurs(answer)) this.#forgetPlaceholder();
    return answer;
  }

  /** Messages go up in the order of the calls. Gives null if this one is not known to be up. */
  post(view: View, isPrivate: boolean): Promise<Sent | null> {
    // The first starts at once, so that the interaction counts as answered from this moment.
    const posting = this.answer.given
      ? this.#last.then(() => this.#postOrExplain(view, isPrivate))
      : this.#postOrExplain(view, isPrivate);
    this.#last = posting;
    return posting;
  }

  /** Call it last: a follow-up can fail once the placeholder has been deleted. */
  async finish(): Promise<void> {
    await this.#last;
    if (!this.#isPlaceholderSpent) return;
    this.#isPlaceholderSpent = false;
    await this.api.delete(this.original);
    this.#forgetPlaceholder();
  }

  async #postOrExplain(view: View, isPrivate: boolean): Promise<Sent | null> {
    const result = await this.#post(view, isPrivate);
    if (!result || 'address' in result) return result;
    if (isObjection(result)) await this.#post({ content: this.say('answer-refused') }, true);
    // With no status, it is the reply that was lost, and the message is most likely up.
    if (result.kind === 'failed' && result.status) {
      await this.#post({ content: this.say('answer-failed') }, true);
    }
    return null;
  }

  async #post(view: View, isPrivate: boolean): Promise<Sent | Failure | null> {
    if (!this.answer.given && !view.picture) return this.#postAsAnswer(view, isPrivate);
    // A picture follows a placeholder, so that a slow upload can't miss the three seconds.
    if (!mayBeOurs(await (this.answer.given ?? this.defer(isPrivate)))) return null;
    if (this.#placeholder?.isPrivate === isPrivate) return this.#fillPlaceholder(view);
    // A follow-up would fill a placeholder that is still there, and take its privacy.
    if (this.#placeholder && !(await this.#blankPlaceholder())) return null;

    const { token } = this.original;
    const outcome = await this.api.followUp(token, view, flagsFor(isPrivate));
    return outcome.kind === 'done'
      ? sentAs(outcome, { token, message: outcome.value.id })
      : outcome;
  }

  async #postAsAnswer(view: View, isPrivate: boolean): Promise<Sent | Failure | null> {
    const type = InteractionResponseType.ChannelMessageWithSource;
    const answer = await this.answer.send({ type, data: messageOf(view, flagsFor(isPrivate)) });
    if (answer.kind === 'forestalled') return null;
    if (answer.kind === 'rejected') {
      if (isObjection(answer.failure)) this.answer.forget();
      return answer.failure;
    }
    const told =
      answer.kind === 'done'
        ? parseJson<RESTPostAPIInteractionCallbackWithResponseResult>(answer.text)?.interaction
        : undefined;
    if (!told?.response_message_id)
      return sentAs(await this.api.fetch(this.original), this.original);
    return {
      boardId: told.response_message_id,
      isPrivate: told.response_message_ephemeral === true,
      address: this.original,
    };
  }

  async #fillPlaceholder(view: View): Promise<Sent | Failure> {
    const outcome = await this.api.fillIn(this.original, view);
    if (outcome.kind === 'done') this.#forgetPlaceholder();
    this.#isPlaceholderSpent = outcome.kind !== 'done';
    return sentAs(outcome, this.original);
  }

  async #blankPlaceholder(): Promise<boolean> {
    const isBlank = (await this.api.fillIn(this.original, BLANK)).kind === 'done';
    if (isBlank) this.#forgetPlaceholder();
    this.#isPlaceholderSpent = true;
    return isBlank;
  }

  #forgetPlaceholder(): void {
    this.#placeholder = undefined;
    this.api.lastWords.delete(this.original);
  }
}

export function isEphemeral({ flags }: APIMessage): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

function mayBeOurs({ kind }: Answer): boolean {
  return kind !== 'rejected' && kind !== 'forestalled';
}

function sentAs(outcome: Outcome<APIMessage>, address: Address): Sent | Failure {
  if (outcome.kind !== 'done') return outcome;
  return { boardId: outcome.value.id, isPrivate: isEphemeral(outcome.value), address };
}

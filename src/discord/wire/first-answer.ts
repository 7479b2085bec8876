import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { InteractionApi } from './api.js';
import { type Body, bodyOf } from './body.js';
import type { HttpAnswer } from './connections.js';
import { type Failure, hasCode, isObjection, type Outcome } from './outcome.js';
import { withTextFallback } from './picture-fallback.js';
import { POLICIES, persist } from './policy.js';
import type { Token } from './token.js';
import { fileIdsOf, messageOf, picturesOf, type View } from './view.js';

/** What came of answering an interaction. */
export type Answer =
  /** Discord took it, and replied with this text. */
  | { readonly kind: 'done'; readonly text: string }
  /** The interaction counts as answered by us, but what it shows is not known to be this. */
  | { readonly kind: 'acknowledged' }
  /** Another copy of the bot answered first. */
  | { readonly kind: 'forestalled' }
  /** Nothing came back. Only using the token will tell whether it took effect. */
  | { readonly kind: 'unknown' }
  | { readonly kind: 'rejected'; readonly failure: Failure };

const ACKNOWLEDGED: Answer = { kind: 'acknowledged' };
const NOTED = bodyOf({ type: InteractionResponseType.DeferredMessageUpdate });

/** The callback of one interaction. Discord takes only one, and calls any other a repeat. */
export class FirstAnswer {
  #given?: Promise<Answer>;
  /** An earlier try may have counted: its reply was lost, or its content was refused. */
  #mayHaveCounted = false;
  #wasLost = false;

  constructor(
    private readonly api: InteractionApi,
    private readonly interaction: APIInteraction,
    private readonly onAnswered?: () => void,
  ) {}

  /** The answer that has gone out, or is on its way. */
  get given(): Promise<Answer> | undefined {
    return this.#given;
  }

  send(callback: APIInteractionResponse): Promise<Answer> {
    const withResponse = callback.type === InteractionResponseType.ChannelMessageWithSource;
    const body = bodyOf(callback);
    this.#given = this.#persist(() => this.#try(body, withResponse));
    return this.#given;
  }

  /** Lets another answer be sent, after Discord objected to this one. */
  forget(): void {
    this.#given = undefined;
  }

  /** Redraws the pressed message or, if Discord won't have that, only acknowledges the press. */
  update(view: View, token: Token): Promise<Answer> {
    this.#given = this.#update(view, token);
    return this.#given;
  }

  async #update(view: View, token: Token): Promise<Answer> {
    const redraw = withTextFallback(view, token, POLICIES.callback, (shown) => {
      const data = messageOf(shown.keepsFiles ? this.#listingFiles(shown) : shown);
      const body = bodyOf({ type: InteractionResponseType.UpdateMessage, data }, picturesOf(shown));
      // The response gives the picture's id, by which a later view can keep it.
      return this.#try(body, shown.picture !== undefined);
    });
    let isDeclined = false;
    const answer = await this.#persist(async () => {
      if (isDeclined) return this.#try(NOTED);
      const outcome = await redraw();
      if (outcome.kind === 'limited') token.hold(outcome.waitMs);
      isDeclined = outcome.kind === 'limited' || isObjection(outcome);
      return isDeclined ? this.#try(NOTED) : outcome;
    });
    return isDeclined && answer.kind === 'done' ? ACKNOWLEDGED : answer;
  }

  /** Unlike an edit, a callback that sends no list drops the files. */
  #listingFiles(view: View): View {
    return { ...view, fileIds: view.fileIds ?? fileIdsOf(this.interaction.message) };
  }

  async #persist(attempt: () => Promise<Outcome<HttpAnswer>>): Promise<Answer> {
    const outcome = await persist(POLICIES.callback, attempt);
    this.onAnswered?.();
    if (outcome.kind === 'done') return { kind: 'done', text: outcome.value.text };
    if (hasCode(outcome, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) {
      if (this.#mayHaveCounted) return ACKNOWLEDGED;
      this.api.warnOfAnotherCopy();
      return { kind: 'forestalled' };
    }
    return this.#wasLost && !isObjection(outcome)
      ? { kind: 'unknown' }
      : { kind: 'rejected', failure: outcome };
  }

  async #try(body: Body, withResponse = false): Promise<Outcome<HttpAnswer>> {
    const outcome = await this.api.callBack(this.interaction, body, withResponse);
    if (outcome.kind === 'done') return outcome;
    this.#wasLost ||= outcome.kind === 'failed';
    this.#mayHaveCounted ||= this.#wasLost || isObjection(outcome);
    return outcome;
  }
}

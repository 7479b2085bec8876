import { randomUUID } from 'node:crypto';
import * as errors from './api-error.js';
import type { Messages, Upload, Write } from './messages.js';
import type { Callback } from './schemas.js';
import { type Actor, EPHEMERAL, type Message, snowflake, type User } from './world.js';

const ANSWER_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const USER_APP_FOLLOW_UPS = 5;

/** For each kind of interaction, its number on the wire and the callback types that answer it. */
export const KINDS = {
  command: { type: 2, answers: [4, 5, 9] },
  press: { type: 3, answers: [4, 5, 6, 7, 9] },
  autocomplete: { type: 4, answers: [8] },
  modal: { type: 5, answers: [4, 5, 6, 7] },
};

export interface Cause {
  readonly kind: keyof typeof KINDS;
  readonly actor: Actor;
  readonly commandName?: string;
  /** The message whose button was pressed. */
  readonly message?: Message;
}

interface Surroundings {
  readonly bot: User;
  readonly messages: Messages;
  readonly now: () => number;
}

/** One interaction, and what Discord lets its token do. */
export class Interaction {
  readonly id = snowflake();
  readonly token = `interaction-token-${randomUUID()}`;
  readonly sentAt = performance.now();
  readonly followUps: Message[] = [];
  /** What `@original` means. */
  original?: Message;
  answer?: Callback;
  /** The answer, or null if none came in time. */
  readonly answered: Promise<Callback | null>;
  readonly #expiresAt: number;
  #settle: (answer: Callback) => void = () => {};

  constructor(
    readonly cause: Cause,
    private readonly world: Surroundings,
  ) {
    this.#expiresAt = world.now() + TOKEN_LIFE_MS;
    this.answered = new Promise((resolve) => {
      const deadline = setTimeout(resolve, ANSWER_WITHIN_MS, null).unref();
      this.#settle = (answer) => {
        clearTimeout(deadline);
        resolve(answer);
      };
    });
  }

  callBack(answer: Callback, files: readonly Upload[]): void {
    if (this.answer) throw errors.alreadyAnswered();
    if (performance.now() - this.sentAt > ANSWER_WITHIN_MS) throw errors.unknownInteraction();
    if (!KINDS[this.cause.kind].answers.includes(answer.type)) {
      throw errors.invalidBody(`type ${answer.type} does not answer a ${this.cause.kind}`);
    }
    const pressed = this.cause.message;
    if (answer.type === 4)
      this.original = this.#post(answer.data.flags, { body: answer.data, files });
    if (answer.type === 5) this.original = this.#post(answer.data?.flags);
    if (answer.type === 6) this.original = pressed;
    if (answer.type === 7 && pressed) {
      // Users report that a callback which lists no files drops them.
      const body = { attachments: [], ...answer.data };
      this.original = this.world.messages.edit(pressed, { body, files });
    }
    this.answer = answer;
    this.#settle(answer);
  }

  followUp(write: Write): Message {
    this.#checkToken();
    // Users report that a follow-up fails once the deferred reply has been deleted.
    if (this.answer?.type === 5 && this.original?.deleted) throw errors.unknownMessage();
    if (this.original?.loading) return this.world.messages.edit(this.original, write);
    const { userInstalled, channel } = this.cause.actor;
    if ((userInstalled || channel.isGroup) && this.followUps.length >= USER_APP_FOLLOW_UPS) {
      throw errors.tooManyFollowUps();
    }
    const message = this.#post(write.body.flags, write);
    this.followUps.push(message);
    return message;
  }

  /** One of the messages that this token may read, edit and delete. */
  message(reference: string): Message {
    this.#checkToken();
    const own = [this.original, ...this.followUps];
    const found = reference === '@original' ? own[0] : own.find((each) => each?.id === reference);
    if (!found || found.deleted) throw errors.unknownMessage();
    return found;
  }

  #checkToken(): void {
    if (!this.answer) throw errors.unknownWebhook();
    if (this.world.now() >= this.#expiresAt) throw errors.expiredToken();
  }

  #post(flags = 0, write?: Write): Message {
    const { actor, commandName } = this.cause;
    const isPrivate = (flags & EPHEMERAL) !== 0 || actor.channel.forcesPrivate === true;
    const heading = { channel: actor.channel, author: this.world.bot, invoker: actor.user };
    return this.world.messages.post({ ...heading, commandName, isPrivate }, write);
  }
}

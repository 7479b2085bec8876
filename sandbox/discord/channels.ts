import * as errors from './api-error.js';
import type { ApiRequest } from './http.js';
import type { Messages } from './messages.js';
import { messagePayload } from './payloads.js';
import { RateLimiter } from './rate-limiter.js';
import { channelMessageBody, messageBody, validate } from './schemas.js';
import type { Channel, Message, User } from './world.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 2 * 60_000;
const USUAL_HISTORY = 50;

/** What the bot's own token may do in the channels that it has been told of. */
export class Channels {
  /** One limit covers every request with the bot's token. */
  readonly rateLimiter = new RateLimiter();
  readonly #channels = new Map<string, Channel>();
  readonly #nonces = new Map<string, { message: Message; at: number }>();

  constructor(
    private readonly bot: User,
    private readonly messages: Messages,
    private readonly now: () => number,
  ) {
    this.rateLimiter.limit = { requests: 50, windowMs: 1000 };
  }

  add(channel: Channel): void {
    this.#channels.set(channel.id, channel);
  }

  serve({ kind, path, query, body, files }: ApiRequest): object {
    const [, channelId = '', , messageId = ''] = path;
    const channel = this.#channels.get(channelId);
    if (!channel || channel.deleted) throw errors.unknownChannel();
    if (channel.denies?.includes('view')) throw errors.missingAccess();
    if (kind === 'history') return this.#history(channel, Number(query.get('limit')));
    if (kind === 'post') return messagePayload(this.#post(channel, body));
    const message = this.messages.get(messageId);
    if (message?.channel.id !== channel.id) throw errors.unknownMessage();
    if (message.author !== this.bot) throw errors.missingPermissions();
    return messagePayload(
      this.messages.edit(message, { body: validate(messageBody, body), files }),
    );
  }

  /** Newest first. Without the permission, Discord gives an empty list and no error. */
  #history(channel: Channel, limit: number): object[] {
    if (channel.denies?.includes('history')) return [];
    const shared = this.messages.in(channel).filter(({ isPrivate }) => !isPrivate);
    return shared
      .slice(-(limit || USUAL_HISTORY))
      .reverse()
      .map(messagePayload);
  }

  #post(channel: Channel, json: unknown): Message {
    if (channel.denies?.includes('send')) throw errors.missingPermissions();
    const { nonce, ...body } = validate(channelMessageBody, json);
    const earlier = nonce && body.enforce_nonce ? this.#nonces.get(nonce) : undefined;
    if (earlier && this.now() - earlier.at < NONCE_LIFE_MS) return earlier.message;
    const heading = { channel, author: this.bot, isPrivate: false };
    const message = this.messages.post(heading, { body, files: [] });
    if (nonce) this.#nonces.set(nonce, { message, at: this.now() });
    return message;
  }
}

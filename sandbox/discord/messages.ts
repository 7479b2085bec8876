import { EventEmitter } from 'node:events';
import {
  archivedThread,
  emptyMessage,
  invalidBody,
  missingPermissions,
  unknownMessage,
} from './api-error.js';
import type { MessageBody } from './schemas.js';
import { type Attachment, type Channel, type Message, snowflake, type User } from './world.js';

export interface Upload {
  readonly filename: string;
  readonly bytes: Uint8Array;
}

/** What a request asks a message to become. */
export interface Write {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
}

type Heading = Pick<Message, 'channel' | 'author' | 'invoker' | 'commandName' | 'isPrivate'>;

/** Every message and attachment. It emits `change` for each post, edit and deletion. */
export class Messages extends EventEmitter<{ change: [Message] }> {
  readonly #messages = new Map<string, Message>();
  readonly #attachments = new Map<string, Attachment>();

  constructor(private readonly origin: string) {
    super();
  }

  get(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** Oldest first. With a viewer, only those that they can see. */
  in(channel: Channel, viewer?: User): Message[] {
    const canSee = (each: Message) => !viewer || !each.isPrivate || each.invoker?.id === viewer.id;
    return [...this.#messages.values()].filter(
      (each) => each.channel.id === channel.id && !each.deleted && canSee(each),
    );
  }

  /** Without a write, the message is a deferred reply. */
  post(heading: Heading, write?: Write): Message {
    const blank = { content: '', components: [], attachments: [], pinged: false };
    const message: Message = {
      ...heading,
      ...blank,
      id: snowflake(),
      loading: true,
      deleted: false,
    };
    if (write) this.#apply(message, write);
    this.#messages.set(message.id, message);
    this.emit('change', message);
    return message;
  }

  edit(message: Message, write: Write): Message {
    if (message.deleted) throw unknownMessage();
    if (message.channel.archived) throw archivedThread();
    this.#apply(message, write);
    this.emit('change', message);
    return message;
  }

  delete(message: Message): void {
    message.deleted = true;
    this.emit('change', message);
  }

  upload({ filename, bytes }: Upload, description?: string): Attachment {
    const id = snowflake();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
    const attachment = { id, filename, description, bytes, size: bytes.length, url };
    this.#attachments.set(id, attachment);
    return attachment;
  }

  attachment(id: string): Attachment | undefined {
    return this.#attachments.get(id);
  }

  #apply(message: Message, { body, files }: Write): void {
    if (files.length > 0 && message.channel.forbidsFiles) throw missingPermissions();
    const { content = message.content, components = message.components } = body;
    const isKnown = ({ id }: { id: string }) =>
      Number(id) < files.length || message.attachments.some((each) => each.id === id);
    if (body.attachments?.every(isKnown) === false) {
      throw invalidBody("an attachment's id is neither an upload's number nor the message's own");
    }
    const listed = (id: string) => body.attachments?.find((each) => each.id === id);
    const attachments = [
      ...message.attachments.filter(({ id }) => !body.attachments || listed(id)),
      ...files.map((file, index) => this.upload(file, listed(String(index))?.description)),
    ];
    if (!content.trim() && components.length + attachments.length === 0) throw emptyMessage();
    const mayPing = body.allowed_mentions?.parse.length !== 0;
    message.pinged ||= mayPing && /<@&?\d+>|@everyone|@here/.test(body.content ?? '');
    Object.assign(message, { content, components, attachments, loading: false });
  }
}

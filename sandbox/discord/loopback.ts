import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Application } from './application.js';
import { Channels } from './channels.js';
import { Gateway } from './gateway.js';
import { type Cause, Interaction } from './interaction.js';
import { Messages, type Upload } from './messages.js';
import { Network } from './network.js';
import {
  attachmentPayload,
  channelPayload,
  interactionPayload,
  messagePayload,
} from './payloads.js';
import { mayUse } from './permissions.js';
import { RateLimiter } from './rate-limiter.js';
import { serveRest } from './rest-api.js';
import { TEXT_DISPLAY } from './schemas.js';
import { type Actor, type Attachment, type Channel, type Message, snowflake } from './world.js';

export type Options = Record<string, string | number | boolean | Attachment | Channel>;

const OPTION_TYPES: Record<string, number> = { string: 3, number: 4, boolean: 5, object: 11 };
const CHANNEL_OPTION = 7;

const isFile = (value: Options[string]) => typeof value === 'object' && 'filename' in value;
const isChannel = (value: Options[string]): value is Channel =>
  typeof value === 'object' && !isFile(value);

/** Discord's gateway and REST API on 127.0.0.1, with a method for each thing that people do. */
export class LoopbackDiscord {
  readonly application = new Application();
  readonly rateLimiter = new RateLimiter();
  readonly interactions = new Map<string, Interaction>();
  readonly network = new Network((request) => serveRest(this, request));
  readonly messages: Messages;
  readonly channels: Channels;
  readonly gateway: Gateway;
  /** For `DISCORD_API_URL`. */
  readonly apiUrl: string;

  /** `now` is the clock by which tokens expire. */
  static async start(now: () => number = Date.now): Promise<LoopbackDiscord> {
    const server = createServer({ keepAliveTimeout: 60_000 });
    await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return new LoopbackDiscord(server, now);
  }

  private constructor(
    private readonly server: Server,
    private readonly now: () => number,
  ) {
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.apiUrl = `http://${host}/api`;
    this.messages = new Messages(`http://${host}`);
    this.channels = new Channels(this.application.bot, this.messages, now);
    this.gateway = new Gateway(server, `ws://${host}`, this.application);
    server.on('request', (incoming, outgoing) => this.network.carry(incoming, outgoing));
  }

  command(actor: Actor, name: string, options: Options = {}): Interaction {
    const command = this.application.commands.find((each) => each.name === name);
    if (command && !mayUse(actor, command)) {
      throw new Error(`Discord hides /${name} from a member with no permission or grant for it.`);
    }
    for (const channel of Object.values(options).filter(isChannel)) this.channels.add(channel);
    return this.#send({ kind: 'command', actor, commandName: name }, slashData(name, options));
  }

  autocomplete(actor: Actor, name: string, options: Options, focused: string): Interaction {
    return this.#send({ kind: 'autocomplete', actor }, slashData(name, options, focused));
  }

  messageCommand(actor: Actor, name: string, target: Message): Interaction {
    const resolved = { messages: { [target.id]: messagePayload(target) } };
    const data = { id: snowflake(), type: 3, name, target_id: target.id, resolved };
    return this.#send({ kind: 'command', actor, commandName: name }, data);
  }

  /** With a value, it is a choice from a menu. */
  press(actor: Actor, message: Message, customId: string, value?: string): Interaction {
    const component =
      value === undefined ? { component_type: 2 } : { component_type: 3, values: [value] };
    return this.#send({ kind: 'press', actor, message }, { ...component, custom_id: customId });
  }

  /** Submits the modal that answered `opener`, with its inputs' values in order, or as prefilled. */
  submit(opener: Interaction, values: readonly string[]): Interaction {
    if (opener.answer?.type !== 9) throw new Error('That interaction opened no modal.');
    const modal = opener.answer.data;
    const typed = [...values];
    const components = modal.components.map((part) => {
      if (part.type === TEXT_DISPLAY) return { type: part.type };
      const { type, custom_id, value = '' } = part.component;
      return { type: part.type, component: { type, custom_id, value: typed.shift() ?? value } };
    });
    return this.#send(
      { ...opener.cause, kind: 'modal' },
      { custom_id: modal.custom_id, components },
    );
  }

  /** An ordinary message from a person. */
  say({ user, channel }: Actor, content: string, files: readonly Upload[] = []): Message {
    const heading = { channel, author: user, isPrivate: false };
    return this.messages.post(heading, { body: { content }, files });
  }

  /** A person forwards a message, which makes one with no content of its own. */
  forward({ user, channel }: Actor, original: Message): Message {
    const message = this.messages.post({ channel, author: user, isPrivate: false });
    Object.assign(message, { loading: false, snapshot: { ...original } });
    this.messages.emit('change', message);
    return message;
  }

  async close(): Promise<void> {
    this.gateway.drop();
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  #send(cause: Cause, data: object): Interaction {
    const { application, messages, now } = this;
    const interaction = new Interaction(cause, { bot: application.bot, messages, now });
    this.interactions.set(interaction.token, interaction);
    const payload = interactionPayload(application.id, interaction, data);
    this.gateway.dispatch('INTERACTION_CREATE', payload, cause.actor.channel.guildId);
    return interaction;
  }
}

function slashData(name: string, options: Options, focused?: string) {
  const files = Object.values(options).filter(isFile);
  const channels = Object.values(options).filter(isChannel);
  return {
    id: snowflake(),
    type: 1,
    name,
    options: Object.entries(options).map(([option, value]) => ({
      name: option,
      type: isChannel(value) ? CHANNEL_OPTION : OPTION_TYPES[typeof value],
      value: typeof value === 'object' ? value.id : value,
      ...(option === focused && { focused: true }),
    })),
    resolved: {
      attachments: Object.fromEntries(files.map((file) => [file.id, attachmentPayload(file)])),
      channels: Object.fromEntries(channels.map((each) => [each.id, channelPayload(each)])),
    },
  };
}

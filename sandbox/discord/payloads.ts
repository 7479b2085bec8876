import { type Interaction, KINDS } from './interaction.js';
import { botPermissionsIn, permissionsOf } from './permissions.js';
import {
  type Attachment,
  type Channel,
  EPHEMERAL,
  LOADING,
  type Message,
  type User,
} from './world.js';

// The loopback's own objects, in the shapes that Discord sends.

const ATTACH_FILES = 1 << 15;
const HAS_SNAPSHOT = 1 << 14;
const FORWARD = 1;

export function userPayload({ id, name }: User) {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null };
}

export function attachmentPayload({ id, filename, description, size, url }: Attachment) {
  return { id, filename, description, size, url, proxy_url: url };
}

/** A channel that was given as a command's option. */
export function channelPayload(channel: Channel) {
  const permissions = String(botPermissionsIn(channel));
  return { id: channel.id, type: channelType(channel), app_permissions: permissions };
}

export function messagePayload(message: Message) {
  const byApp = message.invoker !== undefined;
  return {
    id: message.id,
    type: message.commandName ? 20 : 0,
    channel_id: message.channel.id,
    author: { bot: byApp, ...userPayload(message.author) },
    application_id: byApp ? message.author.id : undefined,
    webhook_id: byApp ? message.author.id : undefined,
    content: message.content,
    components: message.components,
    attachments: message.attachments.map(attachmentPayload),
    flags: (message.isPrivate ? EPHEMERAL : 0) | (message.loading ? LOADING : 0),
    timestamp: new Date().toISOString(),
    edited_timestamp: null,
    embeds: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(message.snapshot && forwardPayload(message.snapshot)),
  };
}

function forwardPayload({ id, channel, content, attachments }: NonNullable<Message['snapshot']>) {
  const message = {
    type: 0,
    content,
    attachments: attachments.map(attachmentPayload),
    timestamp: new Date().toISOString(),
    edited_timestamp: null,
    flags: 0,
    embeds: [],
    mentions: [],
    mention_roles: [],
  };
  return {
    flags: HAS_SNAPSHOT,
    message_reference: { type: FORWARD, message_id: id, channel_id: channel.id },
    message_snapshots: [{ message }],
  };
}

export function interactionPayload(applicationId: string, interaction: Interaction, data: object) {
  const { kind, actor, message } = interaction.cause;
  const { channel } = actor;
  const user = userPayload(actor.user);
  const permissions = String(permissionsOf(actor));
  const member = {
    user,
    nick: actor.nickname ?? null,
    permissions,
    roles: [],
    joined_at: '2020-01-01T00:00:00Z',
    flags: 0,
  };
  return {
    id: interaction.id,
    token: interaction.token,
    application_id: applicationId,
    version: 1,
    type: KINDS[kind].type,
    data,
    message: message && messagePayload(message),
    channel_id: channel.id,
    channel: { id: channel.id, type: channelType(channel) },
    app_permissions: String(channel.forbidsFiles ? 0 : ATTACH_FILES),
    attachment_size_limit: 10 * 1024 * 1024,
    authorizing_integration_owners:
      actor.userInstalled || channel.isGroup ? { 1: user.id } : { 0: channel.guildId ?? '0' },
    entitlements: [],
    locale: actor.locale ?? 'en-GB',
    ...(channel.guildId
      ? { guild_id: channel.guildId, member, context: 0 }
      : { user, context: channel.isGroup ? 2 : 1 }),
  };
}

function channelType(channel: Channel): number {
  if (!channel.guildId) return channel.isGroup ? 3 : 1;
  return channel.isThread ? 11 : 0;
}

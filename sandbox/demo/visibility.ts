import type { Messages } from '../discord/messages.js';
import type { Actor, Message } from '../discord/world.js';
import { HttpError } from './http-error.js';

export function canSee({ user, channel }: Actor, message: Message): boolean {
  if (message.channel.id !== channel.id) return false;
  return !message.isPrivate || message.invoker?.id === user.id;
}

export function visibleMessage(messages: Messages, viewer: Actor, id: string): Message {
  const message = messages.get(id);
  if (message && !message.deleted && canSee(viewer, message)) return message;
  throw new HttpError(404, 'There is no such message.');
}
